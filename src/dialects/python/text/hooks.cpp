#include <algorithm>
#include <format>
#include <ranges>

#include "cases/characters.hpp"
#include "cases/common_rules.hpp"
#include "dialects/python/characters.hpp"
#include "dialects/python/surfaces.hpp"
#include "dialects/python/text/quoting.hpp"
#include "dialects/python/text/tables.hpp"
#include "judge/strings/samples.hpp"
#include "judge/strings/units.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

/// Each costs a run of its own, and a build if the subject has a compiler.
constexpr int most_refused_bodies = 8;

/// Each mix of the two quotes, a backslash and a letter, and long runs.
std::vector<std::string> texts_with_quotes() {
  std::vector<std::string> texts = {"", std::string(300, '\''), std::string(300, '\x01')};
  const std::vector<std::string> parts = {"", "'", "\"", "\\", "a", "\n"};
  for (const auto& [a, b, c] : std::views::cartesian_product(parts, parts, parts))
    texts.push_back(a + b + c);
  return texts;
}

std::vector<std::string> texts_of_each_character() {
  std::vector<std::string> texts = as_strings(escaped_characters());
  texts.append_range(as_strings(characters_of_each_category()));
  texts.append_range(as_strings(space_characters()));
  texts.append_range(surrogate_strings());
  // The widest character decides how a string is stored, and so which code quotes it.
  for (const char* wide : {"é", "€", "😀"}) {
    for (const char* escaped : {"'", "\\", "\n", "\x7F", "\u00A0", "\u200B"})
      texts.push_back(std::format("{0}{1}0{0}", wide, escaped));
  }
  return texts;
}

std::vector<std::string> texts_of_each_byte() {
  std::vector<std::string> texts = {"é€😀"};
  for (int byte = 0; byte < 256; ++byte) texts.push_back({static_cast<char>(byte), '0'});
  return texts;
}

SurfaceHooks quoting_hooks(Quoting quoting) {
  const auto quoted = [](Quoting how) {
    return
        [how](const Case& item, Result& out) { append_quoted(out.start_text(), item.text, how); };
  };
  const auto reference = [=](const Case& item, Version version, Result& out) {
    Quoting how = quoting;
    if (how.unicode) how.unicode = unicode_of(version);
    quoted(how)(item, out);
  };
  const auto complete = [=](Conversion& conversion) {
    const auto add_cause = [&](const char* text, bool Quoting::* fault) {
      Quoting faulty = quoting;
      faulty.*fault = true;
      conversion.rules.causes.push_back(modelled_cause(text, quoted(faulty)));
    };
    classify_texts_as(Kind::escape, conversion.rules);
    if (quoting.unicode) {
      conversion.rules.causes = {modelled_cause("escapes every character past ASCII", quoted({}))};
    }
    add_cause("always quotes with single quotes", &Quoting::prefers_single_quotes);
    add_cause("escapes no character past ASCII", &Quoting::escapes_only_ascii);
    if (!quoting.is_bytes && !quoting.unicode)
      add_cause("escapes the bytes of UTF-8, not the characters", &Quoting::escapes_utf8);

    Surface& surface = conversion.surface;
    surface.follows_version = quoting.unicode.has_value();
    surface.check = fault_in_any_text;
    surface.case_rules = {
        crossed_text_rule(texts_with_quotes),
        crossed_text_rule(quoting.is_bytes ? texts_of_each_byte : texts_of_each_character)};
    surface.generators = quoting.is_bytes ? byte_generators() : character_generators(true);
  };
  return {.reference = reference, .complete = complete};
}

LiteralSyntax syntax_of(const Case& item) {
  return {.is_bytes = item.type == Type::bytes,
          .is_raw = item.args == Args{"r"},
          .quote = item.args == Args{"single"} ? '\'' : '"'};
}

void read_quoted(const Case& item, const LiteralSyntax& syntax, Result& out) {
  const std::optional<std::string> value = read_literal_body(item.text, syntax);
  return value ? out.set(Result::Form::text, *value) : out.set_error("SyntaxError");
}

/// Young compilers lack the prefix rb, so its few cases are built alone.
bool is_raw_bytes(const Case& item) { return item.type == Type::bytes && syntax_of(item).is_raw; }

