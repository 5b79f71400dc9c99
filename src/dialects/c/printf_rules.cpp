#include "dialects/c/printf_rules.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "dialects/c/conformance.hpp"
#include "dialects/c/printf.hpp"
#include "judge/diagnose.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

std::string without_mark(const Case& /*item*/, const std::string& text) {
  return text.substr(0, text.find(" ["));
}

/// Whether the text is right but for its mark.
bool has_only_mark(const Comparison& seen) {
  return seen.actual.text.contains(" [") &&
         without_mark(seen.item, seen.actual.text) == seen.expected.text;
}

Cause marked_fault(std::string text, std::string_view mark) {
  return {std::move(text), [mark](const Comparison& seen) {
            return has_only_mark(seen) && seen.actual.text.contains(mark);
          }};
}

/// The fault of a subject that prints each case as it should have printed `changed(case)`.
Cause prints_another_case(std::string text, const Reference& model, const Rules& rules,
                          std::function<void(Case&)> change) {
  const auto predicts = [model, tolerates = rules.tolerates,
                         change = std::move(change)](const Comparison& seen) {
    Case other = seen.item;
    change(other);
    Result predicted;
    model(other, {}, predicted);
    // An answer that only makes use of a freedom shows no fault.
    if (!same_answer(seen.expected, seen.actual) && tolerates(seen)) return false;
    return same_answer(predicted, seen.actual) || tolerates({other, predicted, seen.actual});
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

void drop_flag(Case& item, char flag) {
  std::string format = item.text_arg(0);
  const auto flags_end = format.begin() + format.find_first_not_of("%-+ #0");
  format.erase(std::remove(format.begin(), flags_end, flag), flags_end);
  item.args = {format};
}

void narrow_to_double(Case& item) {
  item.bits = convert(formats::f64, convert(item.format(), item.bits, formats::f64), item.format());
}

/// Whether %a drops exactly half of its last place, with glibc's leading digit.
bool is_hex_tie(const Case& item) {
  const PrintfSpec spec = spec_of(item);
  const Unpacked value = unpack(item.format(), item.bits);
  const int dropped =
      ((item.format().precision - 1) / 4 - spec.precision.value_or(max_precision)) * 4;
  return to_lower(spec.conversion) == 'a' && value.category == Category::finite && dropped > 0 &&
         (value.significand & low_mask(dropped)) == Uint128{1} << (dropped - 1);
}

template <int steps>
void move_off_hex_tie(Case& item) {
  if (is_hex_tie(item)) item.bits = step_outward(item.format(), item.bits, steps);
}

bool rounds_hex_tie_otherwise(const Comparison& seen) {
  return is_hex_tie(seen.item) && std::ranges::any_of(std::array{1, -1}, [&](int steps) {
           Case beside = seen.item;
           beside.bits = step_outward(beside.format(), beside.bits, steps);
           return conforms_as_printf({beside, seen.expected, seen.actual});
         });
}

/// A subject's own choice of leading hex digit is no part of what it got wrong.
std::optional<Kind> classify_hex(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  if (actual.form != Result::Form::text || to_lower(spec_of(item).conversion) != 'a')
    return std::nullopt;
  const std::optional<std::string> field = allowed_field(item, actual.text);
  if (!field || *field == actual.text) return std::nullopt;
  if (rounds_hex_tie_otherwise(seen)) return Kind::tie;
  Result allowed;
  allowed.set(Result::Form::text, *field);
  return diagnose({.plain_number = without_mark}, {item, allowed, actual}).kind;
}

}  // namespace

void add_printf_faults(Rules& rules, const Reference& model) {
  rules.classify = [of_text = std::move(rules.classify)](const Comparison& seen) {
    return has_only_mark(seen) ? Kind::other : of_text(seen);
  };
  rules.causes.push_back(marked_fault("snprintf returns the wrong length", "[returned"));
  rules.causes.push_back(
      marked_fault("snprintf mishandles a buffer that is too short", "cut short]"));
  for (const char flag : std::string_view("#0+ -")) {
    rules.causes.push_back(prints_another_case(std::format("ignores the '{}' flag", flag), model,
                                               rules,
                                               [flag](Case& item) { drop_flag(item, flag); }));
  }
}

Rules float_printf_rules() {
  Rules rules{
      .tolerates = conforms_as_printf, .classify = classify_hex, .plain_number = without_mark};
  const auto add = [&](const char* text, void (*change)(Case&)) {
    rules.causes.push_back(prints_another_case(text, model_printf, rules, change));
  };
  add("narrows a long double to a double", narrow_to_double);
  add("rounds the ties of %a away from zero", move_off_hex_tie<1>);
  add("rounds the ties of %a toward zero", move_off_hex_tie<-1>);
  rules.causes.push_back(marked_fault("ignores the locale's decimal comma", "comma]"));
  add_printf_faults(rules, model_printf);
  return rules;
}

}  // namespace reprdiff::c
