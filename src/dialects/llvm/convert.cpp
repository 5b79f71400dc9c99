#include "dialects/llvm/convert.hpp"

#include <algorithm>
#include <format>

#include "dialects/llvm/encodings.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"
#include "util/steps.hpp"

namespace reprdiff::llvm {
namespace {

/// Calls `use` with the token's Decimal or HexFloat.
template <typename Use>
auto with_number(const Token& token, Use use) {
  std::string_view digits = token.digits;
  if (token.form == Form::decimal) {
    thread_local Decimal decimal;
    consume_decimal(digits, decimal);
    decimal.negative = token.negative;
    return use(decimal);
  }
  thread_local HexFloat hex;
  consume_hex_float(digits, hex);
  hex.negative = token.negative;
  return use(hex);
}

bool is_zero_number(const auto& number) {
  return number.digits.find_first_not_of('0') == std::string::npos;
}

/// An exponent can be huge, so these need a number known to lie in some format's range.
Rational value_of(const Decimal& number) { return exact_value(number); }
Rational value_of(const HexFloat& number) {
  Rational value(Integer(number.digits, 16));
  value <<= std::max(number.exponent, 0);
  value >>= std::max(-number.exponent, 0);
  return number.negative ? -value : value;
}

/// The power of two that a finite value is an odd multiple of; 0 for zero. A pair must be valid.
int lowest_bit_place(const Format& format, Bits bits) {
  const bool has_tail = format == formats::ppc128 && as_double(trailing_double(bits)) != 0;
  const Unpacked value = unpack_leading(format, has_tail ? trailing_double(bits) : bits);
  if (value.category == Category::zero) return 0;
  return value.exponent + bit_length(value.significand & -value.significand) - 1;
}

/// What an inexact conversion lost, given its result.
Refusal loss_in(const Format& format, Bits rounded) {
  const Unpacked value = unpack(format, rounded);
  if (value.category == Category::infinity) return Refusal::overflow;
  return bit_length(value.significand) < format.precision ? Refusal::underflow : Refusal::inexact;
}

/// Just below 2^1024, a number fits 106 bits though its leading double is infinite. LLVM passes it.
bool fits_before_splitting(const auto& number) {
  return unpack(formats::f128, nearest(formats::f128, number)).category == Category::finite &&
         round_unpacked(formats::ppc128, value_of(number)).category == Category::finite;
}

}  // namespace

bool is_exactly(const Format& format, Bits bits, const Decimal& value) {
  // An odd multiple of 2^-n has exactly n decimals, which settles most cases cheaply.
  if (std::min(value.exponent, 0) != std::min(lowest_bit_place(format, bits), 0)) return false;
  thread_local Decimal exact;
  exact_digits(format, bits, exact);
  return exact.same_magnitude(value);
}

bool is_exactly(const Format& format, Bits bits, const HexFloat& value) {
  return exact_value(format, bits) == value_of(value);
}

Bits round_number(const Format& format, const Token& number) {
  return with_number(number, [&](const auto& value) { return nearest(format, value); });
}

Reading convert_in_range(const Format& format, const Token& number) {
  return with_number(number, [&](const auto& value) -> Reading {
    const Bits bits = nearest(format, value);
    note_step("round", [&] {
      return std::format("once, to the nearest {}: {}", format.name, format_bits(format, bits));
    });
    const Category category = unpack_leading(format, bits).category;
    if (category == Category::zero && !is_zero_number(value)) return {bits, Refusal::underflow};
    if (category != Category::infinity) return {bits};
    if (format == formats::ppc128 && fits_before_splitting(value)) return {bits};
    return {bits, Refusal::overflow};
  });
}

Reading convert_exactly(const Format& format, const Token& number) {
  return with_number(number, [&](const auto& value) -> Reading {
    const Format& first = format == formats::ppc128 ? formats::f64 : format;
    const Bits leading = nearest(first, value);
    if (is_zero_number(value)) return {leading};
    Bits bits = leading;
    if (unpack(first, leading).category == Category::finite) {
      if (format == formats::ppc128) {
        bits = pair_of(leading, nearest(first, value_of(value) - exact_value(first, leading)));
      }
      if (is_exactly(format, bits, value)) return {bits};
    }
    return {bits, loss_in(first, leading)};
  });
}

Reading change_width(const Format& from, Bits bits, const Format& to) {
  if (from == to) return {bits};
  Unpacked value = unpack(from, bits);
  if (value.category == Category::nan) {
    const Uint128 scaled = value.significand << to.precision;
    value.significand = scaled >> from.precision;
    const bool lost = (scaled & low_mask(from.precision)) != 0;
    return {pack(to, value), lost ? Refusal::inexact : Refusal::none};
  }
  const Bits rounded = convert(from, bits, to);
  if (to.precision > from.precision || convert(to, rounded, from) == bits) return {rounded};
  return {rounded, loss_in(to, rounded)};
}

}  // namespace reprdiff::llvm
