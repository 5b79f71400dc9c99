#include "judge/integers/rules.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "cases/integer_value.hpp"
#include "judge/integers/faults.hpp"
#include "judge/integers/values.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

/// How to find the numbers in a comparison on one surface.
struct IntegerReader {
  /// Nothing if the case has no number that the models could work on.
  std::function<std::optional<IntegerSource>(const Comparison&)> source;
  BaseOf result_base = [](const Case&) { return 10; };
};

const Format* float_format_of(const Result& result) {
  const bool is_float = result.form == Result::Form::bits && is_real(result.type);
  return is_float ? &format_of(result.type) : nullptr;
}

bool shows_value(const Result& result, const Rational& value, int base) {
  const Format* format = float_format_of(result);
  if (format == nullptr) return number_in(result, base) == value;
  return value == 0 ? number_in(result, base) == value : nearest(*format, value) == result.bits;
}

Cause cause_of(const IntegerFault& fault, const IntegerReader& reader) {
  const auto predicts = [=](const Comparison& comparison) {
    const auto& [item, expected, actual] = comparison;
    std::optional<IntegerSource> source = reader.source(comparison);
    if (source) source->target = float_format_of(actual);
    const std::optional<Rational> value = source.and_then(fault.gives);
    if (!value) return same_answer(expected, actual);
    if (fault.is_refusal) return actual.form == Result::Form::error;
    // Where the fault gives the right value, it explains no other difference.
    const int base = reader.result_base(item);
    if (shows_value(expected, *value, base)) return same_answer(expected, actual);
    return shows_value(actual, *value, base);
  };
  return {.text = fault.text, .predicts = predicts, .holds_everywhere = true};
}

/// Without leading zeros, fill and separators: the sign, the prefix and the digits as spelt.
std::string without_padding(std::string text) {
  std::erase_if(text, [](char c) { return digit_value(c) == max_base && c != '-' && c != '+'; });
  std::erase(text, '0');
  return text;
}

/// Whether `given` is what a word makes of a value that it cannot hold. With fewer bits, a value
/// that is wrong for another reason would too often fit.
bool is_overflow(const Integer& right, const Rational& given) {
  return std::ranges::any_of(usual_words, [&](Word word) {
    return word.width > 16 && !word.holds(right) &&
           (given == word.wrapped(right) || given == word.saturated(right) ||
            (word.is_signed && given == word.lowest()));
  });
}

std::optional<Kind> classify_integers(const Comparison& comparison, const IntegerReader& reader) {
  const auto& [item, expected, actual] = comparison;
  const std::optional<Rational> right = number_in(expected, reader.result_base(item));
  if (!right || expected.form != actual.form) return std::nullopt;
  const std::optional<Rational> given = number_in(actual, reader.result_base(item));
  const bool is_text = actual.form == Result::Form::text;
  if (!given) return is_text ? std::optional(Kind::malformed) : std::nullopt;
  const std::optional<IntegerSource> source = reader.source(comparison);
  if (*given != *right && source && *given + *right == source->value * 2 &&
      (float_format_of(actual) != nullptr
           ? ulp_distance(*float_format_of(actual), expected.bits, actual.bits) == Ulps{1}
           : abs(*given - *right) == 1)) {
    return Kind::tie;
  }
  if (float_format_of(actual) != nullptr) return std::nullopt;
  if (*given == *right) {
    const bool is_padding =
        is_text && without_padding(expected.text) == without_padding(actual.text);
    return is_padding ? Kind::padding : Kind::other;
  }
  if (is_overflow(right->get_num(), *given)) return Kind::overflow;
  if (*given == -*right) return Kind::sign;
  const bool was_rounded =
      source && abs(*given - source->value) < 1 && source->value.get_den() != 1;
  if (was_rounded) return Kind::misrounded;
  if (*given == 0) return Kind::false_zero;
  // As near as an f32 would come.
  return abs(*given - *right) * (1 << 23) <= abs(*right) ? Kind::misrounded : Kind::wrong_value;
}

Rules integer_rules(const IntegerReader& reader,
                    std::initializer_list<std::vector<IntegerFault>> fault_lists) {
  Rules rules{.promise = Promise::none, .classify = [=](const Comparison& comparison) {
                return classify_integers(comparison, reader);
              }};
  for (const std::vector<IntegerFault>& faults : fault_lists) {
    for (const IntegerFault& fault : faults) rules.causes.push_back(cause_of(fault, reader));
  }
  return rules;
}

IntegerSource whole_source(const Integer& value, int base = 10) {
  return {Rational(value), value, base};
}

}  // namespace

Rules integer_printing_rules(const BaseOf& base_of) {
  IntegerReader reader;
  if (base_of) reader.result_base = base_of;
  reader.source = [base_of = reader.result_base](const Comparison& comparison) {
    // The oracle may narrow the value itself, as "%hhx" does. A fill of digits is no such change.
    const std::optional<Rational> printed =
        number_in(comparison.expected, base_of(comparison.item));
    const bool is_the_value =
        printed && Word{8, false}.wrapped(printed->get_num() - integer_of(comparison.item)) == 0;
    return is_the_value ? std::optional(whole_source(printed->get_num())) : std::nullopt;
  };
  return integer_rules(reader, {narrowing_faults()});
}

Rules integer_reading_rules(const BaseOf& base_of) {
  const auto source = [=](const Comparison& comparison) -> std::optional<IntegerSource> {
    const auto& [item, expected, actual] = comparison;
    const std::optional<SpeltInteger> spelt =
        read_spelt_integer(item.text, base_of ? base_of(item) : 0);
    const std::optional<Rational> right = number_in(expected, 10);
    const bool was_read = right && *right != 0;
    // The oracle may know more of the syntax, such as other scripts' digits or octal after a zero.
    if (was_read && (!spelt || (Word{8, true}.holds(spelt->value) && spelt->value != *right)))
      return whole_source(round_to_integer(*right, Rounding::down));
    if (!spelt || !(was_read || spelt->is_bare)) return std::nullopt;
    return whole_source(spelt->value, spelt->base);
  };
  return integer_rules({source},
                       {narrowing_faults(), digit_gathering_faults(), float_rounding_faults()});
}

Rules float_to_integer_rules() {
  const auto source = [](const Comparison& comparison) -> std::optional<IntegerSource> {
    const Case& item = comparison.item;
    if (unpack(item.format(), item.bits).is_special()) return std::nullopt;
    const Rational value = exact_value(item.format(), item.bits);
    const std::optional<Rational> right = number_in(comparison.expected, 10);
    const bool is_rounded = right && abs(*right - value) < 1;
    return IntegerSource{value, round_to_integer(is_rounded ? *right : value, Rounding::down)};
  };
  return integer_rules({source}, {whole_rounding_faults(), narrowing_faults()});
}

Rules integer_to_number_rules() {
  const auto source = [](const Comparison& comparison) {
    return std::optional(whole_source(integer_of(comparison.item)));
  };
  return integer_rules({source}, {float_rounding_faults(), narrowing_faults()});
}

}  // namespace reprdiff
