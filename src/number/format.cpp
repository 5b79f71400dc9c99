#include "number/format.hpp"

#include <algorithm>
#include <array>

#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

int fraction_width(const Format& format) {
  return format.encoding == Encoding::x87 ? format.precision : format.precision - 1;
}

Uint128 leading_bit(const Format& format) { return Uint128{1} << (format.precision - 1); }

int all_ones_exponent(const Format& format) {
  return format.max_exponent - format.min_exponent + 2;
}

[[gnu::always_inline]] inline Unpacked unpack_ieee(const Format& format, Bits bits) {
  const bool negative = (bits.value >> (format.width - 1)) != 0;
  const int biased =
      static_cast<int>(bits.value >> fraction_width(format)) & all_ones_exponent(format);
  Uint128 significand = bits.value & low_mask(fraction_width(format));
  if (biased == all_ones_exponent(format)) {
    const Uint128 fraction = significand & low_mask(format.precision - 1);
    const bool pseudo = format.encoding == Encoding::x87 && significand == 0;
    return {fraction == 0 && !pseudo ? Category::infinity : Category::nan, negative, fraction};
  }
  if (biased != 0 && format.encoding == Encoding::ieee) significand |= leading_bit(format);
  return {significand == 0 ? Category::zero : Category::finite, negative, significand,
          format.min_exponent + std::max(biased - 1, 0)};
}

Bits pack_ieee(const Format& format, const Unpacked& value) {
  Uint128 significand = value.category == Category::zero ? 0 : value.significand;
  int biased = significand >= leading_bit(format) ? value.exponent - format.min_exponent + 1 : 0;
  if (value.is_special()) {
    biased = all_ones_exponent(format);
    if (value.category == Category::infinity) significand = 0;
    if (value.category == Category::nan && significand == 0) significand = leading_bit(format) >> 1;
    significand |= leading_bit(format);
  }
  return {Uint128{value.negative} << (format.width - 1) |
          static_cast<Uint128>(biased) << fraction_width(format) |
          (significand & low_mask(fraction_width(format)))};
}

Unpacked unpack_mbf(const Format& format, Bits bits) {
  const int biased = static_cast<int>(bits.value >> format.precision);
  if (biased == 0) return {};
  return {Category::finite, (bits.value & leading_bit(format)) != 0,
          (bits.value & low_mask(format.precision)) | leading_bit(format),
          format.min_exponent + biased - 1};
}

Bits pack_mbf(const Format& format, const Unpacked& value) {
  if (value.category == Category::zero) return {};
  return {static_cast<Uint128>(value.exponent - format.min_exponent + 1) << format.precision |
          (value.negative ? leading_bit(format) : 0) |
          (value.significand & low_mask(format.precision - 1))};
}

Unpacked unpack_integer(const Format& format, Bits bits) {
  const bool negative = !format.is_unsigned() && (bits.value >> (format.width - 1)) != 0;
  return {bits.value == 0 ? Category::zero : Category::finite, negative,
          (negative ? -bits.value : bits.value) & low_mask(format.width)};
}

Unpacked unpack_pair(const Format& format, Bits bits) {
  const Unpacked leading = unpack(formats::f64, {bits.low()});
  if (leading.is_special()) return leading;
  const Rational sum = exact_value(format, bits);
  return sum == 0 ? Unpacked{Category::zero, leading.negative} : round_unpacked(format, sum);
}

Bits pack_pair(const Format& format, const Unpacked& value) {
  if (value.category != Category::finite) return pack(formats::f64, value);
  const Rational sum = exact_value(format, value);
  const Bits leading = nearest(formats::f64, sum);
  if (unpack(formats::f64, leading).is_special()) return leading;
  const Bits trailing = nearest(formats::f64, sum - exact_value(formats::f64, leading));
  return {trailing.value << 64 | leading.value};
}

}  // namespace

Unpacked unpack(const Format& format, Bits bits) {
  // With the format a constant, the 128-bit shifts and masks fold away.
  if (format == formats::f64) return unpack_ieee(formats::f64, bits);
  if (format == formats::f32) return unpack_ieee(formats::f32, bits);
  switch (format.encoding) {
    case Encoding::mbf: return unpack_mbf(format, bits);
    case Encoding::integer: return unpack_integer(format, bits);
    case Encoding::double_double: return unpack_pair(format, bits);
    default: return unpack_ieee(format, bits);
  }
}

Bits pack(const Format& format, const Unpacked& value) {
  if (value.is_special() && !format.has_specials()) return largest(format, value.negative);
  switch (format.encoding) {
    case Encoding::mbf: return pack_mbf(format, value);
    case Encoding::integer:
      if (value.negative && format.is_unsigned()) return {};
      return {(value.negative ? -value.significand : value.significand) & low_mask(format.width)};
    case Encoding::double_double: return pack_pair(format, value);
    default: return pack_ieee(format, value);
  }
}

Bits largest(const Format& format, bool negative) {
  Uint128 significand = low_mask(format.precision);
  if (format.encoding == Encoding::integer && negative) ++significand;
  // With this bit set, the leading double of a pair would round up to infinity.
  if (format.encoding == Encoding::double_double) significand ^= leading_bit(formats::f64);
  return pack(format, {Category::finite, negative, significand, format.max_exponent});
}

Bits with_sign(const Format& format, Bits bits, bool negative) {
  Unpacked value = unpack(format, bits);
  if (value.negative == negative) return bits;
  value.negative = negative;
  return pack(format, value);
}

void append_bits(std::string& out, const Format& format, Bits bits) {
  std::array<char, 32> digits;
  const int count = format.width / 4;
  for (int at = count; at-- > 0; bits.value >>= 4) digits[at] = "0123456789ABCDEF"[bits.low() & 15];
  out.append(digits.data(), count);
}

std::string format_bits(const Format& format, Bits bits) {
  std::string text;
  append_bits(text, format, bits);
  return text;
}

std::optional<Bits> parse_bits(const Format& format, std::string_view text) {
  if (std::ssize(text) != format.width / 4) return std::nullopt;
  const std::size_t split_at = text.size() > 16 ? text.size() - 16 : 0;
  const auto high = split_at == 0 ? 0 : parse_integer<std::uint64_t>(text.substr(0, split_at), 16);
  const auto low = parse_integer<std::uint64_t>(text.substr(split_at), 16);
  if (!high || !low) return std::nullopt;
  return Bits{Uint128{*high} << 64 | *low};
}

}  // namespace reprdiff
