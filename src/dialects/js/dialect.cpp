#include "dialects/js/generators.hpp"
#include "dialects/js/printing.hpp"
#include "dialects/js/reading.hpp"
#include "dialects/js/rules.hpp"
#include "manifest/hooks.hpp"

namespace reprdiff::js {
namespace {

SurfaceHooks method_hooks(Method method, Reference model) {
  return {std::move(model), [method](Conversion& conversion) {
            conversion.surface.draw_args = draw_digits(method);
            conversion.rules = method_rules(method);
          }};
}

SurfaceHooks function_hooks(Scanner scan) {
  return {model_reading(scan), [scan](Conversion& conversion) {
            conversion.surface.check = check_text;
            conversion.surface.spell = spell_text;
            conversion.surface.generators = text_generators();
            conversion.rules = reading_rules(scan);
          }};
}

/// Whether some edition since the third refuses the literal, so that it may stop a script.
bool is_risky_literal(const Case& item) {
  Numeral numeral;
  scan_literal(item.text, numeral);
  const bool has_prefix = item.text.size() > 1 && item.text[0] == '0' &&
                          !std::string_view(".eExX").contains(item.text[1]);
  return numeral.form == Numeral::Form::syntax_error || has_prefix || item.text.contains('_');
}

SurfaceHooks literal_hooks() {
  return {.reference = model_reading(scan_literal),
          .complete =
              [](Conversion& conversion) {
                conversion.surface.check = check_literal;
                conversion.surface.spell = spell_literal;
                conversion.surface.generators = literal_generators();
                conversion.rules = reading_rules(scan_literal);
              },
          .goes_alone = is_risky_literal};
}

}  // namespace

std::vector<Dialect> dialects() {
  Hooks hooks;
  hooks.surfaces = {
      {"tostring",
       {model_to_string, [](Conversion& conversion) { conversion.rules = to_string_rules(); }}},
      {"tofixed", method_hooks(Method::to_fixed, model_to_fixed)},
      {"toprecision", method_hooks(Method::to_precision, model_to_precision)},
      {"toexponential", method_hooks(Method::to_exponential, model_to_exponential)},
      {"number", function_hooks(scan_number)},
      {"parsefloat", function_hooks(scan_parse_float)},
      {"literal", literal_hooks()}};
  return {make_dialect(built_in_manifest("js"), std::move(hooks))};
}

}  // namespace reprdiff::js
