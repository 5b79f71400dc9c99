#include <cmath>
#include <functional>
#include <utility>

#include "dialects/mbasic/decode.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/plain_numbers.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/rules.hpp"
#include "number/exact.hpp"
#include "number/integer.hpp"
#include "number/layout.hpp"
#include "number/ulp.hpp"

namespace reprdiff::mbasic {
namespace {

/// What a case comes to before anything is rounded, and the format that MBASIC works it in.
struct ExactResult {
  Rational value;
  const Format* working;
};

/// Nothing for a division by zero, or a text that is no plain constant.
std::optional<ExactResult> exact_result(Intake intake, const Case& item) {
  const auto format_for = [](bool is_double) {
    return is_double ? &formats::mbf64 : &formats::mbf32;
  };
  if (intake != Intake::operation) {
    const std::optional<Decimal> constant = constant_of(item);
    if (!constant || std::abs(constant->point()) > 400) return std::nullopt;
    const Reading reading =
        intake == Intake::literal ? read_literal(item.text) : read_item(item.text, item.type);
    return ExactResult{exact_value(*constant),
                       format_for(intake == Intake::text || reading.value.is_double)};
  }
  const auto [symbol, right_type, right, target] = operation_of(item);
  const Rational a = exact_value(item.format(), item.bits);
  const Rational b = exact_value(format_of(right_type), right);
  if (symbol == '/' && b == 0) return std::nullopt;
  const Rational value = symbol == '+'   ? Rational(a + b)
                         : symbol == '-' ? Rational(a - b)
                         : symbol == '*' ? Rational(a * b)
                                         : Rational(a / b);
  return ExactResult{value, format_for(item.type == Type::mbf64 || right_type == Type::mbf64)};
}

Rational rounded_to(const Format& format, const Rational& value,
                    Rounding mode = Rounding::half_even) {
  const Unpacked rounded = round_unpacked(format, value, mode);
  return rounded.is_special() ? value : exact_value(format, rounded);
}

/// The value that a fault gives, or nothing where it plays no part.
using FaultyValue =
    std::function<std::optional<Rational>(const ExactResult&, const Format& target)>;

/// A fault in the value explains no missing or added warning.
Cause value_cause(std::string text, Intake intake, FaultyValue gives) {
  const auto predicts = [intake, gives = std::move(gives)](const Comparison& seen) {
    const auto& [item, expected, actual] = seen;
    const bool has_bits = expected.form == Result::Form::bits && actual.form == Result::Form::bits;
    const std::optional<ExactResult> exact =
        has_bits && expected.text.empty() && actual.text.empty() ? exact_result(intake, item)
                                                                 : std::nullopt;
    const std::optional<Rational> value =
        exact ? gives(*exact, format_of(expected.type)) : std::nullopt;
    if (!value) return same_answer(expected, actual);
    return exact_value(format_of(actual.type), actual.bits) == *value;
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

bool is_integer_format(const Format& format) { return format.encoding == Encoding::integer; }

FaultyValue rounded_once(Rounding mode) {
  return [mode](const ExactResult& exact, const Format& target) {
    return std::optional(rounded_to(target, rounded_to(*exact.working, exact.value, mode), mode));
  };
}

std::optional<Rational> with_53_bits(const ExactResult& exact, const Format& target) {
  if (*exact.working != formats::mbf64 || target != formats::mbf64) return std::nullopt;
  return rounded_to(formats::f64, exact.value);
}

std::optional<Rational> all_in_double(const ExactResult& exact, const Format& target) {
  if (is_integer_format(target)) return std::nullopt;
  return rounded_to(formats::f64, exact.value);
}

std::optional<Rational> narrowed_from_double(const ExactResult& exact, const Format& target) {
  return all_in_double(exact, target).transform([&](const Rational& value) {
    return rounded_to(target, value);
  });
}

FaultyValue made_whole(Rounding mode) {
  return [mode](const ExactResult& exact, const Format& target) -> std::optional<Rational> {
    if (!is_integer_format(target)) return std::nullopt;
    return Rational(round_to_integer(rounded_to(formats::f64, exact.value), mode));
  };
}

/// Whether MBASIC overflows, or comes to a zero that should be a tiny value.
bool meets_end_of_range(Intake intake, const Comparison& seen) {
  if (seen.actual.text == outside_mbf) return true;
  if (seen.expected.form != Result::Form::bits || seen.expected.type == Type::i16) return false;
  if (!seen.expected.text.empty()) return true;
  if (intake == Intake::literal && read_literal(seen.item.text).value.warning != Warning::none)
    return true;
  return seen.expected.bits == Bits{} && seen.actual.form == Result::Form::bits &&
         abs(exact_value(format_of(seen.actual.type), seen.actual.bits)) < rational_power(2, -120);
}

bool goes_past_the_range(Intake intake, const Comparison& seen) {
  return meets_end_of_range(intake, seen) && seen.actual.form != Result::Form::error &&
         (seen.actual.text.empty() || seen.actual.text == outside_mbf);
}

/// The ends of the range, and assignment to an integer, are kept apart from ordinary rounding.
std::optional<Kind> classify(Intake intake, const Comparison& seen) {
  if (meets_end_of_range(intake, seen)) return Kind::overflow;
  const bool both_are_bits =
      seen.expected.form == Result::Form::bits && seen.actual.form == Result::Form::bits;
  if (both_are_bits && seen.expected.type == Type::i16) return Kind::other;
  return std::nullopt;
}

std::string plain_constant(const Case& item, const std::string& text) {
  const std::optional<Decimal> constant = constant_of(item);
  return constant ? format_decimal(*constant) : text;
}

bool widens_a_single(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  return expected.form == Result::Form::bits && actual.form == Result::Form::bits &&
         expected.type == Type::mbf32 && actual.type == Type::mbf64;
}

}  // namespace

Rules function_rules() {
  return {.causes = {{"gives a double where MBASIC gives a single", widens_a_single}}};
}

Rules bits_rules(Intake intake) {
  return {.classify = std::bind_front(classify, intake),
          .plain_number = plain_constant,
          .causes = {
              value_cause(correctly_rounded, intake, rounded_once(Rounding::half_up)),
              value_cause(ties_to_even, intake, rounded_once(Rounding::half_even)),
              value_cause("works in IEEE doubles, whatever the type", intake, all_in_double),
              value_cause("has IEEE doubles, with 53 bits for MBASIC's 56", intake, with_53_bits),
              value_cause("works in IEEE doubles, and narrows only to assign", intake,
                          narrowed_from_double),
              value_cause("truncates when it assigns to an integer", intake,
                          made_whole(Rounding::down)),
              value_cause("rounds ties to even when it assigns to an integer", intake,
                          made_whole(Rounding::half_even)),
              {"goes on past the ends of MBASIC's range, without Overflow",
               std::bind_front(goes_past_the_range, intake)}}};
}

}  // namespace reprdiff::mbasic
