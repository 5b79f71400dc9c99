#include "dialects/python/text/quoting.hpp"

#include <algorithm>

#include "dialects/python/characters.hpp"
#include "judge/strings/units.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

constexpr std::string_view simple_escape_letters = "nrt\\'\"abfv";
constexpr std::string_view simple_escape_values = "\n\r\t\\'\"\a\b\f\v";

/// Only the names that follow a rule, since reprdiff has no list of the others.
std::optional<char32_t> character_named(std::string_view name) {
  if (consume(name, "CJK UNIFIED IDEOGRAPH-")) {
    const unsigned code =
        name == to_upper(name) ? parse_integer<unsigned>(name, 16).value_or(0) : 0;
    const bool is_old = name.size() == 4 ? code >= 0x4E00 && code <= 0x9FA5
                                         : name.size() == 5 && code >= 0x20000 && code <= 0x2A6D6;
    return is_old ? std::optional<char32_t>(code) : std::nullopt;
  }
  const bool is_small = consume_ignoring_case(name, "LATIN SMALL LETTER ");
  if (!is_small && !consume_ignoring_case(name, "LATIN CAPITAL LETTER ")) return std::nullopt;
  if (name.size() != 1 || !is_letter(name[0])) return std::nullopt;
  return is_small ? to_lower(name[0]) : to_upper(name[0]);
}

/// Reads "{NAME}", or nothing.
std::optional<std::string_view> consume_character_name(std::string_view& text) {
  const std::size_t end = text.find('}');
  if (!text.starts_with('{') || end == std::string_view::npos) return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  text.remove_prefix(end + 1);
  return name;
}

/// Reads an escape that gives a character by its number or its name. `text` is past the backslash.
std::optional<char32_t> consume_coded_escape(std::string_view& text) {
  if (consume(text, "N")) return consume_character_name(text).and_then(character_named);
  const bool is_octal = is_digit(text[0]);
  const std::size_t length = is_octal
                                 ? std::min({text.find_first_not_of("01234567"), text.size(), 3UZ})
                             : text[0] == 'x' ? 2
                             : text[0] == 'u' ? 4
                                              : 8;
  if (!is_octal) text.remove_prefix(1);
  const auto code = parse_integer<unsigned>(text.substr(0, length), is_octal ? 8 : 16);
  if (text.size() < length || !code || *code > last_code_point) return std::nullopt;
  text.remove_prefix(length);
  return *code;
}

}  // namespace

void append_quoted(std::string& out, std::string_view text, const Quoting& quoting) {
  const bool is_double =
      text.contains('\'') && !text.contains('"') && !quoting.prefers_single_quotes;
  const char quote = is_double ? '"' : '\'';
  if (quoting.is_bytes) out += quoting.is_bytearray ? "bytearray(b" : "b";
  out += quote;
  thread_local Units characters;
  split_units(text, quoting.is_bytes || quoting.escapes_utf8 ? Unit::byte : Unit::code_point,
              characters);
  for (const char32_t character : characters) {
    if (character == U'\n' || character == U'\r' || character == U'\t' || character == U'\\' ||
        character == static_cast<char32_t>(quote) || (character == U'\'' && quoting.is_bytearray)) {
      (out += '\\') +=
          simple_escape_letters[simple_escape_values.find(static_cast<char>(character))];
    } else if (character < 0x80
                   ? is_printable(character, {})
                   : quoting.escapes_only_ascii ||
                         (quoting.unicode && is_printable(character, *quoting.unicode))) {
      append_utf8(out, character);
    } else {
      append_hex_escape(out, character);
    }
  }
  out += quote;
  if (quoting.is_bytearray) out += ')';
}

std::string fault_in_literal_body(std::string_view body, const LiteralSyntax& syntax) {
  if (!is_utf8(body) || std::ranges::any_of(body, [](unsigned char c) { return c < ' '; }))
    return "the text must be UTF-8 without control characters";
  while (!body.empty()) {
    if (body.starts_with(syntax.quote) || body == "\\")
      return "the text would not end with its literal";
    if (consume(body, "\\") && body.starts_with("N{") && !syntax.is_bytes && !syntax.is_raw) {
      std::string_view rest = body.substr(1);
      const std::string_view name = consume_character_name(rest).value_or("");
      if (!name.empty() && !character_named(name))
        return "a name must be that of a Latin letter or a common CJK ideograph";
    }
    body.remove_prefix(1);
  }
  return "";
}

std::optional<std::string> read_literal_body(std::string_view body, const LiteralSyntax& syntax) {
  if (syntax.is_bytes && std::ranges::any_of(body, [](unsigned char c) { return c >= 0x80; }))
    return std::nullopt;
  if (syntax.is_raw) return std::string(body);
  const std::string_view coded_letters = syntax.is_bytes ? "0x" : "0xuUN";
  std::string value;
  while (!body.empty()) {
    if (!consume(body, "\\")) {
      value += body.front();
      body.remove_prefix(1);
      continue;
    }
    const char letter = body[0] >= '0' && body[0] <= '7' ? '0' : body[0];
    const bool is_known = !syntax.unknown_escapes.contains(letter);
    if (is_known && simple_escape_letters.contains(letter)) {
      value += simple_escape_values[simple_escape_letters.find(letter)];
      body.remove_prefix(1);
    } else if (is_known && coded_letters.contains(letter)) {
      const std::optional<char32_t> character = consume_coded_escape(body);
      if (!character) return std::nullopt;
      if (syntax.is_bytes || (syntax.escapes_give_bytes && (letter == '0' || letter == 'x'))) {
        value += static_cast<char>(*character);
      } else {
        append_utf8(value, *character);
      }
    } else {
      value += '\\';
    }
  }
  return value;
}

}  // namespace reprdiff::python
