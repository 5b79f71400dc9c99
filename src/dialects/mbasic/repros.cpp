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
  void add_lines(std::string_view statements) {
    for (const std::string_view line : split(statements, '\n')) {
      if (!trim(line).empty()) add("{}", line);
    }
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

/// Adds the statements that convert, and what they need.
bool add_conversion(Listing& listing, const Routine& routine, const Case& item, bool plain) {
  std::string statements = routine.repro;
  const Payload payload = payload_of(routine.intake, item);
  if (routine.type == Type::i16 || routine.intake == Intake::operation) listing.add("DEFINT I-N");
  listing.add_lines(routine.prelude);
  if (routine.intake == Intake::constants) statements = with_constant_operands(statements, item);
  if (routine.intake > Intake::operation) {
    listing.add_lines(fill_in(statements, {{"{text}", item.text}}));
    return plain;
  }
  if (!add_assignment(listing, routine.left, item.type, item.bits, plain)) return false;
  if (routine.intake == Intake::operation) {
    const Operation operation = operation_of(item);
    const std::string_view right = right_variable(operation.right_type);
    if (!add_assignment(listing, right, operation.right_type, operation.right, plain)) return false;
    statements = fill_in_operation(statements, operation, routine.left, right);
  }
  listing.add_lines(fill_in(statements, {{"{text}", payload.text.value_or("")}}));
  return true;
}

std::optional<Repro> make_repro(const Routine& routine, const Case& item, const Result& expected,
                                bool plain) {
  Listing listing;
  if (!add_conversion(listing, routine, item, plain)) return std::nullopt;
  std::string output = expected.text;
  if (expected.form == Result::Form::error) {
    output += std::format(" in {}", listing.last_number());
  } else if (expected.form == Result::Form::bits) {
    add_comparison(listing, expected);
    output = fill_in(output, {{", ", "\n"}}) + (output.empty() ? "right" : "\nright");
  }
  return Repro{{"repro.bas", listing.text()}, output + '\n'};
}

}  // namespace

std::vector<Repro> repros(const Routine& routine, const Case& item, const Result& expected) {
  std::vector<Repro> result;
  // After a bad constant or item, MBASIC does not start, or opens its editor.
  const bool is_refused = routine.intake >= Intake::data && expected.form == Result::Form::error;
  if (routine.repro.empty() || is_refused) return result;
  for (const bool plain : {true, false}) {
    if (auto repro = make_repro(routine, item, expected, plain))
      result.push_back(std::move(*repro));
  }
  return result;
}

}  // namespace reprdiff::mbasic
