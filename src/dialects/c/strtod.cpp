#include "dialects/c/strtod.hpp"

#include <charconv>
#include <cstdint>

#include "dialects/c/reading_status.hpp"
#include "dialects/c/traits.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

struct Reading {
  Bits bits;
  bool is_out_of_range = false;
};

/// glibc reads a payload as strtoull does in base 0, and ignores one that is not all a number.
/// Older releases leave strtoull's ERANGE behind.
Reading read_nan(const Format& format, const Numeral& numeral, Version glibc) {
  std::string_view digits = numeral.payload;
  const int base = consume_ignoring_case(digits, "0x") ? 16 : digits.starts_with('0') ? 8 : 10;
  std::uint64_t payload = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), payload, base);
  const bool overflowed = error == std::errc::result_out_of_range;
  if (overflowed) payload = UINT64_MAX;
  if (end != digits.end()) payload = 0;
  const int quiet_bit = format.precision - 2;
  const Uint128 fraction = Uint128{1} << quiet_bit | (payload & low_mask(quiet_bit));
  return {pack(format, {Category::nan, numeral.negative, fraction}),
          overflowed && has_trait(glibc, Trait::unmended)};
}

Rational exact_magnitude(const Numeral& numeral) {
  if (numeral.form == Numeral::Form::decimal) return abs(exact_value(numeral.decimal));
  return Integer(numeral.hex.digits, 16) * rational_power(2, numeral.hex.exponent);
}

/// For a numeral that rounds to a subnormal or to the smallest normal value. ERANGE means that the
/// result is inexact, and that the numeral is below the normal range: on most machines, even when
/// rounded to full precision.
Reading read_tiny(const Format& format, const Numeral& numeral, Version glibc) {
  Rational magnitude = exact_magnitude(numeral);
  const int lift = 2 * format.precision;
  const Rounding mode =
      has_trait(glibc, Trait::tiny_before_rounding) ? Rounding::down : Rounding::half_even;
  const bool is_tiny =
      round_unpacked(format, magnitude.get_num(), magnitude.get_den(), lift, mode).exponent - lift <
      format.min_exponent;
  // Older releases forget the bit just past full precision. That shows if no later bit is set.
  const bool is_dyadic = mpz_popcount(magnitude.get_den_mpz_t()) == 1;
  if (has_trait(glibc, Trait::unmended) && is_tiny && is_dyadic &&
      bit_length(magnitude.get_num()) == format.precision + 1) {
    magnitude -= Rational(1, magnitude.get_den());
  }
  const Bits bits = nearest(format, magnitude);
  return {with_sign(format, bits, numeral.negative),
          is_tiny && exact_value(format, bits) != magnitude};
}

Reading read_numeral(const Format& format, const Numeral& numeral, Version glibc) {
  if (numeral.form == Numeral::Form::nan) return read_nan(format, numeral, glibc);
  const Bits bits = nearest_value(format, numeral);
  if (!numeral.has_magnitude()) return {bits};
  const Unpacked value = unpack(format, bits);
  if (value.category != Category::finite) return {bits, true};
  const Uint128 smallest_normal = Uint128{1} << (format.precision - 1);
  if (value.exponent > format.min_exponent || value.significand > smallest_normal) return {bits};
  // A binary fraction of n decimal places has more than n / 2 digits, so most subnormals are seen
  // to be inexact without arithmetic.
  const bool is_plainly_inexact = numeral.form == Numeral::Form::decimal &&
                                  numeral.decimal.size() < -numeral.decimal.exponent / 2;
  if (is_plainly_inexact && value.significand < smallest_normal) return {bits, true};
  return read_tiny(format, numeral, glibc);
}

}  // namespace

Bits strtod_value(const Format& format, const Numeral& numeral, Version glibc) {
  return read_numeral(format, numeral, glibc).bits;
}

void model_strtod(const Case& item, Version glibc, Result& out) {
  const Numeral& numeral = scan_numeral(item.text);
  const Reading reading = read_numeral(item.format(), numeral, glibc);
  out.set_bits(item.type, reading.bits);
  append_status(out.text, item, {numeral.end, reading.is_out_of_range});
}

}  // namespace reprdiff::c
