#include "judge/diagnose.hpp"

#include <algorithm>
#include <cmath>

#include "cases/surface.hpp"
#include "judge/stray_marks.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

/// Values further apart than this share of their size are nowhere near each other.
constexpr double near_share = 1e-3;
/// In a narrow format that is less than a step, so this many steps are always near.
constexpr Ulps near_ulps{2};
/// No format reaches this far, and big integers should not either.
constexpr int wild_exponent = 30'000;

Kind kind_of_failure(Form form) {
  switch (form) {
    case Form::crash: return Kind::crash;
    case Form::hang: return Kind::hang;
    case Form::no_output: return Kind::no_output;
    case Form::flaky:
    case Form::varying:
    case Form::unsteady: return Kind::flaky;
    case Form::unsupported: return Kind::unsupported;
    default: return Kind::not_delivered;
  }
}

double leading_digits(const Decimal& value) {
  std::uint64_t digits = 0;
  for (int at = 0; at < 8; ++at)
    digits = digits * 10 + (at < value.size() ? value.digits[at] - '0' : 0);
  return static_cast<double>(digits);
}

bool is_relatively_near(const Decimal& a, const Decimal& b) {
  const int gap = a.point() - b.point();
  if (a.is_zero() || b.is_zero() || std::abs(gap) > 1) return false;
  const double ratio = leading_digits(a) / leading_digits(b) * (gap > 0 ? 10 : gap < 0 ? 0.1 : 1);
  return std::abs(ratio - 1) <= near_share;
}

/// Compares the distance between two magnitudes with 10^place.
int compare_gap(const Decimal& a, const Decimal& b, int place) {
  if (std::max({std::abs(a.exponent), std::abs(b.exponent), std::abs(place)}) > wild_exponent)
    return 1;
  return cmp(Rational(abs(abs(exact_value(a)) - abs(exact_value(b)))), rational_power(10, place));
}

bool is_rounding_of(const Evidence& evidence, const Decimal& value, int place,
                    Rounding mode = Rounding::half_even) {
  thread_local Decimal rounded;
  fixed_digits(evidence.format(), evidence.item().bits, -place, rounded, mode);
  return rounded.same_magnitude(value);
}

bool is_printing_tie(const Evidence& evidence) {
  const int place = evidence.rounding_place();
  const Decimal& expected = evidence.expected.value;
  const Decimal& actual = evidence.actual.value;
  if (!is_tie_at(evidence.format(), evidence.item().bits, place)) return false;
  const auto lie_around = [&](const Decimal& low, const Decimal& high) {
    return is_rounding_of(evidence, low, place, Rounding::down) &&
           is_rounding_of(evidence, high, place, Rounding::half_up);
  };
  return lie_around(expected, actual) || lie_around(actual, expected);
}

/// Whether the input is the mean of the two answers, whatever their base.
bool is_halfway(const Evidence& evidence) {
  return abs(exact_value(evidence.format(), evidence.item().bits)) * 2 ==
         abs(exact_value(evidence.expected.value)) + abs(exact_value(evidence.actual.value));
}

Kind classify_layout(const Evidence& evidence) {
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  if (expected.exponent.empty() != actual.exponent.empty()) return Kind::threshold;
  if (expected.exponent != actual.exponent) return Kind::exponent_style;
  if (expected.decimals != actual.decimals) {
    const bool both_show_places = expected.decimals > 0 && actual.decimals > 0;
    return both_show_places && evidence.rules().promise == Promise::rounded ? Kind::digit_count
                                                                            : Kind::point_style;
  }
  const bool same_point = expected.has_point == actual.has_point &&
                          (expected.whole_digits == 0) == (actual.whole_digits == 0);
  return same_point ? Kind::padding : Kind::point_style;
}

Kind classify_shortest(const Evidence& evidence, const Diagnosis& diagnosis) {
  const int surplus = evidence.actual.value.size() - evidence.expected.value.size();
  if (diagnosis.ulps != Ulps{0}) return surplus < 0 ? Kind::too_few_digits : Kind::wrong_digits;
  if (surplus != 0) return surplus > 0 ? Kind::not_shortest : Kind::digit_count;
  return diagnosis.is_tie ? Kind::tie : Kind::not_closest;
}

/// Whether the last places differ only because one answer carried, as 9.99 and 10.0 do for 9.995.
/// If the subject wrote 0.099 for 0.10, and the value is 0.0991, it is rather a place too many.
bool is_carry(const Evidence& evidence) {
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  if (expected.written_digits() != actual.written_digits()) return false;
  if (!is_rounding_of(evidence, expected.value, expected.last_place) ||
      !is_rounding_of(evidence, actual.value, actual.last_place)) {
    return true;
  }
  thread_local Decimal input;
  significant_digits(evidence.format(), evidence.item().bits, actual.written_digits() + 1, input);
  return input.digits == std::string(actual.written_digits(), '9') + '5';
}

