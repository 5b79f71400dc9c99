#include "dialects/python/integers/reading.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "dialects/python/characters.hpp"
#include "dialects/python/printing.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

/// The base that the text's prefix names, or ten.
int base_of_prefix(std::string_view text) {
  return text.size() > 1 && text[0] == '0' ? base_of_letter(to_lower(text[1])) : 10;
}

}  // namespace

std::optional<Integer> read_integer(std::string_view text, int base, Version unicode) {
  if (base < 0 || base == 1 || base > max_base) return std::nullopt;
  thread_local std::string ascii;
  assign_ascii_twins(ascii, text, unicode);
  text = trim(ascii);
  const bool negative = consume_sign(text);
  const int named = base_of_prefix(text);
  const bool must_be_zero = base == 0 && named == 10 && text.starts_with('0');
  if (base == 0) base = named;
  if (named != 10 && named == base) {
    text.remove_prefix(2);
    consume(text, "_");
  }
  std::string digits;
  do {
    const std::string_view group = consume_digits_in_base(text, base);
    if (group.empty()) return std::nullopt;
    digits += group;
  } while (consume(text, "_"));
  if (digits.size() > max_integer_digits && !std::has_single_bit(unsigned(base)))
    return std::nullopt;
  const Integer magnitude = integer_from_digits(digits, base);
  if (!text.empty() || (must_be_zero && magnitude != 0)) return std::nullopt;
  return negative ? Integer(-magnitude) : magnitude;
}

bool is_integer_token(std::string_view text) {
  consume(text, "-");
  if (text.empty() || !is_digit(text[0])) return false;
  if (text.ends_with('L')) text.remove_suffix(1);
  const bool has_prefix = base_of_prefix(text) != 10;
  // One letter past the digits is harmless. With more, the word could end in a keyword.
  return std::ranges::all_of(text.substr(has_prefix ? 2 : 0), [&](char c) {
    return c == '_' || digit_value(c) <= (has_prefix ? 16 : 9);
  });
}

}  // namespace reprdiff::python
