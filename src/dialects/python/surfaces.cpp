#include "dialects/python/surfaces.hpp"

#include <utility>

#include "dialects/python/printing.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {

NumericLocale locale_of(const Case& item) {
  return is_on_route(item, "locale") ? NumericLocale{',', '.'} : NumericLocale();
}

bool has_constants(const Case& item) {
  return (item.surface->compiled_routes >> item.route & 1) != 0;
}

bool is_refused(const Case& item) {
  constexpr Version widely_followed{3, 11};
  thread_local Result answer;
  item.surface->reference(item, widely_followed, answer);
  return answer.form == Result::Form::error;
}

bool is_accepted_if_constant(const Case& item) {
  if (!has_constants(item)) return true;
  const bool is_long_literal =
      item.surface->input == Medium::integer && item.text.size() > max_integer_digits;
  return !is_long_literal && !is_refused(item);
}

Cause modelled_cause(std::string text, std::function<void(const Case&, Result&)> faulty) {
  const auto predicts = [faulty = std::move(faulty)](const Comparison& comparison) {
    const auto& [item, expected, actual] = comparison;
    thread_local Result right;
    thread_local Result predicted;
    item.surface->reference(item, {}, right);
    faulty(item, predicted);
    return same_answer(same_answer(predicted, right) ? expected : predicted, actual);
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

Cause only_ascii_cause() {
  return modelled_cause("refuses digits and spaces past ASCII", [](const Case& item, Result& out) {
    item.surface->reference(item, {}, out);
    if (count_code_points(item.text) != item.text.size()) out.set_error("ValueError");
  });
}

}  // namespace reprdiff::python