Kind classify_rounded(const Evidence& evidence, Diagnosis& diagnosis) {
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  if (!evidence.prints_finite_value() || expected.is_hex || actual.is_hex) {
    if (expected.decimals != actual.decimals) return Kind::digit_count;
    diagnosis.is_tie = evidence.prints_finite_value() && is_halfway(evidence);
    return diagnosis.is_tie ? Kind::tie : Kind::misrounded;
  }
  const int place = evidence.rounding_place();
  const int extra_places = std::abs(expected.last_place - actual.last_place);
  if (!evidence.rules().place && extra_places != 0 && !diagnosis.is_tie && !is_carry(evidence) &&
      (is_rounding_of(evidence, actual.value, actual.last_place) ||
       (extra_places > 1 && compare_gap(expected.value, actual.value, place) > 0))) {
    return Kind::digit_count;
  }
  // Either way from a tie is a correct rounding.
  if (diagnosis.is_tie) return Kind::tie;
  diagnosis.oracle_is_inexact =
      is_rounding_of(evidence, actual.value, place) ||
      (extra_places == 0 && is_rounding_of(evidence, actual.value, actual.last_place));
  return Kind::misrounded;
}

void measure(const Format& format, Bits expected, Bits actual, Diagnosis& diagnosis) {
  diagnosis.ulps = ulp_distance(format, expected, actual);
  diagnosis.is_low = is_below(format, actual, expected);
}

bool is_near_in_print(const Evidence& evidence, const Diagnosis& diagnosis) {
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  if (evidence.rules().promise == Promise::shortest) {
    return !actual.value.is_zero() &&
           (*diagnosis.ulps <= near_ulps || is_relatively_near(expected.value, actual.value) ||
            compare_gap(expected.value, actual.value, actual.last_place) < 0);
  }
  if (is_relatively_near(expected.value, actual.value)) return true;
  if (expected.is_hex && actual.is_hex) {
    const int place = std::max(expected.last_bit, actual.last_bit);
    return abs(abs(exact_value(expected.value)) - abs(exact_value(actual.value))) <=
           rational_power(2, std::clamp(place, -wild_exponent, wild_exponent));
  }
  // Text with more places than the oracle's must be near the value itself: 5e-315 is not near 1.
  if (evidence.prints_finite_value() && actual.last_place < expected.last_place &&
      !actual.value.is_zero()) {
    thread_local Decimal input;
    significant_digits(evidence.format(), evidence.item().bits, 20, input);
    return is_relatively_near(input, actual.value) ||
           compare_gap(input, actual.value, actual.last_place) <= 0;
  }
  const int place = evidence.rules().place ? evidence.rounding_place()
                                           : std::max(expected.last_place, actual.last_place);
  if (actual.value.is_zero() && expected.last_place != actual.last_place && !evidence.rules().place)
    return false;
  return compare_gap(expected.value, actual.value, place) <= 0;
}

/// For two different answers of which at least one is an infinity or a NaN.
Kind classify_special(Category expected, Category actual, bool same_sign) {
  if (expected == actual) return same_sign || actual == Category::nan ? Kind::special : Kind::sign;
  if (actual == Category::infinity) return Kind::false_infinity;
  return actual == Category::zero ? Kind::false_zero : Kind::wrong_value;
}

Kind classify_printed(const Evidence& evidence, Diagnosis& diagnosis) {
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  const bool takes_bits = evidence.item().surface->input == Medium::bits;
  const bool same_sign = expected.value.negative == actual.value.negative;
  if (expected.is_special() || actual.is_special()) {
    const Kind kind = classify_special(expected.category, actual.category, same_sign);
    diagnosis.breaks_round_trip =
        takes_bits && evidence.rules().promise == Promise::shortest && kind != Kind::special;
    return kind;
  }
  const Format& format = evidence.format();
  const bool is_shortest = evidence.rules().promise == Promise::shortest;
  const Bits expected_bits =
      is_shortest && takes_bits ? evidence.item().bits : nearest(format, expected.value);
  const Bits actual_bits = nearest(format, actual.value);
  measure(format, expected_bits, actual_bits, diagnosis);
  diagnosis.breaks_round_trip =
      takes_bits && expected_bits == evidence.item().bits && actual_bits != expected_bits;

  if (expected.value.same_magnitude(actual.value))
    return same_sign ? classify_layout(evidence) : Kind::sign;
  if (!is_near_in_print(evidence, diagnosis)) {
    return actual.value.is_zero() ? Kind::false_zero : Kind::wrong_value;
  }
  if (!same_sign && !expected.value.is_zero() && !actual.value.is_zero()) return Kind::sign;
  const bool may_tie = !is_shortest || expected.value.size() == actual.value.size();
  diagnosis.is_tie = may_tie && evidence.prints_finite_value() && is_printing_tie(evidence);
  return is_shortest ? classify_shortest(evidence, diagnosis)
                     : classify_rounded(evidence, diagnosis);
}