std::string fault_in_body(const Case& item) {
  if (item.args == Args{"f"} && item.text.find_first_of("{}") != std::string::npos)
    return "the text of an f-string must have no braces";
  if (item.text.contains("'''")) return "the text must not have three quotes in a row";
  const std::string fault = fault_in_any_text(item);
  return fault.empty() ? fault_in_literal_body(item.text, syntax_of(item)) : fault;
}

std::vector<std::string> literal_bodies() {
  std::vector<std::string> bodies = escape_sequences();
  bodies.insert(bodies.end(), {"",
                               "'",
                               "#",
                               "é",
                               "\u00A0",
                               "\u2028",
                               "\uFEFF",
                               "😀",
                               "{}",
                               "%s",
                               "\\\\",
                               "\\08",
                               "\\1234",
                               "\\x414",
                               "\\N{LATIN SMALL LETTER A}",
                               "\\N{latin capital letter z}1",
                               "\\N{CJK UNIFIED IDEOGRAPH-20000}",
                               "\\N{}",
                               "\\N{LATIN",
                               std::string(300, 'a') + "\\n"});
  for (const char* quotes : {"\"", "\"\\'", "\\'\"", "'\\\"", "\\\"'", "\\\\\\'", "\\\\\\\""})
    bodies.emplace_back(quotes);
  // A lexer may take another path for bytes, which must be ASCII.
  for (const std::size_t at : std::views::iota(0UZ, bodies.size())) {
    if (bodies[at].starts_with('\\')) bodies.push_back("a" + bodies[at] + "z");
  }
  return bodies;
}

/// The plain form gets a few bodies that it should refuse, and the others none.
void add_literal_cases(Case item, const std::function<void(const Case&)>& add) {
  text_rule(literal_bodies, most_refused_bodies)(item, add);
  // An escape beside a wide character may spoil only the indexes, so these take each route.
  Case wide = item;
  for (int route = 1; route < route_count(*item.surface); ++route) {
    wide.route = route;
    for (const std::string& body : literal_bodies()) {
      wide.text = body;
      const bool is_wide = count_code_points(body) != body.size();
      if (is_wide && fault_in(wide).empty() && !is_refused(wide)) add(wide);
    }
  }
  for (const char* form : {"r", "single", "f", "triple"}) {
    item.args = {form};
    for (const std::string& body : literal_bodies()) {
      item.text = body;
      if (is_raw_bytes(item) && body != "\\n" && body != "\\x41" && body != "\\\"") continue;
      if (body.find_first_of("\\\"'") == 0 && fault_in(item).empty() && !is_refused(item))
        add(item);
    }
  }
}

/// Leaves out what should be refused, which would cost a run each. The table has it.
void draw_literal_body(std::uint64_t, Random& random, Case& item) {
  static const std::vector<std::string> escapes = escape_sequences();
  item.args.assign(random.one_in(4) ? 1 : 0, item.type == Type::bytes
                                                 ? "single"
                                                 : random.pick({"r", "single", "f", "triple"}));
  do {
    item.text.clear();
    for (int left = random.between(1, 4); left > 0; --left) {
      const char32_t character = draw_character(random);
      const unsigned byte = random.below(256);
      switch (random.below(6)) {
        case 0: append_utf8(item.text, character); break;
        case 1: append_hex_escape(item.text, character); break;
        case 2: item.text += std::format("\\{:o}", byte); break;
        case 3: append_hex_escape(item.text, byte); break;
        default: item.text += random.pick(escapes);
      }
    }
  } while (!fault_in_body(item).empty() || is_refused(item));
}

SurfaceHooks quoted_literal_hooks() {
  const auto complete = [](Conversion& conversion) {
    const auto add_cause = [&](const char* text, LiteralSyntax faults) {
      conversion.rules.causes.push_back(
          modelled_cause(text, [faults](const Case& item, Result& out) {
            LiteralSyntax syntax = faults;
            syntax.is_bytes = syntax_of(item).is_bytes;
            syntax.is_raw = syntax_of(item).is_raw;
            read_quoted(item, syntax, out);
          }));
    };
    classify_texts_as(Kind::escape, conversion.rules);
    add_cause("keeps \\N escapes as text", {.unknown_escapes = "N"});
    add_cause("keeps \\u, \\U and \\N escapes as text", {.unknown_escapes = "uUN"});
    add_cause("keeps octal escapes as text", {.unknown_escapes = "0"});
    add_cause("reads \\x and octal escapes as bytes of UTF-8", {.escapes_give_bytes = true});

    Surface& surface = conversion.surface;
    if (surface.output == Medium::text) surface.returns = Type::str;
    surface.check = fault_in_body;
    surface.case_rules = {add_literal_cases};
    surface.generators = {{"escapes", draw_literal_body, true}};
  };
  return {.reference = [](const Case& item, Version,
                          Result& out) { read_quoted(item, syntax_of(item), out); },
          .complete = complete,
          .goes_alone = [](const Case& item) { return is_raw_bytes(item) || is_refused(item); }};
}

