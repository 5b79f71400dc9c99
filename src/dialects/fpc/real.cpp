#include "dialects/fpc/real.hpp"

#include <algorithm>
#include <format>

#include "number/layout.hpp"
#include "number/ulp.hpp"
#include "util/steps.hpp"

namespace reprdiff::fpc {
namespace {

/// value / 2^places, half to even. The value must be below 2^127.
Uint128 shift_to_even(Uint128 value, int places) {
  if (places <= 0) return value << -places;
  if (places > 127) return 0;
  const Uint128 is_odd = (value >> places) & 1;
  return (value + low_mask(places - 1) + is_odd) >> places;
}

std::optional<Bits> narrowed(Bits extended, Type type) {
  Unpacked value = unpack(formats::f80, extended);
  const Format& format = format_of(type);
  if (type == Type::currency && !value.is_special()) {
    value.significand *= currency_scale;
    value = round_to_format(formats::f80, value);
    note_step("scale", [&] {
      return "times 10,000 as an Extended is " +
             describe_real({Type::f80, pack(formats::f80, value)});
    });
  }
  if (format.encoding == Encoding::integer) return round_to_int64(value, Rounding::half_even);
  if (value.is_special()) return convert(formats::f80, extended, format);
  return pack(format, round_to_format(format, value));
}

}  // namespace

std::optional<Bits> round_to_int64(const Unpacked& value, Rounding mode) {
  if (value.is_special() || value.exponent > 0) return std::nullopt;
  const Uint128 magnitude = mode == Rounding::down
                                ? value.significand >> std::min(-value.exponent, 127)
                                : shift_to_even(value.significand, -value.exponent);
  if (magnitude > largest(formats::comp, value.negative).value) return std::nullopt;
  return pack(formats::comp, {Category::finite, value.negative, magnitude});
}

std::string describe_real(const Real& value) {
  const Format& format = format_of(value.type);
  return std::format("{} ({})", format_value(format, value.bits), format_bits(format, value.bits));
}

Unpacked unpack_real(const Real& value) {
  const bool has_exponent = (value.bits.high() & 0x7FFF) != 0;
  if (has_exponent && value.bits.low() >> 63 == 0) return {Category::nan};
  return unpack(format_of(value.type), value.bits);
}

Unpacked round_to_format(const Format& format, Unpacked value) {
  const int excess = std::max(bit_length(value.significand) - format.precision,
                              format.min_exponent - value.exponent);
  value.significand = shift_to_even(value.significand, excess);
  value.exponent += excess;
  if (bit_length(value.significand) > format.precision) {
    value.significand >>= 1;
    ++value.exponent;
  }
  if (value.significand == 0) return {Category::zero, value.negative, 0, format.min_exponent};
  if (value.exponent > format.max_exponent) return {Category::infinity, value.negative};
  return value;
}

Real to_extended(const Real& value) {
  Unpacked number = unpack_real(value);
  if (number.category == Category::nan) number = {Category::nan};
  if (number.category == Category::finite) {
    if (value.type == Type::currency) {
      // A quotient of over 100 bits, with the remainder as its last, rounds as the true one does.
      const int shift = 126 - bit_length(number.significand);
      const Uint128 dividend = number.significand << shift;
      number.significand = dividend / currency_scale | (dividend % currency_scale != 0 ? 1 : 0);
      number.exponent = -shift;
    }
    number = round_to_format(formats::f80, number);
  }
  const Real extended{Type::f80, pack(formats::f80, number)};
  if (value.type != Type::f80)
    note_step("widen", [&] { return "to the Extended " + describe_real(extended); });
  return extended;
}

std::optional<Bits> from_extended(Bits extended, Type type) {
  if (type == Type::f80) return convert(formats::f80, extended, formats::f80);
  const std::optional<Bits> bits = narrowed(extended, type);
  note_step("narrow", [&] {
    return std::format("to a {}, half to even: {}", profile_of(type).name,
                       bits ? describe_real({type, *bits}) : "out of range");
  });
  return bits;
}

}  // namespace reprdiff::fpc
