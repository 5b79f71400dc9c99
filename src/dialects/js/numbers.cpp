#include "dialects/js/numbers.hpp"

#include <cmath>
#include <cstdint>
#include <optional>

#include "cases/characters.hpp"
#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "cases/integers.hpp"
#include "dialects/js/conformance.hpp"
#include "dialects/js/generators.hpp"
#include "dialects/js/printing.hpp"
#include "dialects/js/reading.hpp"
#include "dialects/js/rules.hpp"

namespace reprdiff::js {
namespace {

/// Without eval, each literal that is refused takes a run of its own.
constexpr int most_refused_literals = 60;

void model_on_route(const Case& item, Version version, Result& out) {
  if (!std::isfinite(as_double(item.bits)) && item.surface->routes[item.route] == "json")
    return out.set(Result::Form::text, "null");
  model_to_string(item, version, out);
}

SurfaceHooks to_string_hooks() {
  return {model_on_route, [](Conversion& conversion) {
            conversion.rules = to_string_rules();
            conversion.surface.case_rules.push_back(
                argument_rule([](Type) { return std::vector<Args>(1); }));
            add_hard_cases(conversion.surface);
          }};
}

/// Each count of digits, and those just out of range.
std::vector<Args> all_digit_counts(Type /*type*/) {
  std::vector<Args> all(1);
  for (std::int64_t count = -1; count <= max_digits + 1; ++count) all.push_back({count});
  return all;
}

SurfaceHooks method_hooks(Method method, Reference model) {
  const auto rounding_args = [method](int digits, int decimals) -> std::optional<Args> {
    const std::int64_t count = method == Method::to_fixed       ? decimals
                               : method == Method::to_precision ? digits
                                                                : digits - 1;
    if (count < 0 || count > max_digits) return std::nullopt;
    return Args{count};
  };
  return {std::move(model), [=](Conversion& conversion) {
            Surface& surface = conversion.surface;
            conversion.rules = method_rules(method);
            surface.draw_args = draw_digits(method);
            surface.case_rules = {argument_rule(all_digit_counts), carrying_tie_rule([](int count) {
                                    return std::vector<Args>{{std::int64_t{count}}};
                                  })};
            add_hard_cases(surface, {.args = rounding_args});
          }};
}

/// The grammars of floats and integers, each kind of space, and integers that are hard to round.
std::vector<std::string> numeral_texts() {
  std::vector<std::string> texts = float_grammar_texts();
  texts.append_range(integer_grammar_texts());
  texts.append_range(damaged_texts(std::vector<std::string>{"-Infinity", "1_0.0_1e1_0", "0x1_F"}));
  for (const std::string& space : as_strings(space_characters()))
    texts.insert(texts.end(), {space + "1.5", "1.5" + space, space});
  for (const Integer& value : integers_hard_for(formats::f64)) {
    if (value > 0) texts.insert(texts.end(), {value.get_str(), "0x" + value.get_str(16)});
  }
  for (const Integer& value : word_edge_integers()) {
    texts.push_back(value.get_str());
    if (value < 0) continue;
    texts.insert(texts.end(), {"0x" + value.get_str(16), "0o" + value.get_str(8),
                               "0b" + value.get_str(2), "0" + value.get_str(8)});
  }
  return texts;
}

/// Whether some edition since the third refuses the literal, so that it may stop a script.
bool is_risky_literal(const Case& item) {
  Numeral numeral;
  scan_literal(item.text, numeral);
  const bool has_prefix = item.text.size() > 1 && item.text[0] == '0' &&
                          !std::string_view(".eExX").contains(item.text[1]);
  return numeral.form == Numeral::Form::syntax_error || has_prefix || item.text.contains('_');
}

SurfaceHooks reading_hooks(Scanner scan) {
  const bool is_literal = scan == scan_literal;
  const auto complete = [=](Conversion& conversion) {
    Surface& surface = conversion.surface;
    conversion.rules = reading_rules(scan);
    surface.check = is_literal ? check_literal : scan == scan_json ? check_json : check_text;
    surface.spell = is_literal ? spell_literal : spell_text;
    surface.generators = is_literal ? literal_generators() : text_generators();
    surface.case_rules = {
        is_literal ? text_rule(numeral_texts, most_refused_literals) : text_rule(numeral_texts),
        hard_text_rule()};
    add_hard_cases(surface);
  };
  return {.reference = model_reading(scan),
          .complete = complete,
          .goes_alone = is_literal ? is_risky_literal : nullptr};
}

/// Each shape of literal, whole and cut short, before each thing that may follow it.
void add_token_ends(Case item, const std::function<void(const Case&)>& add) {
  const std::vector<std::string> shapes = {"0",    "12.5e+3", "1.E-2", ".5e1", "0.0",   "0x1e",
                                           "0XEE", "0o17",    "0b11",  "017",  "089.5", "1_0.2_5"};
  for (const std::string& text : damaged_texts(shapes, {{}, {}, {}})) {
    item.text = text;
    for (const Args& args : item.surface->table_args) {
      item.args = args;
      add(item);
    }
  }
}

SurfaceHooks token_hooks() {
  return {model_token_end, [](Conversion& conversion) {
            Surface& surface = conversion.surface;
            conversion.rules.classify = classify_refusal;
            conversion.rules.tolerates = [](const Comparison& comparison) {
              return comparison.expected.form == Result::Form::bits &&
                     comparison.item.text_arg(0).ends_with("()") &&
                     conforms_as_reading(scan_literal)(comparison);
            };
            surface.check = check_literal;
            surface.generators = literal_generators();
            surface.only_own_generators = true;
            surface.case_rules = {add_token_ends};
          }};
}

}  // namespace

void add_number_hooks(Hooks& hooks) {
  hooks.surfaces.insert(
      {{"tostring", to_string_hooks()},
       {"tofixed", method_hooks(Method::to_fixed, model_to_fixed)},
       {"toprecision", method_hooks(Method::to_precision, model_to_precision)},
       {"toexponential", method_hooks(Method::to_exponential, model_to_exponential)},
       {"number", reading_hooks(scan_number)},
       {"parsefloat", reading_hooks(scan_parse_float)},
       {"json", reading_hooks(scan_json)},
       {"literal", reading_hooks(scan_literal)},
       {"token", token_hooks()}});
}

}  // namespace reprdiff::js