struct Stripping {
  bool left;
  bool right;
  Unit unit = Unit::code_point;      ///< any other is a fault
  bool knows_only_c_spaces = false;  ///< a fault

  void operator()(const Case& item, Result& out) const {
    const Units units = units_of(item.text, unit);
    const Units listed = item.args.empty() ? Units() : units_of(item.text_arg(0), unit);
    const auto goes = [&](char32_t character) {
      if (!item.args.empty()) return listed.contains(character);
      return knows_only_c_spaces ? UnitsView(U" \t\n\v\f\r").contains(character)
                                 : is_space(character);
    };
    UnitsView kept = units;
    while (left && !kept.empty() && goes(kept.front())) kept.remove_prefix(1);
    while (right && !kept.empty() && goes(kept.back())) kept.remove_suffix(1);
    append_units(out.start_text(), kept, unit);
  }
};

std::vector<std::string> texts_with_spaces() {
  std::vector<std::string> texts = {" \t\r\n a \t\r\n ", "à", "\u0145", "\u2020"};
  for (const std::string& space : as_strings(space_characters()))
    texts.insert(texts.end(), {space, std::format("{0}a{0}b{0}{0}", space)});
  return texts;
}

/// Characters that share their first or last byte with others.
std::vector<std::string> texts_to_strip() {
  return {"éaé",    "èaè",   "©a©", "éèaèé", "😀😁a😁😀",
          "日旦日", "abcba", " a ", "a-zb-", std::string("\0a\0", 3)};
}

void draw_stripped_characters(Random& random, Case& item) {
  item.args.clear();
  if (random.one_in(2)) return;
  Units characters = units_of(item.text, Unit::code_point);
  std::erase_if(characters, [&](char32_t) { return random.one_in(2); });
  item.args.emplace_back(std::string());
  append_units(item.reset_text_arg(0), characters, Unit::code_point);
}

SurfaceHooks strip_hooks(bool left, bool right) {
  const auto complete = [=](Conversion& conversion) {
    classify_texts_as(Kind::other, conversion.rules);
    conversion.rules.causes = {
        modelled_cause("strips only the spaces of C",
                       Stripping{left, right, Unit::code_point, true}),
        modelled_cause("strips bytes, not characters", Stripping{left, right, Unit::byte, true})};
    Surface& surface = conversion.surface;
    surface.returns = Type::str;
    surface.check = fault_in_any_text;
    surface.draw_args = draw_stripped_characters;
    surface.case_rules = {
        crossed_text_rule(texts_with_spaces),
        crossed_text_rule(
            texts_to_strip,
            {{"é"}, {"èé"}, {"😀"}, {"日"}, {"ba"}, {"a-z"}, {""}, {std::string(1, '\0')}})};
    surface.generators = character_generators(true);
    surface.generators.append_range(string_generators());
  };
  return {.reference = [=](const Case& item, Version,
                           Result& out) { Stripping{left, right}(item, out); },
          .complete = complete};
}

}  // namespace

void add_text_hooks(Hooks& hooks) {
  hooks.surfaces.insert(
      {{"str.repr", quoting_hooks({.unicode = unicode_of({})})},
       {"str.ascii", quoting_hooks({})},
       {"bytes.repr", quoting_hooks({.is_bytes = true})},
       {"bytes.bytearray", quoting_hooks({.is_bytes = true, .is_bytearray = true})},
       {"str.literal", quoted_literal_hooks()},
       {"bytes.literal", quoted_literal_hooks()},
       {"str.strip", strip_hooks(true, true)},
       {"str.lstrip", strip_hooks(true, false)},
       {"str.rstrip", strip_hooks(false, true)}});
}

}  // namespace reprdiff::python
