#include "dialects/c/integers/numeral.hpp"

#include <algorithm>

#include "number/integer.hpp"
#include "util/text.hpp"

namespace reprdiff::c {

bool IntegerNumeral::fits(int width, bool is_signed) const {
  if (is_too_large) return false;
  if (is_signed) return magnitude <= low_mask(width - 1) + (negative ? 1 : 0);
  return width == 64 || (magnitude <= low_mask(width) && (!negative || magnitude == 0));
}

std::uint64_t IntegerNumeral::saturated(bool is_signed) const {
  if (fits(64, is_signed)) return negative ? -magnitude : magnitude;
  return is_signed ? std::uint64_t{INT64_MAX} + (negative ? 1 : 0) : UINT64_MAX;
}

IntegerNumeral scan_integer(std::string_view text, int base, bool knows_binary_prefix) {
  std::string_view rest = text.substr(std::min(text.find_first_not_of(white_space), text.size()));
  IntegerNumeral numeral{.negative = consume_sign(rest)};
  // Without a digit after it, a prefix is the number 0 and a letter.
  const auto consume_prefix = [&](std::string_view prefix, int its_base) {
    const bool has_digit = rest.size() > 2 && digit_value(rest[2]) < its_base;
    if ((base == 0 || base == its_base) && has_digit && consume_ignoring_case(rest, prefix)) {
      base = its_base;
    }
  };
  consume_prefix("0x", 16);
  if (knows_binary_prefix) consume_prefix("0b", 2);
  numeral.base = base != 0 ? base : rest.starts_with('0') ? 8 : 10;

  const std::string_view digits = consume_digits_in_base(rest, numeral.base);
  for (const char digit : digits) {
    const Uint128 next = Uint128{numeral.magnitude} * numeral.base + digit_value(digit);
    numeral.is_too_large |= next > UINT64_MAX;
    numeral.magnitude = static_cast<std::uint64_t>(next);
  }
  numeral.end = digits.empty() ? 0 : text.size() - rest.size();
  return numeral;
}

}  // namespace reprdiff::c
