#pragma once

#include <string>
#include <string_view>

#include "number/exact.hpp"

// Integers of any size: their digits in each base, and how they fit a machine word or a float.

namespace reprdiff {

inline constexpr int max_base = 36;

/// 0 to 35 for a digit or a letter of either case, and max_base for any other character.
constexpr int digit_value(char c) {
  if (c >= '0' && c <= '9') return c - '0';
  const int letter = (c | 0x20) - 'a';
  return letter >= 0 && letter < 26 ? letter + 10 : max_base;
}

/// Every digit in order, in lower case.
inline constexpr std::string_view digit_characters = "0123456789abcdefghijklmnopqrstuvwxyz";

/// Removes the leading digits of the base from `text` and returns them.
std::string_view consume_digits_in_base(std::string_view& text, int base);

/// `digits` must hold only digits of the base. No digits are zero.
Integer integer_from_digits(std::string_view digits, int base);

/// The magnitude, without a sign or a prefix.
void append_digits(std::string& out, const Integer& value, int base = 10, bool upper_case = false);

/// A two's complement or unsigned machine word.
struct Word {
  int width;
  bool is_signed;

  Integer lowest() const;
  Integer highest() const;
  bool holds(const Integer& value) const;
  /// The value modulo 2^width, in the word's range.
  Integer wrapped(const Integer& value) const;
  /// The nearest value in the word's range.
  Integer saturated(const Integer& value) const;
};

/// The magnitude is rounded, so Rounding::down truncates and half_up takes ties away from zero.
Integer round_to_integer(const Rational& value, Rounding mode);

}  // namespace reprdiff
