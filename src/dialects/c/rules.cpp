#include "dialects/c/rules.hpp"

#include <algorithm>

#include "dialects/c/conformance.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/printf.hpp"
#include "dialects/c/probes.hpp"
#include "dialects/c/strtod.hpp"
#include "judge/diagnose.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

Bits through_double(const Case& item, Bits bits) {
  return convert(formats::f64, convert(item.format(), bits, formats::f64), item.format());
}

std::string without_length_mark(const Case& /*item*/, const std::string& text) {
  return text.substr(0, text.find(wrong_length_mark));
}

/// Whether the subject would have been right to print so for another value and format.
bool prints_as(const Comparison& comparison, Bits bits, const std::string& format) {
  Case other = comparison.item;
  other.bits = bits;
  other.args = {format};
  Result predicted;
  model_printf(other, {}, predicted);
  return !conforms_as_printf(comparison) &&
         (same_answer(predicted, comparison.actual) ||
          conforms_as_printf({other, predicted, comparison.actual}));
}

bool has_only_wrong_length(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return actual.text.contains(wrong_length_mark) &&
         without_length_mark(item, actual.text) == expected.text;
}

/// A subject's own choice of leading hex digit is no part of what it got wrong.
std::optional<Kind> classify_printf(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (has_only_wrong_length(comparison)) return Kind::other;
  if (actual.form != Result::Form::text || to_lower(spec_of(item).conversion) != 'a')
    return std::nullopt;
  const std::optional<std::string> field = allowed_field(item, actual.text);
  if (!field || *field == actual.text) return std::nullopt;
  Result allowed;
  allowed.set(Result::Form::text, *field);
  return diagnose({.plain_number = without_length_mark}, {item, allowed, actual}).kind;
}

Cause ignores_flag(char flag) {
  return {std::string("ignores the '") + flag + "' flag", [flag](const Comparison& comparison) {
            std::string format = comparison.item.text_arg(0);
            const auto flags_end = format.begin() + format.find_first_not_of("%-+ #0");
            format.erase(std::remove(format.begin(), flags_end, flag), flags_end);
            return prints_as(comparison, comparison.item.bits, format);
          }};
}

/// Where strtod stopped says more than the value that it then gave.
std::optional<Kind> classify_strtod(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (actual.form != Result::Form::bits) return std::nullopt;
  const std::size_t expected_end = status_of(item, expected).end;
  const std::size_t actual_end = status_of(item, actual).end;
  if (actual_end != expected_end) return actual_end < expected_end ? Kind::refused : Kind::accepted;
  return actual.bits == expected.bits ? std::optional(Kind::other) : std::nullopt;
}

std::string numeral_alone(const Case& /*item*/, const std::string& text) {
  return std::string(trim(std::string_view(text).substr(0, scan_numeral(text).end)));
}

bool stops_at_other_forms(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const Numeral& numeral = scan_numeral(item.text);
  return numeral.form != Numeral::Form::decimal && numeral.form != Numeral::Form::none &&
         status_of(item, actual).end <= item.text.find_first_of("xXiInN");
}

bool lacks_range_error(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return actual.bits == expected.bits && status_of(item, expected).is_out_of_range &&
         !status_of(item, actual).is_out_of_range;
}

Cause reads_as_double() {
  return {"reads a long double as a double", [](const Comparison& comparison) {
            const auto& [item, expected, actual] = comparison;
            const Bits read = nearest_value(formats::f64, scan_numeral(item.text));
            return item.type == Type::f80 && actual.form == Result::Form::bits &&
                   actual.bits == convert(formats::f64, read, item.format());
          }};
}

}  // namespace

Rules printf_rules() {
  Rules rules{.tolerates = conforms_as_printf,
              .classify = classify_printf,
              .plain_number = without_length_mark};
  rules.causes = {{"snprintf returns the wrong length", has_only_wrong_length},
                  {"narrows a long double to a double", [](const Comparison& comparison) {
                     const Case& item = comparison.item;
                     return prints_as(comparison, through_double(item, item.bits),
                                      item.text_arg(0));
                   }}};
  for (const char flag : std::string_view("#0+ -")) rules.causes.push_back(ignores_flag(flag));
  return rules;
}

Rules strtod_rules() {
  return {.tolerates = conforms_as_strtod,
          .classify = classify_strtod,
          .plain_number = numeral_alone,
          .causes = {{"does not read hex floats, inf or nan", stops_at_other_forms},
                     {"does not set ERANGE", lacks_range_error},
                     reads_as_double()}};
}

Rules literal_rules() {
  return {.tolerates = conforms_as_literal, .causes = {reads_as_double()}, .parser = "c.strtod"};
}

}  // namespace reprdiff::c
