#include "number/digits.hpp"

#include <dragonbox/dragonbox.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr int most_quick_digits = 120;

void set_digits(Decimal& out, const Integer& digits, int exponent) {
  out.digits.resize(mpz_sizeinbase(digits.get_mpz_t(), 10) + 1);
  mpz_get_str(out.digits.data(), 10, digits.get_mpz_t());
  out.digits.resize(out.digits.find('\0'));
  out.exponent = exponent;
  out.normalise();
}

/// A magnitude as significand * 2^twos * 5^fives, which holds for every format.
struct Factored {
  Integer significand;
  int twos = 0;
  int fives = 0;

  int last_place() const { return std::min({twos, fives, 0}); }
  /// At most 1 below Decimal::point().
  int point_estimate() const {
    const double log2 = bit_length(significand) - 1 + twos + fives * std::log2(5.0);
    return static_cast<int>(std::floor(log2 * std::log10(2.0) - 1e-9)) + 1;
  }
};

Factored factor(const Format& format, Bits bits, bool& negative) {
  const Unpacked value = unpack(format, bits);
  negative = value.negative;
  if (format.encoding == Encoding::double_double) {
    const Rational sum = exact_value(format, bits);
    return {abs(sum.get_num()), 1 - bit_length(sum.get_den())};
  }
  return {to_integer(value.significand), value.exponent - format.decimal_scale,
          -format.decimal_scale};
}

void digits_at(const Factored& value, int place, Rounding mode, Decimal& out) {
  place = std::max(place, value.last_place());
  Integer numerator = value.significand;
  Integer denominator = 1;
  (value.fives >= place ? numerator : denominator) *= power(5, std::abs(value.fives - place));
  (value.twos >= place ? numerator : denominator) <<= std::abs(value.twos - place);
  set_digits(out, divide_rounded(numerator, denominator, mode), place);
}

std::optional<double> as_hardware_value(const Format& format, Bits bits) {
  if (format == formats::f64) return as_double(bits);
  if (format == formats::f32) return as_float(bits);
  return std::nullopt;
}

/// A value half-way between multiples of 10^place is an odd multiple of 2^(place - 1).
bool may_tie_at(const Format& format, Bits bits, int place) {
  const Unpacked value = unpack(format, bits);
  const int lowest_bit = std::countr_zero(static_cast<std::uint64_t>(value.significand));
  return value.exponent + lowest_bit == place - 1;
}

/// std::to_chars is exact, rounds ties to even, and is far quicker than big integers.
bool quick_digits(const Format& format, Bits bits, std::chars_format style, int precision,
                  Rounding mode, Decimal& out) {
  const std::optional<double> value = as_hardware_value(format, bits);
  if (!value || mode == Rounding::down || precision < 0 || precision > most_quick_digits) {
    return false;
  }
  std::array<char, 312 + most_quick_digits> text;
  const char* end = std::to_chars(text.begin(), text.end(), *value, style, precision).ptr;
  parse_decimal({text.data(), end}, out);
  // Half-up differs only on a tie that went down, which cannot have moved the point.
  const int place = style == std::chars_format::fixed ? -precision : out.point() - precision - 1;
  return mode == Rounding::half_even || !may_tie_at(format, bits, place);
}

template <typename Float>
void dragonbox_digits(Float value, Decimal& out) {
  out.negative = std::signbit(value);
  out.digits.clear();
  out.exponent = 0;
  if (value == 0) return;
  const auto decimal = jkj::dragonbox::to_decimal(value);
  append_integer(out.digits, static_cast<std::int64_t>(decimal.significand));
  out.exponent = decimal.exponent;
}

/// The closest `count`-digit number that reads back, if one does. At a power of two the interval is
/// wider above, so the candidate above may read back when the nearest one does not.
bool digits_that_read_back(const Format& format, Bits bits, int count, Decimal& out) {
  significant_digits(format, bits, count, out);
  if (nearest(format, out) == bits) return true;
  significant_digits(format, bits, count, out, Rounding::down);
  const int place = out.point() - count;
  out.digits.append(count - out.size(), '0').push_back('9');
  out.exponent = place - 1;
  round_to_place(out, place);
  return nearest(format, out) == bits;
}

