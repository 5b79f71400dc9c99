#include "dialects/js/escapes.hpp"

#include <algorithm>
#include <cstdint>
#include <format>
#include <optional>

#include "cases/characters.hpp"
#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "dialects/js/strings.hpp"
#include "judge/strings/samples.hpp"
#include "judge/strings/units.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::js {
namespace {

/// A coder's result, or nothing if it refuses the text.
using Coded = std::optional<std::string>;
using Coder = Coded (*)(std::string_view text);

/// The letters of the short escapes, and what they stand for. JSON lacks the last.
constexpr std::string_view escape_letters = "bfnrtv";
constexpr std::string_view escaped_controls = "\b\f\n\r\t\v";
/// encodeURI and decodeURI leave these as they are, and the functions for components do not.
constexpr std::string_view uri_reserved = ";/?:@&=+$,#";

bool is_among(char32_t unit, std::string_view characters) {
  return unit < 0x80 && characters.contains(static_cast<char>(unit));
}

int value_of_digit(char32_t unit) {
  return unit < 0x80 ? digit_value(static_cast<char>(unit)) : max_base;
}

std::string joined_units(UnitsView units) {
  std::string text;
  append_units(text, units, Unit::utf16);
  return text;
}

Coded quote_as_json(std::string_view text) {
  std::string quoted = "\"";
  for (const char32_t point : units_of(text, Unit::code_point)) {
    if (point == '"' || point == '\\') {
      (quoted += '\\') += static_cast<char>(point);
    } else if (point != '\v' && is_among(point, escaped_controls)) {
      (quoted += '\\') += escape_letters[escaped_controls.find(static_cast<char>(point))];
    } else if (point < ' ' || is_surrogate(point)) {
      quoted += std::format("\\u{:04x}", static_cast<std::uint32_t>(point));
    } else {
      append_utf8(quoted, point);
    }
  }
  return quoted + '"';
}

/// Removes `count` hex digits, and gives their value if it is a code point.
std::optional<char32_t> consume_hex(UnitsView& units, std::size_t count) {
  if (count == 0 || count > units.size()) return std::nullopt;
  char32_t value = 0;
  for (; count > 0; --count, units.remove_prefix(1)) {
    value = value * 16 + value_of_digit(units.front());
    if (value_of_digit(units.front()) >= 16 || value > last_code_point) return std::nullopt;
  }
  return value;
}

bool consume_unit(UnitsView& units, char32_t wanted) {
  const bool found = units.starts_with(wanted);
  if (found) units.remove_prefix(1);
  return found;
}

/// These two read what follows a backslash, which must be something, and say whether it is sound.
bool consume_json_escape(UnitsView& rest, Units& out) {
  const char32_t letter = rest.front();
  rest.remove_prefix(1);
  std::optional<char32_t> unit;
  if (letter == 'u') unit = consume_hex(rest, 4);
  if (is_among(letter, "\"\\/")) unit = letter;
  if (letter != 'v' && is_among(letter, escape_letters))
    unit = escaped_controls[escape_letters.find(static_cast<char>(letter))];
  if (unit) out += *unit;
  return unit.has_value();
}

bool consume_literal_escape(UnitsView& rest, Units& out) {
  const char32_t letter = rest.front();
  rest.remove_prefix(1);
  if (letter == '\r') consume_unit(rest, '\n');
  if (UnitsView(U"\n\r\u2028\u2029").contains(letter)) return true;

  std::optional<char32_t> point = letter;
  if (letter == 'u' && consume_unit(rest, '{')) {
    point = consume_hex(rest, rest.find('}'));
    consume_unit(rest, '}');
  } else if (letter == 'u' || letter == 'x') {
    point = consume_hex(rest, letter == 'u' ? 4 : 2);
  } else if (is_among(letter, escape_letters)) {
    point = escaped_controls[escape_letters.find(static_cast<char>(letter))];
  } else if (value_of_digit(letter) < 8) {
    char32_t value = letter - '0';
    for (int left = letter <= '3' ? 2 : 1; left > 0 && !rest.empty() && value_of_digit(rest[0]) < 8;
         --left, rest.remove_prefix(1)) {
      value = value * 8 + value_of_digit(rest[0]);
    }
    point = value;
  }
  if (point) out += *point;
  return point.has_value();
}

/// The inside of a string in double quotes, in JSON or in code that is not strict.
template <bool is_json>
Coded unquote(std::string_view text) {
  const Units units = units_of(text, Unit::utf16);
  Units read;
  for (UnitsView rest = units; !rest.empty();) {
    const char32_t unit = rest.front();
    rest.remove_prefix(1);
    if (unit == '"' || unit == '\n' || unit == '\r' || (is_json && unit < ' ')) return std::nullopt;
    if (unit != '\\') {
      read += unit;
    } else if (rest.empty() ||
               !(is_json ? consume_json_escape : consume_literal_escape)(rest, read)) {
      return std::nullopt;
    }
  }
  return joined_units(read);
}

template <bool is_component>
Coded encode_uri(std::string_view text) {
  if (!is_utf8(text)) return std::nullopt;
  std::string encoded;
  for (const char& c : text) {
    const bool stays = is_letter(c) || is_digit(c) || std::string_view("-_.!~*'()").contains(c) ||
                       (!is_component && uri_reserved.contains(c));
    encoded += stays ? std::string{c} : "%" + format_hex({&c, 1});
  }
  return encoded;
}

/// Each run of escapes must be UTF-8 by itself.
template <bool is_component>
Coded decode_uri(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    std::string run;
    for (; text.starts_with('%'); text.remove_prefix(3)) {
      const Coded byte = text.size() < 3 ? std::nullopt : parse_hex(text.substr(1, 2));
      if (!byte) return std::nullopt;
      run += !is_component && uri_reserved.contains(*byte) ? text.substr(0, 3) : *byte;
    }
    if (!is_utf8(run)) return std::nullopt;
    const std::string_view plain = text.substr(0, text.find('%'));
    decoded.append(run).append(plain);
    text.remove_prefix(plain.size());
  }
  return decoded;
}

