#include "dialects/mbasic/repros.hpp"

#include <bit>
#include <cstdlib>
#include <format>

#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/payload.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/source.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// Numbered lines.
class Listing {
 public:
  template <typename... Values>
  void add(std::format_string<Values...> statement, Values&&... values) {
    last_number_ += 10;
    text_ += std::format("{} {}\n", last_number_,
                         std::format(statement, std::forward<Values>(values)...));
  }
  const std::string& text() const { return text_; }
  int last_number() const { return last_number_; }

 private:
  std::string text_;
  int last_number_ = 0;
};

/// significand * 2^exponent, with the significand odd.
struct Dyadic {
  std::uint64_t significand = 0;
  int exponent = 0;
};

Dyadic dyadic_of(Real value) {
  if (value.is_zero()) return {};
  const int zeros = std::countr_zero(value.mantissa);
  return {value.mantissa >> zeros, value.exponent - 128 - 64 + zeros};
}

/// Multiplies by 2^exponent. Adding and halving are exact at every exponent.
void add_scaling(Listing& listing, std::string_view variable, int exponent) {
  if (exponent == 0) return;
  listing.add("FOR K=1 TO {}", std::abs(exponent));
  listing.add("{0}={0}{1}", variable, exponent < 0 ? "*.5" : std::format("+{}", variable));
  listing.add("NEXT K");
}

/// An expression for an integer of up to 56 bits, from constants that every BASIC reads exactly.
std::string exact_integer(std::uint64_t value) {
  if (value < 0x10000) return std::to_string(value);
  return std::format("({}*65536#+{})", exact_integer(value >> 16), value & 0xFFFF);
}

/// Returns false if the value should be a plain constant, and MBASIC would misread that.
bool add_assignment(Listing& listing, std::string_view variable, Type type, Bits bits, bool plain) {
  const Real value = to_real(type, bits);
  if (!plain) {
    const auto [significand, exponent] = dyadic_of(value);
    listing.add("V#={}{}", value.negative ? "-" : "", exact_integer(significand));
    add_scaling(listing, "V#", exponent);
    listing.add("{}=V#", variable);
    return true;
  }
  Decimal digits;
  shortest_digits(format_of(value.type()), to_bits(value), digits);
  std::string constant = to_upper(format_decimal(digits));
  if (value.is_double)
    constant = constant.contains('E') ? fill_in(constant, {{"E", "D"}}) : constant + '#';
  listing.add("{}={}", variable, constant);
  const Real read = read_literal(constant).value;
  return to_bits(value.is_double ? read : to_single(read)) == to_bits(value);
}

/// Compares R# with the right value without PRINT's help. Its parts are taken off one by one, so
/// that a subject with fewer bits cannot round the right value to its own.
void add_comparison(Listing& listing, const Result& expected) {
  const Real value = to_real(expected.type, expected.bits);
  const auto [significand, exponent] = dyadic_of(value);
  listing.add("REM The result should be {}", format_value(format_of(expected.type), expected.bits));
  if (value.negative) listing.add("R#=-R#");
  add_scaling(listing, "R#", -exponent);
  if (significand > 0xFFFF) listing.add("R#=R#-{}*65536#", exact_integer(significand >> 16));
  listing.add(R"(IF SGN(R#-{})=0 THEN PRINT "right" ELSE PRINT "wrong")", significand & 0xFFFF);
}

/// Adds the statement that converts, and what it needs.
bool add_conversion(Listing& listing, SurfaceId id, const Case& item, bool plain) {
  if (id == SurfaceId::val || id == SurfaceId::literal) {
    listing.add("R#={}", id == SurfaceId::val ? "VAL(\"" + item.text + "\")" : item.text);
    return plain;
  }
  const std::string_view left = left_variable(item.type);
  listing.add("DEFINT I-N");
  if (!add_assignment(listing, left, item.type, item.bits, plain)) return false;
  if (id == SurfaceId::print) listing.add("PRINT {}", left);
  if (id == SurfaceId::str) listing.add("PRINT STR$({})", left);
  if (id == SurfaceId::print_using) listing.add("PRINT USING \"{}\";{}", item.text_arg(0), left);
  if (id != SurfaceId::arith) return true;

  const auto [symbol, right_type, right_bits, target] = operation_of(item);
  const std::string_view right = right_variable(right_type);
  if (!add_assignment(listing, right, right_type, right_bits, plain)) return false;
  listing.add("{}={}{}{}", target_variable(target), left, symbol, right);
  return true;
}

std::optional<Repro> make_repro(SurfaceId id, const Case& item, const Result& expected,
                                bool plain) {
  Listing listing;
  if (!add_conversion(listing, id, item, plain)) return std::nullopt;
  std::string output = expected.text;
  if (expected.form == Result::Form::error) {
    output += std::format(" in {}", listing.last_number());
  } else if (expected.form == Result::Form::bits) {
    if (id == SurfaceId::arith && expected.type != Type::mbf64) {
      listing.add("R#={}", target_variable(expected.type));
    }
    add_comparison(listing, expected);
    output = fill_in(output, {{", ", "\n"}}) + (output.empty() ? "right" : "\nright");
  }
  return Repro{{"repro.bas", listing.text()}, output + '\n'};
}

}  // namespace

std::vector<Repro> repros(SurfaceId id, const Case& item, const Result& expected) {
  std::vector<Repro> result;
  // A constant that stops the program from loading leaves no output to compare.
  if (expected.text == refused_literal) return result;
  for (const bool plain : {true, false}) {
    if (auto repro = make_repro(id, item, expected, plain)) result.push_back(std::move(*repro));
  }
  return result;
}

}  // namespace reprdiff::mbasic