/// The shortest digits of a normalised or subnormal IEEE value, from three exact divisions.
void shortest_by_interval(const Format& format, const Unpacked& value, Decimal& out) {
  // The interval is 7 to 100 units of 10^place wide, so that its ends fit 128 bits.
  int place = static_cast<int>(std::floor(value.exponent * std::log10(2.0))) - 1;
  const int twos = value.exponent - 2 - place;
  Integer numerator = 1;
  Integer denominator = 1;
  (place < 0 ? numerator : denominator) = power(5, std::abs(place));
  (twos > 0 ? numerator : denominator) <<= std::abs(twos);
  Integer quotient;
  Integer remainder;
  const auto in_units = [&](Uint128 quarters) {
    quotient = numerator * to_integer(quarters);
    mpz_tdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), quotient.get_mpz_t(),
                denominator.get_mpz_t());
    return to_uint128(quotient);
  };
  const bool owns_ends = value.significand % 2 == 0;
  const bool is_narrow_below = value.significand == Uint128{1} << (format.precision - 1) &&
                               value.exponent > format.min_exponent;
  Uint128 least = in_units(4 * value.significand - (is_narrow_below ? 1 : 2));
  if (remainder != 0 || !owns_ends) ++least;
  Uint128 most = in_units(4 * value.significand + 2);
  if (remainder == 0 && !owns_ends) --most;
  const Uint128 halves = in_units(8 * value.significand);

  // A value of one digit keeps it: 9 is as short as 10, and may be closer.
  Uint128 unit = 1;
  for (; (least + 9) / 10 <= most / 10 && halves / 20 >= unit; unit *= 10, ++place) {
    least = (least + 9) / 10;
    most /= 10;
  }
  Uint128 digits = (halves + unit) / (2 * unit);
  if (remainder == 0 && (halves + unit) % (2 * unit) == 0) digits -= digits % 2;
  out.negative = value.negative;
  set_digits(out, to_integer(std::clamp(digits, least, most)), place);
}

}  // namespace

void exact_digits(const Format& format, Bits bits, Decimal& out) {
  const Factored value = factor(format, bits, out.negative);
  digits_at(value, value.last_place(), Rounding::down, out);
}

void significant_digits(const Format& format, Bits bits, int count, Decimal& out, Rounding mode) {
  if (quick_digits(format, bits, std::chars_format::scientific, count - 1, mode, out)) return;
  const Factored value = factor(format, bits, out.negative);
  int point = value.point_estimate();
  digits_at(value, point - count, mode, out);
  // If the estimate was low there is a digit too many. After a carry, rounding again does no harm.
  if (out.point() > point) digits_at(value, ++point - count, mode, out);
}

void fixed_digits(const Format& format, Bits bits, int decimals, Decimal& out, Rounding mode) {
  if (quick_digits(format, bits, std::chars_format::fixed, decimals, mode, out)) return;
  const Factored value = factor(format, bits, out.negative);
  digits_at(value, std::min(-decimals, value.point_estimate() + 2), mode, out);
}

void shortest_digits(const Format& format, Bits bits, Decimal& out) {
  if (format == formats::f64) return dragonbox_digits(as_double(bits), out);
  if (format == formats::f32) return dragonbox_digits(as_float(bits), out);
  if (format.encoding == Encoding::ieee || format.encoding == Encoding::x87) {
    const Unpacked value = unpack(format, bits);
    if (value.category == Category::finite && format.precision <= formats::f128.precision &&
        pack(format, value) == bits) {
      return shortest_by_interval(format, value, out);
    }
  }
  // Without an infinity, anything larger reads back as the largest value: 2e38 for an MBF 1.7e38.
  if (!format.has_specials() && bits == largest(format, unpack(format, bits).negative))
    return significant_digits(format, bits, format.max_digits(), out);
  int low = 1;
  int high = format.max_digits();
  if (unpack(format, bits).category == Category::zero ||
      !digits_that_read_back(format, bits, high, out)) {
    return exact_digits(format, bits, out);  // zero, or an encoding that no rounding gives
  }
  while (low < high) {
    const int middle = (low + high) / 2;
    if (digits_that_read_back(format, bits, middle, out)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  digits_that_read_back(format, bits, low, out);
}

}  // namespace reprdiff
