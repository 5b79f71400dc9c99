#include "dialects/c/reading_rules.hpp"

#include "cases/routes.hpp"
#include "dialects/c/conformance.hpp"
#include "dialects/c/literal.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/reading_status.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

using NumberIn = std::function<std::string(const Case&)>;

Cause stops_at_other_forms(const NumberIn& number_in) {
  return {"does not read hex floats, inf or nan", [number_in](const Comparison& seen) {
            const auto& [item, expected, actual] = seen;
            const Numeral::Form form = scan_numeral(number_in(item)).form;
            return form != Numeral::Form::decimal && form != Numeral::Form::none &&
                   (actual.form == Result::Form::error ||
                    status_of(item, actual).end <= item.text.find_first_of("xXiInN"));
          }};
}

Cause reads_as_double(const NumberIn& number_in) {
  return {"reads a long double as a double", [number_in](const Comparison& seen) {
            const auto& [item, expected, actual] = seen;
            const Bits read = nearest_value(formats::f64, scan_numeral(number_in(item)));
            return item.type == Type::f80 && actual.form == Result::Form::bits &&
                   actual.bits == convert(formats::f64, read, item.format());
          }};
}

/// On the route "comma" the probe swaps points and commas before the call.
Cause ignores_the_locale(const Reference& model) {
  return {"ignores the locale's decimal comma", [model](const Comparison& seen) {
            Case other = seen.item;
            other.text = fill_in(other.text, {{".", ","}, {",", "."}});
            Result predicted;
            model(other, {}, predicted);
            return is_on_route(other, "comma") && same_answer(predicted, seen.actual);
          }};
}

}  // namespace

Rules float_reading_rules(const Reference& model,
                          const std::function<std::string_view(const Case&)>& number_in) {
  const NumberIn number = [number_in](const Case& item) {
    const std::string_view text = number_in ? number_in(item) : item.text;
    return std::string(trim(text.substr(0, scan_numeral(text).end)));
  };
  Rules rules{
      .plain_number = [number](const Case& item, const std::string&) { return number(item); },
      .causes = {stops_at_other_forms(number), reads_as_double(number), ignores_the_locale(model)}};
  add_status_faults(rules);
  return rules;
}

Rules literal_rules() {
  const NumberIn number = [](const Case& item) { return without_separators(item.text); };
  return {.tolerates = conforms_as_literal,
          .plain_number = [number](const Case& item, const std::string&) { return number(item); },
          .causes = {reads_as_double(number)},
          .parser = "c.strtod"};
}

}  // namespace reprdiff::c
