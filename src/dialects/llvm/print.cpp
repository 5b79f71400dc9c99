#include "dialects/llvm/print.hpp"

#include <cmath>
#include <format>
#include <iterator>

#include "dialects/llvm/convert.hpp"
#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/types.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/steps.hpp"

namespace reprdiff::llvm {
namespace {

/// Appends the six digits of a finite value if they read back in `format`, and says whether they
/// did. LLVM compares values, so a pair's second double may be either zero.
bool try_decimal(std::string& out, const Format& format, Bits bits, SixDigits six_digits) {
  thread_local Decimal digits;
  // This shortcut rules out most values, but is no step of LLVM's.
  if (recorded_steps == nullptr && (format == formats::f64 || format == formats::f32)) {
    shortest_digits(format, bits, digits);
    if (digits.size() > printed_digits) return false;
  }
  if (format == formats::ppc128) {
    if (!encoding_defect(format, bits).empty()) return false;
    if (as_double(trailing_double(bits)) == 0) bits = leading_double(bits);
    if (unpack(format, bits).is_special()) return false;
  }
  six_digits(format, bits, digits);
  const Bits back = nearest(format, digits);
  note_step("read back", [&] {
    return std::format("as {} that is {}, {}", format.name, format_bits(format, back),
                       back == bits ? "the same value" : "not " + format_bits(format, bits));
  });
  if (back != bits) return false;
  note_step("layout", [] { return "d.ddddd, a 0, and an exponent of at least two digits"; });
  append_decimal(out, digits);
  return true;
}

void print_llvm22(std::string& out, Type type, Bits bits, SixDigits six_digits) {
  if (ir_type(type).prefix == 0) {
    const Bits wide = change_width(format_of(type), bits, formats::f64).bits;
    if (type != Type::f64)
      note_step("widen", [&] { return "to the double " + format_bits(formats::f64, wide); });
    if (std::isfinite(as_double(wide)) && try_decimal(out, formats::f64, wide, six_digits)) return;
  }
  append_legacy_bits(out, type, bits);
}

void append_payload(std::string& out, Uint128 payload) {
  std::format_to(std::back_inserter(out), "nan(0x{:X})", payload);
}

bool has_second_double(const Format& format, Bits bits) {
  return format == formats::ppc128 && trailing_double(bits) != Bits{};
}

void print_llvm23(std::string& out, Type type, Bits bits, SixDigits six_digits) {
  const Format& format = format_of(type);
  const Unpacked value = unpack_leading(format, bits);
  if (!value.is_special()) {
    if (!try_decimal(out, format, bits, six_digits)) append_raw_bits(out, type, bits);
    return;
  }
  const bool infinite = value.category == Category::infinity;
  const bool paired = has_second_double(format, bits);
  if (paired && (!infinite || as_double(trailing_double(bits)) != 0)) {
    return append_raw_bits(out, type, bits);
  }
  note_step("layout", [] { return "a sign and a name; a payload leaves out the quiet bit"; });
  out += value.negative ? '-' : '+';
  if (infinite) {
    out += paired ? "Inf" : "inf";  // followed by -0 it takes the decimal path, and will not parse
  } else if (value.significand == quiet_bit(format)) {
    out += "qnan";
  } else {
    if (value.significand < quiet_bit(format)) out += 's';
    append_payload(out, value.significand & (quiet_bit(format) - 1));
  }
}

/// Whether only a bitcast can spell the value in the RFC's syntax.
bool needs_bitcast(const Format& format, Bits bits) {
  if (!encoding_defect(format, bits).empty()) return true;
  if (format == formats::ppc128 && trailing_double(bits) == bits_of(-0.0)) return true;
  const Unpacked value = unpack_leading(format, bits);
  return value.category == Category::nan &&
         (value.negative || value.significand < quiet_bit(format));
}

/// A magnitude as significand * 2^exponent, where the significand is odd or zero.
std::pair<Integer, int> odd_form(const Format& format, Bits bits) {
  Integer significand;
  int exponent = 0;
  if (format == formats::ppc128) {
    const Rational sum = exact_value(format, bits);
    significand = abs(sum.get_num());
    exponent = 1 - bit_length(sum.get_den());
  } else {
    const Unpacked value = unpack(format, bits);
    significand = to_integer(value.significand);
    exponent = value.exponent;
  }
  if (significand == 0) return {0, 0};
  const auto zeros = static_cast<int>(mpz_scan1(significand.get_mpz_t(), 0));
  return {significand >> zeros, exponent + zeros};
}

/// Six digits times 10^k hold 2^k and 5^k, each with at most 20 bits more. A fraction's k decimals
/// come from 5^k, which has seven digits from k = 9.
bool may_have_six_digits(const Integer& significand, int exponent) {
  return exponent > -9 && exponent <= bit_length(significand) / 2 + 20;
}

void append_odd_form(std::string& out, bool negative, const Integer& significand, int exponent) {
  const int fraction_bits = std::max(bit_length(significand) - 1, 0);
  std::string digits = Integer(significand << (-fraction_bits & 3)).get_str(-16);
  digits.resize(std::max<std::size_t>(digits.size(), 2), '0');
  out.append(negative ? "-0x" : "0x").append(digits, 0, 1).append(".").append(digits, 1);
  append_exponent(out, fraction_bits + exponent, {'p', 1});
}

void print_rfc(std::string& out, Type type, Bits bits) {
  const Format& format = format_of(type);
  if (needs_bitcast(format, bits)) return append_bitcast(out, type, bits);
  const Unpacked value = unpack_leading(format, bits);
  if (value.category == Category::infinity) {
    out += value.negative ? "ninf" : "pinf";
  } else if (value.category == Category::nan && value.significand == quiet_bit(format)) {
    out += "nan";
  } else if (value.category == Category::nan) {
    append_payload(out, value.significand - quiet_bit(format));
  } else {
    const auto [significand, exponent] = odd_form(format, bits);
    if (may_have_six_digits(significand, exponent)) {
      thread_local Decimal digits;
      exact_digits(format, bits, digits);
      if (digits.size() <= printed_digits) return append_decimal(out, digits);
    }
    append_odd_form(out, value.negative, significand, exponent);
  }
}

}  // namespace

void print_literal(std::string& out, Syntax syntax, Type type, Bits bits, SixDigits six_digits) {
  const Bits held = as_held_by_llvm(format_of(type), bits);
  if (syntax != Syntax::rfc && held != bits)
    note_step("encoding", [&] { return "LLVM holds it as " + format_bits(format_of(type), held); });
  switch (syntax) {
    case Syntax::llvm22: return print_llvm22(out, type, held, six_digits);
    case Syntax::llvm23: return print_llvm23(out, type, held, six_digits);
    case Syntax::rfc: return print_rfc(out, type, bits);
  }
}

std::string format_literal(Syntax syntax, Type type, Bits bits) {
  std::string text;
  print_literal(text, syntax, type, bits);
  return text;
}

void append_decimal(std::string& out, const Decimal& value) {
  if (value.negative) out += '-';
  append_scientific(out, value, printed_digits);
}

void append_legacy_bits(std::string& out, Type type, Bits bits) {
  const Format& format = format_of(type);
  out += "0x";
  if (ir_type(type).prefix == 0) {
    note_step("layout", [] { return "0x and the double's bits, without leading zeros"; });
    const Bits wide = change_width(format, bits, formats::f64).bits;
    std::format_to(std::back_inserter(out), "{:X}", wide.low());
  } else {
    note_step("layout", [&] {
      return std::format("0x{} and all the bits{}", ir_type(type).prefix,
                         format.width == 128 ? ", the low word first" : "");
    });
    out += ir_type(type).prefix;
    append_bits(out, format, format.width == 128 ? swap_words(bits) : bits);
  }
}

void append_raw_bits(std::string& out, Type type, Bits bits) {
  note_step("layout", [] { return "f0x and all the bits"; });
  out += "f0x";
  append_bits(out, format_of(type), bits);
}

void append_bitcast(std::string& out, Type type, Bits bits) {
  const Format& format = format_of(type);
  std::format_to(std::back_inserter(out), "bitcast (i{} u0x{} to {})", format.width,
                 format_bits(format, bits), ir_type(type).name);
}

void append_hex_float(std::string& out, const Format& format, Bits bits) {
  const auto [significand, exponent] = odd_form(format, bits);
  append_odd_form(out, unpack(format, bits).negative, significand, exponent);
}

bool is_rfc_number(const Format& format, Bits bits) {
  return !needs_bitcast(format, bits) && !unpack_leading(format, bits).is_special();
}

}  // namespace reprdiff::llvm
