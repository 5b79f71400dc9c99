#include "dialects/fpc/str.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <format>

#include "dialects/fpc/digits.hpp"
#include "number/decimal.hpp"
#include "number/layout.hpp"
#include "util/steps.hpp"

namespace reprdiff::fpc {
namespace {

constexpr int max_decimals = 216;
constexpr int currency_decimals = formats::currency.decimal_scale;

/// How many digits the exponent form has room for: at least two.
int digits_for_width(Type type, int width) {
  if (width == Field::no_width) return profile_of(type).digits;
  return std::max(width - width_for_digits(type, 0), 2);
}

/// " 1.250E+001". This is the hot path of a sweep, so it copies all the digits and then cuts.
void lay_out_exponent_form(std::string& out, bool negative, const Digits& digits, int shown,
                           int exponent_digits) {
  out.resize(32);
  char* const text = out.data();
  for (int at = 1; at < shown; at += 4) std::memcpy(&text[2 + at], &digits.text[at], 4);
  text[0] = negative ? '-' : ' ';
  text[1] = digits.text[0];
  text[2] = '.';
  char* const mark = &text[2 + shown];
  mark[0] = 'E';
  mark[1] = digits.point < 1 ? '-' : '+';
  unsigned exponent = std::abs(digits.point - 1);
  for (int at = exponent_digits; at > 0; --at, exponent /= 10) {
    mark[1 + at] = static_cast<char>('0' + exponent % 10);
  }
  out.erase(shown + exponent_digits + 4);
}

int size_before_point(bool negative, const Digits& digits) {
  return (negative ? 1 : 0) + std::max(digits.point, 1);
}

int fixed_size(bool negative, const Digits& digits, int decimals) {
  return size_before_point(negative, digits) + (decimals > 0 ? decimals + 1 : 0);
}

/// "-12.50".
void lay_out_fixed_form(std::string& out, bool negative, const Digits& digits, int decimals) {
  const int size = fixed_size(negative, digits, decimals);
  out.assign(size + max_digits + 1, '0');
  char* const point = &out[size_before_point(negative, digits)];
  if (digits.point > 0) std::memcpy(point - digits.point, digits.text.data(), max_digits);
  if (digits.point < max_digits && digits.point > -decimals) {
    std::memcpy(point + 1 + std::max(-digits.point, 0), &digits.text[std::max(digits.point, 0)],
                max_digits);
  }
  *point = '.';
  if (negative) out[0] = '-';
  out.erase(size);
}

void str_float(std::string& out, const Real& value, Field field) {
  const Profile profile = profile_of(value.type);
  const Unpacked number = unpack_real(value);
  if (number.is_special()) {
    out = number.category == Category::nan ? "Nan" : number.negative ? "-Inf" : "+Inf";
    if (field.width == Field::no_width) pad_left(out, width_for_digits(value.type, profile.digits));
    return;
  }
  Digits digits = first_digits(number, profile.digits);
  if (field.decimals >= 0) {
    const int decimals = std::min(field.decimals, max_decimals);
    // Rounding cannot tip this, because text that long has no digits to drop.
    if (fixed_size(number.negative, digits, decimals) <= short_string_size) {
      round_again(digits, number, profile.digits, digits.point + decimals);
      lay_out_fixed_form(out, number.negative, digits, decimals);
      return note_step("layout", [&] {
        return std::format("the fixed form, with {} decimals: {:?}", decimals, out);
      });
    }
    note_step("layout", [] { return "the fixed form would not fit 255 characters"; });
  }
  const int shown = std::min(digits_for_width(value.type, field.width), profile.digits);
  if (shown < profile.digits) round_again(digits, number, profile.digits, shown);
  lay_out_exponent_form(out, number.negative, digits, shown, profile.exponent_digits);
  note_step("layout", [&] {
    return std::format("a space or a minus, {} digits, and an exponent of {}: {:?}", shown,
                       profile.exponent_digits, out);
  });
}

/// A carry out of the first digit moves the exponent but not the point: 9.9999:0 is " 10.0E+01".
void str_currency_exponent_form(std::string& out, Decimal& amount, int width) {
  const int shown = digits_for_width(Type::currency, std::min(width, short_string_size));
  const int point = amount.point();
  round_to_digits(amount, shown, Rounding::half_up);
  const int exponent = amount.scientific_exponent();
  amount.exponent -= amount.is_zero() ? 0 : point - 1;
  out = amount.negative ? "-" : " ";
  append_fixed(out, amount, shown - 1);
  append_exponent(out, exponent, {.letter = 'E'});
}

/// With over four decimals, whatever the field has beyond 255 places is taken off the end of the
/// digits, even if it was only padding: first the added zeros, and then real digits.
void str_currency_fixed_form(std::string& out, Decimal& amount, Field field) {
  const bool negative = amount.negative;
  round_to_place(amount, -field.decimals, Rounding::half_up);
  out.clear();
  append_fixed(out, amount, field.decimals);
  const int size = std::max<int>(std::ssize(out) + (negative ? 1 : 0), field.width);
  const int added_zeros = field.decimals - currency_decimals;
  if (added_zeros > 0 && size > short_string_size) {
    std::erase(out, '.');
    const int excess = size - short_string_size;
    out.resize(std::max<int>(std::ssize(out) - excess, 0));
    const int decimals = currency_decimals + std::max(added_zeros - excess, 0);
    if (std::ssize(out) > decimals) out.insert(out.size() - decimals, 1, '.');
  }
  if (negative) out.insert(0, 1, '-');
}

void str_currency(std::string& out, Bits bits, Field field) {
  thread_local Decimal amount;
  const Unpacked units = unpack(formats::currency, bits);
  std::array<char, 20> text;
  const auto magnitude = static_cast<std::uint64_t>(units.significand);
  amount.digits.assign(text.data(), std::to_chars(text.begin(), text.end(), magnitude).ptr);
  amount.negative = units.negative;
  amount.exponent = -currency_decimals;
  amount.normalise();
  note_step("digits", [&] {
    return std::format("{} ten-thousandths are exactly {}", magnitude, format_decimal(amount));
  });
  if (field.decimals < 0) {
    str_currency_exponent_form(out, amount, field.width);
  } else {
    str_currency_fixed_form(out, amount, field);
  }
  note_step("layout", [&] {
    return std::format("the {} form, rounded half up: {:?}",
                       field.decimals < 0 ? "exponent" : "fixed", out);
  });
}

}  // namespace

void pad_left(std::string& text, int width) {
  if (std::ssize(text) >= width) return;
  text.insert(0, width - text.size(), ' ');
  note_step("pad", [&] { return std::format("with spaces on the left, to a width of {}", width); });
}

void str(std::string& out, const Real& value, Field field) {
  if (value.type == Type::currency) {
    str_currency(out, value.bits, field);
  } else {
    str_float(out, value, field);
  }
  pad_left(out, std::min(field.width, short_string_size));
}

void write(std::string& out, const Real& value, Field field) {
  str(out, value, field);
  pad_left(out, field.width);
}

}  // namespace reprdiff::fpc