Coded escape_units(std::string_view text) {
  std::string escaped;
  for (const std::uint32_t unit : units_of(text, Unit::utf16)) {
    escaped += value_of_digit(unit) < max_base || is_among(unit, "@*_+-./")
                   ? std::string{static_cast<char>(unit)}
               : unit > 0xFF ? std::format("%u{:04X}", unit)
                             : std::format("%{:02X}", unit);
  }
  return escaped;
}

/// A malformed escape stays as it is.
Coded unescape_units(std::string_view text) {
  const Units units = units_of(text, Unit::utf16);
  Units read;
  for (UnitsView rest = units; !rest.empty();) {
    UnitsView after = rest;
    std::optional<char32_t> unit;
    if (consume_unit(after, '%')) {
      const std::size_t digits = consume_unit(after, 'u') ? 4 : 2;
      unit = consume_hex(after, digits);
    }
    read += unit.value_or(rest.front());
    rest = unit ? after : rest.substr(1);
  }
  return joined_units(read);
}

/// A quote that is not escaped would end the string, and make code of the rest.
std::string check_quoted(const Case& item) {
  for (std::size_t at = 0; at < item.text.size(); at += item.text[at] == '\\' ? 2 : 1) {
    if (item.text[at] == '"')
      return "the text is the inside of a string, so write \\\" for a quote";
  }
  return check_strings(item);
}

std::vector<std::string> plain_texts() {
  std::vector<std::string> texts = table_strings();
  texts.append_range(as_strings(escaped_characters()));
  texts.append_range(as_strings(characters_of_each_category()));
  texts.append_range(surrogate_strings());
  return texts;
}

std::vector<std::string> quoted_texts() {
  std::vector<std::string> texts = escape_sequences();
  texts.append_range(as_strings(escaped_characters()));
  for (const std::string& text : surrogate_strings()) {
    const std::string quoted = quote_as_json(text).value_or("\"\"");
    texts.insert(texts.end(), {text, quoted.substr(1, quoted.size() - 2)});
  }
  for (const char* after : {"\n", "\r", "\r\n", "\n\r", "\u2028", "\u2029", "\u00E9", "\U0001F600"})
    texts.push_back(std::format("a\\{}b", after));
  texts.insert(texts.end(), {"\\uD83D\\uDE00", "\\uD83D\\u{DE00}", "\\uD83D\\n", "\\uD83D\\u0041"});
  return texts;
}

std::string percent_coded(std::string_view bytes) {
  std::string text;
  for (const char& byte : bytes) text += "%" + format_hex({&byte, 1});
  return text;
}

std::vector<std::string> percent_texts() {
  std::vector<std::string> texts = {"%",    "%4",    "%4g",    "%g4",   "%%41",
                                    "%+4",  "% 4",   "%u0041", "%2541", "%C3\u00A9",
                                    "%C3%", "%C3A9", "a+b",    "%C3%A"};
  texts.append_range(damaged_texts(std::vector<std::string>{"%uD83D%ude00", "%F0%9F%98%80"}));
  std::vector<std::string> sources = malformed_utf8();
  sources.append_range(as_strings(escaped_characters()));
  for (const std::string& bytes : sources)
    texts.insert(texts.end(), {percent_coded(bytes), "a" + to_lower(percent_coded(bytes)) + "0"});
  texts.append_range(table_strings());
  texts.append_range(surrogate_strings());
  return texts;
}

