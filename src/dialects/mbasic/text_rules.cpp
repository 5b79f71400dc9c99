#include <algorithm>
#include <functional>

#include "dialects/mbasic/digits.hpp"
#include "dialects/mbasic/field.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/plain_numbers.hpp"
#include "dialects/mbasic/rules.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// repr(x), or repr(int(x)) for a whole number.
bool prints_like_python(const Comparison& seen) {
  const bool differs_in_spaces =
      seen.actual.text != seen.expected.text && trim(seen.actual.text) == trim(seen.expected.text);
  if (differs_in_spaces) return false;
  const Bits value = convert(seen.item.format(), seen.item.bits, formats::f64);
  const auto is_printed = [&](const Decimal& digits, bool fixed, int decimals) {
    std::string text = digits.negative ? "-" : "";
    fixed ? append_fixed(text, digits, decimals) : append_scientific(text, digits);
    return trim(seen.actual.text) == text;
  };
  Decimal digits;
  shortest_digits(formats::f64, value, digits);
  if (is_printed(digits, digits.point() >= -3 && digits.point() <= 16, 1)) return true;
  exact_digits(formats::f64, value, digits);
  return digits.exponent >= 0 && is_printed(digits, true, 0);
}

using RoundDigits = std::function<void(const Case&, Decimal&)>;

/// The fault of a subject whose digits are the exact ones after `round`. It explains no answer that
/// has MBASIC's digits in another layout.
Cause rounding_cause(std::string text, RoundDigits round) {
  const auto predicts = [round = std::move(round)](const Comparison& seen) {
    const auto read = [&](const std::string& answer) {
      return decimal_of(seen.item.args.empty() ? answer : plain_field(seen.item, answer));
    };
    const std::optional<Decimal> actual = read(seen.actual.text);
    const std::optional<Decimal> expected = read(seen.expected.text);
    const bool is_right = same_answer(seen.actual, seen.expected);
    if (!actual || !expected) return is_right;
    if (!is_right && actual->same_magnitude(*expected)) return false;
    Decimal digits;
    exact_digits(seen.item.format(), seen.item.bits, digits);
    round(seen.item, digits);
    return digits.same_magnitude(*actual);
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

RoundDigits to_usual_digits(Rounding mode) {
  return [mode](const Case& item, Decimal& digits) {
    round_to_digits(digits, digit_count(item.type == Type::mbf64), mode);
  };
}

/// As GW-BASIC does, whose scaling is inexact too: its seventh digit may be one off.
bool prints_seven_digits(const Comparison& seen) {
  if (seen.item.type != Type::mbf32) return same_answer(seen.actual, seen.expected);
  const std::optional<Decimal> actual = decimal_of(seen.actual.text);
  const std::optional<Decimal> expected = decimal_of(seen.expected.text);
  if (!actual || !expected || actual->size() > 7) return false;
  Decimal digits;
  exact_digits(seen.item.format(), seen.item.bits, digits);
  const Rational error = abs(exact_value(*actual) - exact_value(digits));
  const bool is_exact = digits.size() <= 6 && digits.point() >= 0 && digits.point() <= 6;
  if (is_exact) return same_answer(seen.actual, seen.expected);
  return error <= 2 * rational_power(10, digits.point() - 7) &&
         (same_answer(seen.actual, seen.expected) || actual->size() == 7 ||
          !actual->same_magnitude(*expected) || actual->point() == 7);
}

/// The first field of the case's format.
std::optional<Field> field_of(const Case& item) {
  std::string_view format = item.text_arg(0);
  std::string text;
  consume_literal_text(format, text);
  return consume_field(format);
}

RoundDigits to_field(Rounding mode) {
  return [mode](const Case& item, Decimal& digits) {
    const Field field = field_of(item).value_or(Field{});
    if (!field.scientific) return round_to_place(digits, -field.decimals, mode);
    round_to_digits(digits, std::max(field.whole_digits() + field.decimals, 1), mode);
  };
}

bool drops_minus(const Comparison& seen) {
  return plain_field(seen.item, seen.expected.text).starts_with('-') &&
         !plain_field(seen.item, seen.actual.text).starts_with('-');
}

std::optional<Kind> classify_items(const Comparison& seen) {
  const auto without_blanks = [](const std::string& text) {
    return fill_in(text, {{" ", ""}, {"\n", ""}});
  };
  const bool has_same_items =
      without_blanks(seen.actual.text) == without_blanks(seen.expected.text);
  return has_same_items ? std::optional(Kind::padding) : std::nullopt;
}

/// Whether the subject printed more digits than a single has, where the expression is one.
bool widens_the_expression(const Comparison& seen) {
  const std::optional<Decimal> actual = decimal_of(seen.actual.text);
  return actual && actual->size() > 7 && !value_of_operation(seen.item).is_double;
}

/// The judge's kinds measure a text against the case's value, which here is only an operand.
std::optional<Kind> classify_expression(const Comparison& seen) {
  if (seen.actual.form != Result::Form::text) return std::nullopt;
  const std::optional<Decimal> actual = decimal_of(seen.actual.text);
  const std::optional<Decimal> expected = decimal_of(seen.expected.text);
  if (!actual || !expected) return Kind::malformed;
  const Rational error = abs(exact_value(*actual) - exact_value(*expected));
  if (error * 10'000 > abs(exact_value(*expected))) return Kind::wrong_value;
  if (error != 0) return actual->size() == expected->size() ? Kind::misrounded : Kind::digit_count;
  const auto has_exponent = [](const Result& result) {
    return plain_number(result.text).contains('E');
  };
  if (has_exponent(seen.actual) != has_exponent(seen.expected)) return Kind::threshold;
  if (trim(seen.actual.text) == trim(seen.expected.text)) return Kind::padding;
  return has_exponent(seen.actual) ? Kind::exponent_style : Kind::point_style;
}

}  // namespace

Rules printing_rules() {
  return {.causes = {{"prints like Python", prints_like_python, {}, true},
                     rounding_cause(correctly_rounded, to_usual_digits(Rounding::half_up)),
                     rounding_cause(ties_to_even, to_usual_digits(Rounding::half_even)),
                     {"prints seven digits of a single, as GW-BASIC does",
                      prints_seven_digits,
                      {},
                      true}},
          .parser = "mbasic.val"};
}

Rules using_rules() {
  return {.plain_number = plain_field,
          .causes = {{"loses the minus sign", drops_minus},
                     rounding_cause(correctly_rounded, to_field(Rounding::half_up)),
                     rounding_cause(ties_to_even, to_field(Rounding::half_even))}};
}

Rules items_rules() { return {.promise = Promise::none, .classify = classify_items}; }

Rules expression_rules() {
  return {.promise = Promise::none,
          .classify = classify_expression,
          .causes = {{"gives an expression of singles or integers the digits of a double",
                      widens_the_expression}}};
}

}  // namespace reprdiff::mbasic
