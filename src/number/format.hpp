#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reprdiff {

using Uint128 = __uint128_t;

constexpr Uint128 low_mask(int bits) {
  return bits >= 128 ? ~Uint128{0} : (Uint128{1} << bits) - 1;
}

constexpr int bit_length(Uint128 x) {
  const auto high = static_cast<std::uint64_t>(x >> 64);
  return high != 0 ? 128 - std::countl_zero(high)
                   : 64 - std::countl_zero(static_cast<std::uint64_t>(x));
}

/// The encoding of a value, as the number that its hex spelling in a case line shows.
struct Bits {
  Uint128 value = 0;

  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(value); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(value >> 64); }
  friend constexpr auto operator<=>(const Bits&, const Bits&) = default;
};

constexpr Bits bits_of(double x) { return {std::bit_cast<std::uint64_t>(x)}; }
constexpr Bits bits_of(float x) { return {std::bit_cast<std::uint32_t>(x)}; }
constexpr double as_double(Bits bits) { return std::bit_cast<double>(bits.low()); }
constexpr float as_float(Bits bits) {
  return std::bit_cast<float>(static_cast<std::uint32_t>(bits.value));
}

enum class Encoding {
  ieee,           ///< sign, exponent, fraction
  x87,            ///< the same, with the leading bit stored
  mbf,            ///< exponent, sign, fraction; no subnormals, infinity, NaN or negative zero
  double_double,  ///< the sum of two doubles, the leading one in the low half
  integer,        ///< two's complement or unsigned, counting units of 10^-decimal_scale
};

/// A finite value is significand * 2^exponent / 10^decimal_scale, with significand < 2^precision
/// and exponent from min_exponent to max_exponent.
struct Format {
  std::string_view name;
  Encoding encoding;
  int width;
  int precision;
  int min_exponent = 0;
  int max_exponent = 0;
  int decimal_scale = 0;

  constexpr bool has_specials() const {
    return encoding != Encoding::mbf && encoding != Encoding::integer;
  }
  constexpr bool is_unsigned() const { return encoding == Encoding::integer && precision == width; }
  /// Enough significant digits to tell any two values apart: 17 for a double.
  constexpr int max_digits() const { return precision * 30103 / 100000 + 2; }
  /// Each format is one object that lives for ever, so it is equal only to itself.
  constexpr bool operator==(const Format& other) const { return this == &other; }
};

namespace formats {
inline constexpr Format f16{"f16", Encoding::ieee, 16, 11, -24, 5};
inline constexpr Format bf16{"bf16", Encoding::ieee, 16, 8, -133, 120};
inline constexpr Format f32{"f32", Encoding::ieee, 32, 24, -149, 104};
inline constexpr Format f64{"f64", Encoding::ieee, 64, 53, -1074, 971};
inline constexpr Format f80{"f80", Encoding::x87, 80, 64, -16445, 16320};
inline constexpr Format f128{"f128", Encoding::ieee, 128, 113, -16494, 16271};
inline constexpr Format ppc128{"ppc128", Encoding::double_double, 128, 106, -1074, 918};
inline constexpr Format mbf32{"mbf32", Encoding::mbf, 32, 24, -151, 103};
inline constexpr Format mbf64{"mbf64", Encoding::mbf, 64, 56, -183, 71};
inline constexpr Format currency{"currency", Encoding::integer, 64, 63, 0, 0, 4};
inline constexpr Format comp{"comp", Encoding::integer, 64, 63};
inline constexpr Format i8{"i8", Encoding::integer, 8, 7};
inline constexpr Format i16{"i16", Encoding::integer, 16, 15};
inline constexpr Format i32{"i32", Encoding::integer, 32, 31};
inline constexpr Format i64{"i64", Encoding::integer, 64, 63};
inline constexpr Format u8{"u8", Encoding::integer, 8, 8};
inline constexpr Format u16{"u16", Encoding::integer, 16, 16};
inline constexpr Format u32{"u32", Encoding::integer, 32, 32};
inline constexpr Format u64{"u64", Encoding::integer, 64, 64};
}  // namespace formats

enum class Category { zero, finite, infinity, nan };

/// The fields of a value. A NaN keeps its fraction, quiet bit included, in `significand`.
struct Unpacked {
  Category category = Category::zero;
  bool negative = false;
  Uint128 significand = 0;
  int exponent = 0;

  constexpr bool is_special() const {
    return category == Category::infinity || category == Category::nan;
  }
};

/// The significand is as stored: its leading bit is bit precision - 1 unless the value is
/// subnormal, an x87 unnormal or an integer. A double-double is rounded to 106 bits; see
/// exact_value().
Unpacked unpack(const Format& format, Bits bits);

/// The inverse of unpack(), for a normalised or subnormal value in range. A NaN with no fraction
/// becomes the default quiet NaN. Formats without specials give their largest value for them,
/// and unsigned ones give zero for a negative value.
Bits pack(const Format& format, const Unpacked& value);

Bits largest(const Format& format, bool negative = false);
Bits with_sign(const Format& format, Bits bits, bool negative);

/// Upper-case hex at full width.
void append_bits(std::string& out, const Format& format, Bits bits);
std::string format_bits(const Format& format, Bits bits);

/// Nothing unless `text` is exactly width / 4 hex digits, in either case.
std::optional<Bits> parse_bits(const Format& format, std::string_view text);

}  // namespace reprdiff
