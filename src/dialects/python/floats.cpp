#include "dialects/python/floats.hpp"

#include <algorithm>
#include <format>

#include "dialects/python/draws.hpp"
#include "dialects/python/printing.hpp"
#include "dialects/python/reading.hpp"
#include "dialects/python/repros.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

/// The calls for each route, best first.
using CallsByRoute = std::vector<std::vector<Call>>;

Conversion conversion_by(Surface surface, Rules rules, const CallsByRoute& calls) {
  surface.types = {Type::f64};
  surface.tables.emplace_back("tables/python/cases.jsonl");
  return {surface, std::move(rules),
          [surface, calls](const Implementation&, Type, int route) {
            return call_transports(surface, calls.at(route));
          },
          [calls](const Case& item, const Result& expected) {
            return call_repros(calls.at(item.route), item, expected);
          }};
}

std::vector<Args> text_args(std::initializer_list<const char*> texts) {
  std::vector<Args> all;
  for (const char* text : texts) all.push_back({text});
  return all;
}

/// A pattern or a spec. Only a spec's fill may be past ASCII, since CPython would read other
/// scripts' digits as a width.
std::string check_pattern(const Case& item, bool is_spec) {
  if (!has_args(item, "s")) return "\"args\" must be one string";
  std::string_view text = item.text_arg(0);
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }))
    return "the argument has a control character";
  if (text.size() > 200) return "the argument is longer than the limit of 200 bytes";
  for (std::size_t index = 0; !text.empty(); ++index) {
    if (consume_count(text) > max_precision)
      return std::format("a width or precision is past the limit of {}", max_precision);
    if (text.empty()) break;
    const bool is_fill = index == 0 && text.size() == item.text_arg(0).size();
    const std::optional<char32_t> code_point = consume_code_point(text);
    if (!code_point ||
        (is_spec && *code_point >= 0x80 && !(is_fill && text.find_first_of("<>=^") == 0))) {
      return "only the fill of a spec may be other than ASCII";
    }
  }
  return "";
}

std::string check_text(const Case& item) {
  return !item.args.empty()   ? "it takes no arguments"
         : is_utf8(item.text) ? ""
                              : "the text must be UTF-8";
}

Conversion repr_conversion() {
  return conversion_by(
      {.name = "python.repr",
       .summary = "repr(x), str(x) and print(x)",
       .routes = {"repr", "str", "print"},
       .reference = [](const Case& item, Version,
                       Result& out) { print_repr(as_double(item.bits), out); },
       .tables = {"tables/values.txt", "tables/python/repr.txt"},
       .routes_are_aliases = true},
      {.promise = Promise::shortest, .parser = "python.float"},
      {{{"repr(x)", "repr"},
        {.expression = "str(x)", .needs = "str", .limits = "repr() is missing, so str() stood in"}},
       {{"str(x)", "str"}},
       {{.expression = "print(x)", .is_statement = true}}});
}

Conversion percent_conversion() {
  return conversion_by(
      {.name = "python.percent",
       .summary = R"(pattern % x; args ["%.2f"])",
       .reference = [](const Case& item, Version,
                       Result& out) { print_percent(as_double(item.bits), item.text_arg(0), out); },
       .check = [](const Case& item) { return check_pattern(item, false); },
       .tables = {"tables/values.txt", "tables/python/rounding.txt"},
       .table_args =
           text_args({"%.2f", "%.0f", "%f", "%e", "%.16e", "%g", "%.17g", "%+09.1f", "%#G"}),
       .draw_args = draw_percent_args},
      {}, {{{"(s % x)"}}});
}

Conversion format_conversion() {
  return conversion_by({.name = "python.format",
                        .summary = R"(format(x, spec); args [">10.3"])",
                        .reference =
                            [](const Case& item, Version version, Result& out) {
                              print_formatted(as_double(item.bits), item.text_arg(0), version, out);
                            },
                        .follows_version = true,
                        .check = [](const Case& item) { return check_pattern(item, true); },
                        .tables = {"tables/values.txt", "tables/python/rounding.txt"},
                        .table_args = text_args({".3", "", ">10.3", ".2f", ".3e", "g", ",.2f",
                                                 ".1%", "*^+12.4g", "012,.1f"}),
                        .draw_args = draw_format_args},
                       {},
                       {{{"format(x, s)", "format"},
                         {.expression = "template.format(x)",
                          .limits = "format() is missing, so str.format stood in",
                          .before = R"(template = "{:" + s + "}")"}}});
}