void draw_quoted(std::uint64_t /*index*/, Random& random, Case& item) {
  static const std::vector<std::string> pieces = quoted_texts();
  do {
    item.text.clear();
    for (int left = random.between(1, 3); left > 0; --left) {
      const auto unit = static_cast<std::uint32_t>(draw_categorised_character(random));
      item.text += random.one_in(2) ? random.pick(pieces)
                   : unit > 0xFFFF  ? std::format("\\u{{{:x}}}", unit)
                                    : std::format("\\u{:04X}", unit);
    }
  } while (!check_quoted(item).empty());
}

/// Any text or bytes with most bytes escaped, and now and then cut short.
std::vector<Generator> percent_generators() {
  std::vector<Generator> generators = plain_generators();
  generators.append_range(byte_generators());
  for (Generator& generator : generators) {
    generator.draw = [draw = generator.draw](std::uint64_t index, Random& random, Case& item) {
      draw(index, random, item);
      std::string coded;
      for (const char& byte : item.text)
        coded +=
            (byte & 0x80) == 0 && random.one_in(2) ? std::string{byte} : percent_coded({&byte, 1});
      if (random.one_in(8)) coded.resize(random.below(coded.size() + 1));
      item.text = random.one_in(4) ? to_lower(coded) : coded;
    };
  }
  return generators;
}

/// Two texts differ only in their escapes if `decode` reads them alike.
Rules escape_rules(Coder decode) {
  const auto classify = [decode](const Comparison& comparison) -> std::optional<Kind> {
    const auto& [item, expected, actual] = comparison;
    if (expected.form != Result::Form::text || actual.form != Result::Form::text)
      return std::nullopt;
    return decode != nullptr && decode(actual.text) == decode(expected.text) ? Kind::escape
                                                                             : Kind::wrong_value;
  };
  return {.promise = Promise::none, .classify = classify};
}

Coded unquote_whole_json(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::nullopt;
  return unquote<true>(text.substr(1, text.size() - 2));
}

bool leaves_lone_surrogates(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (is_utf8(item.text)) return same_answer(expected, actual);
  return !is_utf8(actual.text) && unquote_whole_json(actual.text) == item.text;
}

struct CoderSurface {
  const char* name;
  Coder coder;
  Coder inverse;  ///< for one that writes escapes
  const char* error;
  std::vector<std::string> (*texts)();
};

SurfaceHooks coder_hooks(const CoderSurface& parts) {
  const auto model = [parts](const Case& item, Version, Result& out) {
    const Coded coded = parts.coder(item.text);
    coded ? out.set(Result::Form::text, *coded) : out.set_error(parts.error);
  };
  return {
      model, [parts](Conversion& conversion) {
        Surface& surface = conversion.surface;
        const bool is_quoted = parts.texts == quoted_texts;
        surface.check = is_quoted ? check_quoted : check_strings;
        surface.case_rules = {text_rule(parts.texts)};
        surface.generators =
            parts.texts == percent_texts ? percent_generators() : plain_generators();
        if (is_quoted) surface.generators = {{"escapes", draw_quoted}};
        conversion.rules = escape_rules(parts.inverse);
        if (parts.coder != quote_as_json) return;
        conversion.rules.causes = {{.text = "leaves lone surrogates unescaped, as before ES2019",
                                    .predicts = leaves_lone_surrogates,
                                    .holds_everywhere = true}};
      }};
}

}  // namespace

void add_escape_hooks(Hooks& hooks) {
  const CoderSurface surfaces[] = {
      {"str.stringify", quote_as_json, unquote_whole_json, "", plain_texts},
      {"str.json", unquote<true>, nullptr, "SyntaxError", quoted_texts},
      {"str.literal", unquote<false>, nullptr, "SyntaxError", quoted_texts},
      {"str.encodeuri", encode_uri<false>, decode_uri<true>, "URIError", plain_texts},
      {"str.encodeuricomponent", encode_uri<true>, decode_uri<true>, "URIError", plain_texts},
      {"str.decodeuri", decode_uri<false>, nullptr, "URIError", percent_texts},
      {"str.decodeuricomponent", decode_uri<true>, nullptr, "URIError", percent_texts},
      {"str.escape", escape_units, unescape_units, "", plain_texts},
      {"str.unescape", unescape_units, nullptr, "", percent_texts}};
  for (const CoderSurface& parts : surfaces) hooks.surfaces[parts.name] = coder_hooks(parts);
}

}  // namespace reprdiff::js