Kind classify_text(const Evidence& evidence, Diagnosis& diagnosis) {
  const auto [item, expected, actual] = evidence.comparison();
  // 0,375 would read as 375.
  if (swaps_point_and_comma(expected.text, actual.text))
    return evidence.expected.is_number ? Kind::malformed : Kind::other;
  if (evidence.is_printing()) {
    const Kind kind = classify_printed(evidence, diagnosis);
    if (kind != Kind::special) return kind;
  }
  if (trim(expected.text, " ") == trim(actual.text, " ")) return Kind::padding;
  if (!evidence.expected.is_number) return Kind::other;
  return evidence.is_printing() ? Kind::special : Kind::malformed;
}

Kind classify_bits(const Evidence& evidence, Diagnosis& diagnosis) {
  const auto [item, expected_result, actual_result] = evidence.comparison();
  const Format& format = format_of(expected_result.type);
  const Bits expected_bits = expected_result.bits;
  const Bits actual_bits = convert(format_of(actual_result.type), actual_result.bits, format);
  const Unpacked expected = unpack(format, expected_bits);
  const Unpacked actual = unpack(format, actual_bits);
  if (expected_bits == actual_bits) return Kind::other;
  if (expected.category == Category::nan || actual.category == Category::nan)
    return classify_special(expected.category, actual.category, true);

  measure(format, expected_bits, actual_bits, diagnosis);
  const bool is_readable =
      evidence.reads_finite_value() && std::abs(evidence.input.value.exponent) < wild_exponent;
  // A warning beside the bits, such as Overflow, is no inexactness.
  diagnosis.oracle_is_inexact = is_readable && expected_result.text == actual_result.text &&
                                nearest(format, evidence.input.value) == actual_bits;
  if (with_sign(format, actual_bits, expected.negative) == expected_bits) return Kind::sign;
  if (expected.is_special() || actual.is_special())
    return classify_special(expected.category, actual.category, false);
  if (actual.category == Category::zero) return Kind::false_zero;

  const Rational expected_value = exact_value(format, expected_bits);
  const Rational actual_value = exact_value(format, actual_bits);
  if (*diagnosis.ulps > near_ulps &&
      abs(expected_value - actual_value) > abs(expected_value) * near_share) {
    return Kind::wrong_value;
  }
  diagnosis.is_tie = is_readable && diagnosis.ulps == Ulps{1} &&
                     exact_value(evidence.input.value) * 2 == expected_value + actual_value;
  diagnosis.oracle_is_inexact &= !diagnosis.is_tie;
  return diagnosis.is_tie ? Kind::tie : Kind::misrounded;
}

Kind classify_answers(const Evidence& evidence, Diagnosis& diagnosis) {
  const auto [item, expected, actual] = evidence.comparison();
  if (expected.form == Form::error)
    return actual.form == Form::error ? Kind::other : Kind::accepted;
  if (actual.form == Form::error) return Kind::refused;
  if (expected.form != actual.form) return Kind::malformed;
  return expected.form == Form::bits ? classify_bits(evidence, diagnosis)
                                     : classify_text(evidence, diagnosis);
}

}  // namespace

bool is_tie_at(const Format& format, Bits bits, int place) {
  // The lowest bit of a binary tie is worth 2^(place - 1), which rules out nearly all values.
  const Unpacked value = unpack(format, bits);
  const int lowest_bit = value.exponent + bit_length(value.significand & -value.significand) - 1;
  const bool is_binary = format.decimal_scale == 0 && format.encoding != Encoding::double_double;
  if (value.category != Category::finite || (is_binary && lowest_bit != place - 1)) return false;
  thread_local Decimal exact;
  exact_digits(format, bits, exact);
  return exact.exponent == place - 1 && exact.digits.ends_with('5');
}

Diagnosis diagnose(const Evidence& evidence) {
  const Comparison comparison = evidence.comparison();
  const auto [item, expected, actual] = comparison;
  if (!actual.is_answer()) return {kind_of_failure(actual.form)};
  if (!expected.is_answer()) return {kind_of_failure(expected.form)};
  const bool gives_bytes = item.surface->output == Medium::bytes;
  if (!gives_bytes && !is_utf8(actual.text) && is_utf8(expected.text))
    return {Kind::invalid_encoding};
  Diagnosis diagnosis;
  diagnosis.kind = classify_answers(evidence, diagnosis);
  if (evidence.rules().classify)
    diagnosis.kind = evidence.rules().classify(comparison).value_or(diagnosis.kind);
  const bool is_mere_spelling = is_layout(diagnosis.kind) || diagnosis.kind == Kind::special;
  if (is_mere_spelling && evidence.is_printing() && has_stray_marks(comparison))
    return {Kind::malformed};
  return diagnosis;
}

Diagnosis diagnose(const Rules& rules, const Comparison& comparison) {
  Evidence evidence;
  evidence.read(rules, comparison);
  return diagnose(evidence);
}

}  // namespace reprdiff