Conversion round_conversion() {
  const auto decimals_of = [](const Case& item) {
    return item.args.empty() ? std::nullopt : std::optional(item.integer_arg(0));
  };
  return conversion_by(
      {.name = "python.round",
       .summary = "the repr of round(x) or round(x, n); args [] or [2]",
       .reference =
           [=](const Case& item, Version, Result& out) {
             print_rounded(as_double(item.bits), decimals_of(item), out);
           },
       .check =
           [](const Case& item) {
             return item.args.empty() || has_args(item, "i")
                        ? ""
                        : "\"args\" must be empty or one integer";
           },
       .tables = {"tables/values.txt", "tables/python/rounding.txt"},
       .table_args = {{2}, {}, {0}, {1}, {-1}, {15}},
       .draw_args = draw_round_args},
      {.place =
           [=](const Case& item) { return -std::clamp(decimals_of(item).value_or(0), -400, 400); }},
      {{{.expression = "round(x, int(s))", .gives_float = true, .without_text = "str(round(x))"}}});
}

Conversion hex_conversion() {
  return conversion_by({.name = "python.hex",
                        .summary = "x.hex()",
                        .reference = [](const Case& item, Version,
                                        Result& out) { print_hex(as_double(item.bits), out); },
                        .tables = {"tables/values.txt", "tables/python/rounding.txt"}},
                       {}, {{{"x.hex()", "float.hex"}}});
}

Surface reading_surface(const char* name, const char* summary,
                        void (*read)(std::string_view, Result&),
                        void (*draw_spelling)(std::uint64_t, Random&, Case&)) {
  return {.name = name,
          .summary = summary,
          .input = Medium::text,
          .output = Medium::bits,
          .reference = [read](const Case& item, Version, Result& out) { read(item.text, out); },
          .check = check_text,
          .tables = {"tables/texts.txt", "tables/python/reading.txt"},
          .generators = {{"spellings", draw_spelling}}};
}

Conversion float_conversion() {
  Surface surface = reading_surface("python.float", "float(text)", read_float, draw_float_spelling);
  surface.tables.emplace_back("tables/python/spellings.txt");
  return conversion_by(surface, {}, {{{.expression = "float(s)", .gives_float = true}}});
}

Conversion fromhex_conversion() {
  Surface surface =
      reading_surface("python.fromhex", "float.fromhex(text)", read_hex, draw_hex_spelling);
  surface.tables.emplace_back("tables/python/spellings.txt");
  surface.spell = spell_as_hex;
  const auto with_hex_prefix = [](const Case&, const std::string& text) {
    std::string_view digits = trim(text);
    const bool negative = consume_sign(digits);
    consume_ignoring_case(digits, "0x");
    return (negative ? "-0x" : "0x") + std::string(digits);
  };
  return conversion_by(
      surface, {.plain_number = with_hex_prefix},
      {{{.expression = "float.fromhex(s)", .needs = "float.fromhex", .gives_float = true}}});
}

Conversion literal_conversion() {
  Surface surface = reading_surface("python.literal", "a float literal in source code",
                                    read_literal, draw_literal_spelling);
  surface.spell = spell_as_literal;
  surface.check = [](const Case& item) {
    return is_literal_token(item.text) ? check_text(item)
                                       : "the text must be one number with a point or an exponent";
  };
  const auto without_underscores = [](const Case&, const std::string& text) {
    return fill_in(text, {{"_", ""}});
  };
  Conversion conversion =
      conversion_by(surface, {.plain_number = without_underscores, .parser = "python.float"},
                    {{{.expression = "eval(s)", .gives_float = true}}});
  // CPython's eval is its lexer. A subject's may be another, so its literals go in the source.
  conversion.transports = [by_eval = conversion.transports](const Implementation& implementation,
                                                            Type type, int route) {
    return implementation.is_oracle ? by_eval(implementation, type, route)
                                    : literal_transports(!implementation.compile.empty());
  };
  conversion.repros = [](const Case& item, const Result& expected) {
    // A bad literal in the source would stop the program before it could print the error.
    const bool is_refused = expected.form == Result::Form::error;
    return call_repros({{.expression = is_refused ? "eval(s)" : item.text, .gives_float = true}},
                       item, expected);
  };
  return conversion;
}

}  // namespace

std::vector<Conversion> float_conversions() {
  return {repr_conversion(), percent_conversion(), format_conversion(),  round_conversion(),
          hex_conversion(),  float_conversion(),   fromhex_conversion(), literal_conversion()};
}

}  // namespace reprdiff::python
