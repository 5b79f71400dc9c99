#include "dialects/js/rules.hpp"

#include <algorithm>
#include <cmath>

#include "dialects/js/conformance.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

Cause has_es5_range(Method method) {
  const int most = method == Method::to_precision ? 21 : 20;
  return {"takes at most " + std::to_string(most) + " digits, as ES5 did",
          [most](const Comparison& comparison) {
            const auto& [item, expected, actual] = comparison;
            return actual.form == Result::Form::error && actual.text == "RangeError" &&
                   !item.args.empty() && item.integer_arg(0) > most;
          }};
}

Cause rounds_ties_to_even(Method method) {
  return {"rounds ties to even, as printf does", [method](const Comparison& comparison) {
            const auto& [item, expected, actual] = comparison;
            Decimal shown;
            if (expected.form != Result::Form::text || !std::isfinite(as_double(item.bits)) ||
                (item.args.empty() && method != Method::to_fixed) ||
                !parse_decimal(actual.text, shown)) {
              return false;
            }
            const int digits = item.args.empty() ? 0 : item.integer_arg(0);
            Decimal even;
            if (method == Method::to_fixed) {
              fixed_digits(formats::f64, item.bits, digits, even);
            } else {
              significant_digits(formats::f64, item.bits,
                                 method == Method::to_precision ? digits : digits + 1, even);
            }
            Decimal right;
            return shown.same_magnitude(even) && parse_decimal(expected.text, right) &&
                   !right.same_magnitude(even);
          }};
}

/// A literal is refused with an error, and a string with NaN.
bool is_refusal(const Result& result) {
  return result.form == Result::Form::error ||
         (result.form == Result::Form::bits && std::isnan(as_double(result.bits)));
}

bool lacks_newer_syntax(const Comparison& comparison) {
  const std::string text = to_lower(trim(comparison.item.text));
  return is_refusal(comparison.actual) &&
         (text.starts_with("0b") || text.starts_with("0o") || text.contains('_'));
}

bool lacks_unicode_space(const Comparison& comparison) {
  return is_refusal(comparison.actual) &&
         std::ranges::any_of(comparison.item.text, [](unsigned char c) { return c > 0x7F; });
}

}  // namespace

std::optional<Kind> classify_refusal(const Comparison& comparison) {
  if (is_refusal(comparison.expected) == is_refusal(comparison.actual)) return std::nullopt;
  return is_refusal(comparison.actual) ? Kind::refused : Kind::accepted;
}

Rules to_string_rules() {
  return {.promise = Promise::shortest, .tolerates = conforms_as_to_string, .parser = "js.number"};
}

Rules method_rules(Method method) {
  return {.tolerates = method == Method::to_fixed       ? conforms_as_to_fixed
                       : method == Method::to_precision ? conforms_as_to_precision
                                                        : conforms_as_to_exponential,
          .causes = {has_es5_range(method), rounds_ties_to_even(method)}};
}

Rules reading_rules(Scanner scan) {
  return {.tolerates = conforms_as_reading(scan),
          .classify = classify_refusal,
          .plain_number =
              [scan](const Case&, const std::string& text) {
                Numeral numeral;
                scan(text, numeral);
                const bool is_finite = numeral.form == Numeral::Form::decimal ||
                                       numeral.form == Numeral::Form::other_base;
                return is_finite ? format_decimal(numeral.value) : text;
              },
          .causes = {{"lacks syntax that came after ES5 (0b, 0o, _)", lacks_newer_syntax},
                     {"skips only ASCII white space", lacks_unicode_space}},
          .parser = scan == scan_literal ? "js.number" : ""};
}

}  // namespace reprdiff::js
