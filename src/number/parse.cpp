#include "number/parse.hpp"

#include <algorithm>
#include <cmath>

#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::string_view consume_hex_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789abcdefABCDEF"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Reads digits[.digits][<letter>exponent]. `digit_weight` is what one digit adds to the exponent.
template <auto consume_run>
bool consume_positional(std::string_view& text, char letter, int digit_weight, std::string& digits,
                        int& exponent) {
  std::string_view rest = text;
  const std::string_view whole = consume_run(rest);
  const std::string_view fraction = consume(rest, ".") ? consume_run(rest) : std::string_view();
  if (whole.empty() && fraction.empty()) return false;
  text = rest;
  digits.clear();
  digits.append(whole).append(fraction);
  exponent = -digit_weight * static_cast<int>(fraction.size());
  if (!rest.empty() && to_lower(rest.front()) == letter) {
    rest.remove_prefix(1);
    if (const std::optional<int> written = consume_exponent(rest)) {
      exponent += *written;
      text = rest;
    }
  }
  return true;
}

template <typename Float>
Bits nearest_by_from_chars(const Decimal& value) {
  thread_local std::string text;
  text.clear();
  (text += value.digits) += 'e';
  append_integer(text, value.exponent);
  Float result = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), result).ec != std::errc{}) {
    result = value.point() > 0 ? std::numeric_limits<Float>::infinity() : 0;
  }
  return bits_of(std::copysign(result, static_cast<Float>(1 - 2 * value.negative)));
}

}  // namespace

bool consume_decimal(std::string_view& text, Decimal& out) {
  std::string_view rest = text;
  out.negative = consume_sign(rest);
  if (!consume_positional<consume_digits>(rest, 'e', 1, out.digits, out.exponent)) return false;
  out.normalise();
  text = rest;
  return true;
}

bool consume_hex_float(std::string_view& text, HexFloat& out) {
  return consume_positional<consume_hex_digits>(text, 'p', 4, out.digits, out.exponent);
}

Bits nearest(const Format& format, const Decimal& value) {
  const double binary_point = value.point() * std::log2(10.0);
  if (value.is_zero() || binary_point < format.min_exponent - 20) {
    return pack(format, {Category::zero, value.negative});
  }
  if (binary_point > format.max_exponent + format.precision + 8) {
    return pack(format, {Category::infinity, value.negative});
  }
  if (format == formats::f64) return nearest_by_from_chars<double>(value);
  if (format == formats::f32) return nearest_by_from_chars<float>(value);

  Integer numerator(value.digits, 10);
  Integer denominator = 1;
  (value.exponent >= 0 ? numerator : denominator) *= power(5, std::abs(value.exponent));
  Unpacked result = round_unpacked(format, numerator, denominator, value.exponent);
  result.negative = value.negative;
  return pack(format, result);
}

Bits nearest(const Format& format, const HexFloat& value) {
  Unpacked result = round_unpacked(format, Integer(value.digits, 16), 1, value.exponent);
  result.negative = value.negative;
  return pack(format, result);
}

}  // namespace reprdiff
