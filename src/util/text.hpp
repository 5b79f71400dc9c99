#pragma once

#include <charconv>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace reprdiff {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr char to_lower(char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }
constexpr char to_upper(char c) { return is_letter(c) ? static_cast<char>(c & ~0x20) : c; }

/// These three change or compare ASCII letters only, whatever the locale.
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Removes `prefix` from the front of `text` if it is there, and says whether it was.
inline bool consume(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}
bool consume_ignoring_case(std::string_view& text, std::string_view prefix);

/// The first eight bytes of a text that has as many, for testing them all at once.
inline std::uint64_t first_word(std::string_view text) {
  std::uint64_t word = 0;
  std::memcpy(&word, text.data(), sizeof word);
  return word;
}

/// Removes the leading decimal digits from `text` and returns them.
inline std::string_view consume_digits(std::string_view& text) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::size_t count = 0;
  for (; count + 8 <= text.size(); count += 8) {
    const std::uint64_t values = first_word(text.substr(count)) ^ (each_byte * '0');
    if (((values | (values + each_byte * 6)) & each_byte * 0xF0) != 0) break;
  }
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

/// Removes a leading + or -, and says whether it was a minus.
inline bool consume_sign(std::string_view& text) {
  const char first = text.empty() ? '\0' : text.front();
  text.remove_prefix(((first - '+') & ~2) == 0 ? 1 : 0);  // + or -, without a branch on which
  return first == '-';
}

std::string_view trim(std::string_view text, std::string_view characters = " \t\n\v\f\r");

/// Keeps empty fields, so the result is never empty.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// Nothing unless all of `text` is an integer that fits.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  Integer value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

void append_integer(std::string& out, std::int64_t value);

/// 1234567 is "1,234,567".
std::string format_count(std::uint64_t count);

/// "1 case", "2,000 cases".
std::string format_count(std::uint64_t count, std::string_view noun);

/// Two upper-case hex digits a byte, and back. Parsing takes either case.
std::string format_hex(std::string_view bytes);
std::optional<std::string> parse_hex(std::string_view digits);

/// Replaces each key in one pass, so text that was filled in is never searched again.
using Replacement = std::pair<std::string_view, std::string_view>;
std::string fill_in(std::string_view text, std::span<const Replacement> replacements);
inline std::string fill_in(std::string_view text, std::initializer_list<Replacement> replacements) {
  return fill_in(text, std::span(replacements.begin(), replacements.size()));
}

/// "; did you mean 'x'?" for the choice nearest to a misspelt word, or "" if none is near.
std::string suggestion(std::string_view word, std::span<const std::string> choices);

}  // namespace reprdiff
