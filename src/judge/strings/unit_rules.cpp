#include "judge/strings/unit_rules.hpp"

#include <algorithm>
#include <format>
#include <span>

#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

/// Part of a character may come out as it is, be replaced on the way, or stop the encoder.
bool is_outcome_of(const Result& predicted, Unit unit, const Result& actual) {
  if (same_answer(predicted, actual)) return true;
  if (is_utf8(predicted.text)) return false;
  if (actual.form == Form::error) return actual.text.starts_with("Unicode");
  return actual.text == replace_broken_units(predicted.text, unit, "?") ||
         actual.text == replace_broken_units(predicted.text, unit, "\uFFFD");
}

/// Never where the unit makes no difference, as in ASCII.
bool counting_predicts(const StringSemantics& semantics, Counting counting,
                       const Comparison& comparison) {
  using enum Counting::WideFill;
  const Unit native = semantics.native_unit(comparison.item.type);
  if (counting.index == native && counting.find == native) return false;
  thread_local Result predicted;
  return std::ranges::any_of(std::array{repeated, refused, first_unit}, [&](auto wide_fill) {
    semantics.model(comparison.item, {counting.index, counting.find, wide_fill}, predicted);
    return !same_answer(predicted, comparison.expected) &&
           is_outcome_of(predicted, counting.index, comparison.actual);
  });
}

Cause counting_cause(const StringSemantics& semantics, Unit unit) {
  return {.text = std::format("counts {}", name_of(unit)),
          .predicts =
              [=](const Comparison& comparison) {
                return counting_predicts(semantics, {unit, unit}, comparison);
              },
          .show = [=](const Comparison& comparison) -> std::string {
            const Case& item = comparison.item;
            const Unit native = semantics.native_unit(item.type);
            const int counted = count_units(item.text, unit);
            const int wanted = count_units(item.text, native);
            if (counted == wanted) return "";
            return std::format("its length is {} in {}, and {} in {}", counted, name_of(unit),
                               wanted, name_of(native));
          }};
}

Cause mixed_units_cause(const StringSemantics& semantics, Counting counting) {
  return {.text = "find and indexing use different units",
          .predicts =
              [=](const Comparison& comparison) {
                return counting_predicts(semantics, counting, comparison);
              },
          .show =
              [=](const Comparison&) {
                return std::format("find counts {}, and indexing counts {}", name_of(counting.find),
                                   name_of(counting.index));
              }};
}

std::vector<Cause> unit_causes(const StringSemantics& semantics) {
  std::vector<Cause> causes;
  for (const Unit index : all_units) {
    for (const Unit find : all_units) {
      if (find == index) {
        causes.push_back(counting_cause(semantics, index));
      } else if (semantics.indexes_by_find) {
        causes.push_back(mixed_units_cause(semantics, {index, find}));
      }
    }
  }
  return causes;
}

std::optional<Kind> classify_string(const StringSemantics& semantics, std::span<const Cause> causes,
                                    const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  const auto is_bounds_error = [&](const Result& result) {
    return result.form == Form::error && result.text == semantics.bounds_error;
  };
  if (actual.form == Form::error && !is_bounds_error(actual)) {
    return is_bounds_error(expected) ? std::optional(Kind::bounds) : std::nullopt;
  }
  if (std::ranges::any_of(causes, [&](const Cause& cause) { return cause.predicts(comparison); }))
    return Kind::wrong_unit;
  if (is_bounds_error(expected) || is_bounds_error(actual)) return Kind::bounds;
  if (expected.form == Form::error) return std::nullopt;
  if (semantics.tests_bounds != nullptr && semantics.tests_bounds(item)) return Kind::bounds;
  // Spaces are part of a string's value, so a difference in them is not mere layout.
  return Kind::other;
}

}  // namespace

Reference string_reference(const StringSemantics& semantics) {
  return [semantics](const Case& item, Version, Result& out) {
    const Unit unit = semantics.native_unit(item.type);
    semantics.model(item, {unit, unit}, out);
  };
}

Rules unit_rules(const StringSemantics& semantics) {
  const std::vector<Cause> causes = unit_causes(semantics);
  return {.promise = Promise::none,
          .classify =
              [=](const Comparison& comparison) {
                return classify_string(semantics, causes, comparison);
              },
          .causes = causes};
}

}  // namespace reprdiff
