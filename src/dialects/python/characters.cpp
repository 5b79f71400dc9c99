#include "dialects/python/characters.hpp"

#include <format>
#include <iterator>

#include "cases/characters.hpp"
#include "cases/unicode.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {

Version unicode_of(Version cpython) {
  if (cpython.major != 3) return {16, 0};
  switch (cpython.minor) {
    case 9:
    case 10: return {13, 0};
    case 11: return {14, 0};
    case 12: return {15, 0};
    case 13: return {15, 1};
    case 14: return {16, 0};
    default: return {17, 0};
  }
}

bool is_space(char32_t character) {
  return (character >= '\t' && character <= '\r') || (character >= 0x1C && character <= ' ') ||
         character == 0x85 || (character > 0x85 && general_category(character).starts_with('Z'));
}

bool is_printable(char32_t character, Version unicode) {
  if (character < 0x80) return character >= ' ' && character <= '~';
  const char group = general_category(character, unicode).front();
  return group != 'C' && group != 'Z';
}

void assign_ascii_twins(std::string& out, std::string_view text, Version unicode) {
  out.clear();
  while (!text.empty()) {
    const char32_t character = consume_code_point(text).value_or('?');
    if (character < 0x80) {
      out += static_cast<char>(character);
    } else if (const int digit = decimal_digit_value(character, unicode); digit >= 0) {
      out += static_cast<char>('0' + digit);
    } else {
      out += is_space(character) ? ' ' : '?';
    }
  }
}

std::vector<std::string> with_other_spaces_and_digits(std::string_view plain) {
  std::vector<std::string> texts;
  for (const std::string& space : as_strings(space_characters())) {
    // Young probes read a text as a line, and the quick one ends it with a record separator.
    if (space.find_first_of("\0\n\r\x1E", 0, 4) != std::string::npos) continue;
    texts.insert(texts.end(), {space + std::string(plain), std::string(plain) + space});
  }
  for (const std::string& digit : as_strings(digit_characters_of_each_script()))
    texts.push_back(fill_in(plain, {{"7", digit}}));
  return texts;
}

void append_hex_escape(std::string& out, char32_t character) {
  const int digits = character < 0x100 ? 2 : character < 0x10000 ? 4 : 8;
  std::format_to(
      std::back_inserter(out), "\\{}{:0{}x}", "xuU" [digits / 4], unsigned { character }, digits);
}

}  // namespace reprdiff::python
