#include "dialects/python/strings/causes.hpp"

#include "dialects/python/strings/models.hpp"
#include "judge/strings/loop.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python::strings {
namespace {

bool gives_first_byte(const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  return expected.form == Result::Form::text && actual.text == expected.text.substr(0, 1);
}

bool pads_with_first_byte(StringModel model, const Comparison& comparison) {
  if (!has_args(comparison.item, "is")) return false;
  Case item = comparison.item;
  item.args[1] = item.text_arg(1).substr(0, 1);
  Result predicted;
  model(item, {Unit::code_point, Unit::code_point}, predicted);
  return same_answer(predicted, comparison.actual);
}

bool runs_past_the_end(const Comparison& comparison) {
  const std::string& text = comparison.item.text;
  return comparison.actual.text == index_error && count_code_points(text) < text.size();
}

}  // namespace

std::vector<Cause> leftover_byte_causes(StringModel model) {
  if (model == model_index) return {{"gives only the character's first byte", gives_first_byte}};
  if (model == model_loop) return {{"len and indexing use different units", runs_past_the_end}};
  if (model != model_ljust && model != model_rjust && model != model_center) return {};
  return {{"pads with the fill's first byte", std::bind_front(pads_with_first_byte, model)}};
}

}  // namespace reprdiff::python::strings
