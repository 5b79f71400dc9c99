#include <algorithm>
#include <cmath>
#include <format>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "dialects/python/characters.hpp"
#include "dialects/python/draws.hpp"
#include "dialects/python/patterns.hpp"
#include "dialects/python/printing.hpp"
#include "dialects/python/reading.hpp"
#include "dialects/python/surfaces.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

/// Each costs a run of its own, and a build if the subject has a compiler.
constexpr int most_refused_float_literals = 8;

std::string fault_in_number_text(const Case& item) {
  return is_utf8(item.text) ? "" : "the text must be UTF-8";
}

/// Hard cases and carrying ties, for arguments that are `lead`, a precision and one of `types`.
void add_rounding_cases(Surface& surface, std::string_view lead, const Choices& types) {
  surface.case_rules.push_back(carrying_tie_rule([=](int precision) {
    std::vector<Args> all;
    for (const std::string& type : types)
      all.push_back({std::format("{}{}{}", lead, precision, type)});
    return all;
  }));
  add_hard_cases(surface, {.args = [lead](int digits, int) -> std::optional<Args> {
                   return Args{std::format("{}{}e", lead, digits - 1)};
                 }});
}

SurfaceHooks repr_hooks() {
  return {.reference = [](const Case& item, Version,
                          Result& out) { print_repr(as_double(item.bits), out); },
          .complete = [](Conversion& conversion) { add_hard_cases(conversion.surface); }};
}

SurfaceHooks percent_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.check = fault_in_pattern;
    surface.draw_args = draw_percent_args;
    surface.case_rules = {argument_rule([](Type) { return covering_patterns("feEgGFds"); })};
    add_rounding_cases(surface, "%.", {"f", "e", "g"});
  };
  return {
      .reference = [](const Case& item, Version,
                      Result& out) { print_percent(as_double(item.bits), pattern_of(item), out); },
      .complete = complete,
      .fits_route = pattern_fits_route};
}

/// The one type that follows the locale, on every route.
void add_locale_cases(Case item, const std::function<void(const Case&)>& add) {
  for (int route = 0; route < route_count(*item.surface); ++route) {
    item.route = route;
    for (const char* spec : {"n", "012.8n"}) {
      item.args = {spec};
      for (const double value : {-0.5, 1234.5, 123456.0, 1.5e10}) {
        item.bits = bits_of(value);
        add(item);
      }
    }
  }
}

SurfaceHooks format_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.follows_version = true;
    surface.check = fault_in_spec;
    surface.draw_args = draw_format_args;
    surface.case_rules = {argument_rule([](Type) {
      return covering_specs(float_presentations, [](const std::string& spec) {
        return parse_format_spec(spec, {}).has_value();
      });
    })};
    surface.case_rules.emplace_back(add_locale_cases);
    add_rounding_cases(surface, ".", {"f", "e", "g", ""});
  };
  return {.reference =
              [](const Case& item, Version version, Result& out) {
                print_formatted(as_double(item.bits), item.text_arg(0), version, out,
                                locale_of(item));
              },
          .complete = complete,
          .fits_route = spec_fits_route};
}

std::optional<int> decimals_of(const Case& item) {
  return item.args.empty() ? std::nullopt : std::optional(item.integer_arg(0));
}

/// The float comes back as bits and is printed here, so that round() is not blamed for a faulty
/// repr.
SurfaceHooks round_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.output = Medium::text;
    surface.draw_args = draw_round_args;
    surface.case_rules = {carrying_tie_rule(
        [](int precision) { return std::vector<Args>{{precision}, {-precision}}; })};
    add_hard_cases(surface,
                   {.args = [](int, int decimals) { return std::optional(Args{decimals}); },
                    .most = [](Type) { return 15; }});
    conversion.rules.place = [](const Case& item) {
      return -std::clamp(decimals_of(item).value_or(0), -400, 400);
    };
  };
  const auto print_bits = [](const Case& item, Result& out) {
    if (out.form != Result::Form::bits) return;
    const double value = as_double(out.bits);
    print_repr(out.coarse ? std::copysign(value, as_double(item.bits)) : value, out);
  };
  return {
      .reference = [](const Case& item, Version,
                      Result& out) { print_rounded(as_double(item.bits), decimals_of(item), out); },
      .complete = complete,
      .fits_route = is_accepted_if_constant,
      .amend = print_bits};
}

/// Young probes read a text as a line.
std::vector<std::string> one_line_float_texts() {
  std::vector<std::string> texts = float_grammar_texts();
  std::erase_if(texts, [](const std::string& text) { return text.contains('\n'); });
  return texts;
}

SurfaceHooks float_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.follows_version = true;
    surface.check = fault_in_number_text;
    surface.generators = {{"spellings", draw_float_spelling}};
    surface.case_rules = {hard_text_rule(), text_rule(one_line_float_texts),
                          text_rule([] { return with_other_spaces_and_digits("17.5"); })};
    add_hard_cases(surface);
    conversion.rules.causes = {only_ascii_cause()};
  };
  return {.reference = [](const Case& item, Version version,
                          Result& out) { read_float(item.text, unicode_of(version), out); },
          .complete = complete,
          .fits_route = is_accepted_if_constant};
}

SurfaceHooks fromhex_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.check = fault_in_number_text;
    surface.spell = spell_as_hex;
    surface.generators = {{"spellings", draw_hex_spelling}};
    surface.case_rules = {text_rule(one_line_float_texts)};
    conversion.rules.plain_number = [](const Case&, const std::string& text) {
      std::string_view digits = trim(text);
      const bool negative = consume_sign(digits);
      consume_ignoring_case(digits, "0x");
      return (negative ? "-0x" : "0x") + std::string(digits);
    };
  };
  return {.reference = [](const Case& item, Version, Result& out) { read_hex(item.text, out); },
          .complete = complete};
}

SurfaceHooks float_literal_hooks() {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.check = [](const Case& item) {
      return is_literal_token(item.text)
                 ? ""
                 : "the text must be one number with a point or an exponent";
    };
    surface.spell = spell_as_literal;
    surface.generators = {{"spellings", draw_literal_spelling}};
    surface.case_rules = {hard_text_rule(),
                          text_rule(float_grammar_texts, most_refused_float_literals)};
    add_hard_cases(surface);
    conversion.rules.plain_number = [](const Case&, const std::string& text) {
      return fill_in(text, {{"_", ""}});
    };
  };
  return {.reference = [](const Case& item, Version, Result& out) { read_literal(item.text, out); },
          .complete = complete,
          .goes_alone = is_refused};
}

}  // namespace

void add_float_hooks(Hooks& hooks) {
  hooks.surfaces.insert({{"repr", repr_hooks()},
                         {"percent", percent_hooks()},
                         {"format", format_hooks()},
                         {"round", round_hooks()},
                         {"hex",
                          {.reference = [](const Case& item, Version,
                                           Result& out) { print_hex(as_double(item.bits), out); }}},
                         {"float", float_hooks()},
                         {"fromhex", fromhex_hooks()},
                         {"literal", float_literal_hooks()}});
}

}  // namespace reprdiff::python
