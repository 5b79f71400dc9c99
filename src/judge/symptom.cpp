#include "judge/symptom.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr auto symptom_traits = [] {
  using enum SymptomFamily;
  return std::to_array<SymptomTraits>({
      {"invalid-encoding", stop, "gives bytes that are not valid text"},
      {"crash", stop, "crashes"},
      {"hang", stop, "hangs"},
      {"no-output", stop, "ends without an answer"},
      {"flaky", stop, "answers differently when asked again"},
      {"wrong-value", value, "gives a wrong value"},
      {"wrong-scale", value, "is off by a power of ten"},
      {"overflow", value, "handles overflow differently"},
      {"false-zero", value, "gives zero"},
      {"false-infinity", value, "gives an infinity"},
      {"empty", value, "prints nothing"},
      {"echoed-format", value, "prints the format in place of the number"},
      {"malformed", value, "prints something that is not the number"},
      {"lost-sign", digits, "drops the minus sign"},
      {"added-sign", digits, "adds a minus sign"},
      {"wrong-unit", value, "counts in another unit"},
      {"bounds", value, "treats the ends of a string differently"},
      {"wrong-text", value, "gives another text"},
      {"refused", stop, "refuses valid input"},
      {"accepted", stop, "accepts invalid input"},
      {"wrong-end", digits, "stops reading at another place"},
      {"too-few-digits", digits, "prints too few digits to read back"},
      {"inexact", digits, "gets the last digits wrong"},
      {"fewer-places", digits, "prints too few digits"},
      {"more-places", digits, "prints too many digits"},
      {"not-shortest", digits, "prints more digits than are needed"},
      {"not-closest", digits, "prints digits that are not the closest"},
      {"tie", digits, "rounds ties the other way"},
      {"lost-sign-of-zero", notation, "drops the minus sign of a zero result"},
      {"added-sign-of-zero", notation, "puts a minus sign on a zero result"},
      {"special", notation, "spells infinity or NaN differently"},
      {"other-error", notation, "gives another error"},
      {"other-status", notation, "gives the right value with another status"},
      {"other-type", notation, "gives the result in another type"},
      {"decimal-separator", notation, "writes another decimal separator"},
      {"escape", notation, "escapes characters differently"},
      {"fixed-for-exponent", notation, "uses fixed notation in place of an exponent"},
      {"exponent-for-fixed", notation, "uses an exponent in place of fixed notation"},
      {"exponent-letter", spelling, "writes another letter for the exponent"},
      {"exponent-sign", spelling, "differs in the plus sign of the exponent"},
      {"exponent-digits", spelling, "pads the exponent to another number of digits"},
      {"exponent-value", spelling, "puts the point elsewhere before an exponent"},
      {"lost-zeros", spelling, "drops zeros after the point"},
      {"added-zeros", spelling, "adds zeros after the point"},
      {"lost-point", spelling, "drops the point of a whole number"},
      {"added-point", spelling, "adds a point to a whole number"},
      {"lost-leading-zero", spelling, "drops the zero before the point"},
      {"added-leading-zero", spelling, "adds a zero before the point"},
      {"letter-case", spelling, "uses the other letter case"},
      {"separators", padding, "groups digits differently"},
      {"plus-sign", padding, "differs in the plus sign"},
      {"symbols", padding, "differs in the symbols around the number"},
      {"zero-fill", padding, "pads with zeros differently"},
      {"alignment", padding, "puts the padding elsewhere"},
      {"too-narrow", padding, "pads with too few spaces"},
      {"too-wide", padding, "pads with too many spaces"},
      {"quadratic", padding, "takes quadratic time to index a string"},
      {"unsupported", stop, "cannot run the probe"},
      {"not-delivered", stop, "cannot be handed the value"},
  });
}();
static_assert(symptom_traits.size() == std::to_underlying(Symptom::not_delivered) + 1);

/// Whether the texts agree in the characters that `counts` picks.
bool agree_in(std::string_view a, std::string_view b, bool (*counts)(char)) {
  return std::ranges::count_if(a, counts) == std::ranges::count_if(b, counts);
}

Symptom padding_symptom(std::string_view expected, std::string_view actual) {
  using enum Symptom;
  const auto is_symbol = [](char c) { return !is_digit(c) && c != ' '; };
  if (!agree_in(expected, actual, [](char c) { return c == ',' || c == '_'; })) return separators;
  if (!agree_in(expected, actual, [](char c) { return c == '+'; })) return plus_sign;
  if (!agree_in(expected, actual, is_symbol)) return symbols;
  if (!agree_in(expected, actual, [](char c) { return c == '0'; })) return zero_fill;
  if (equal_ignoring_case(expected, actual)) return letter_case;
  return actual.size() == expected.size()  ? alignment
         : actual.size() < expected.size() ? too_narrow
                                           : too_wide;
}

Symptom exponent_symptom(std::string_view expected, std::string_view actual) {
  using enum Symptom;
  const auto size_of = [](std::string_view exponent) {
    return exponent.substr(std::min(exponent.find_first_of("123456789"), exponent.size()));
  };
  if (expected.empty() || actual.empty() || size_of(expected) != size_of(actual))
    return exponent_value;
  if (expected.front() != actual.front()) return exponent_letter;
  return expected.contains('+') != actual.contains('+') ? exponent_sign : exponent_digits;
}

Symptom point_symptom(const Printed& expected, const Printed& actual) {
  using enum Symptom;
  if (expected.has_point != actual.has_point && expected.decimals + actual.decimals <= 1)
    return actual.has_point ? added_point : lost_point;
  if (expected.decimals != actual.decimals)
    return actual.decimals < expected.decimals ? lost_zeros : added_zeros;
  return actual.whole_digits == 0 ? lost_leading_zero : added_leading_zero;
}

Symptom sign_symptom(const Evidence& evidence) {
  using enum Symptom;
  const Result& result = evidence.comparison().actual;
  bool is_zero = evidence.actual.is_number && evidence.actual.category == Category::zero;
  bool is_negative =
      evidence.actual.is_number ? evidence.actual.value.negative : result.text.contains('-');
  if (result.form == Result::Form::bits) {
    const Unpacked value = unpack(format_of(result.type), result.bits);
    is_zero = value.category == Category::zero;
    is_negative = value.negative;
  }
  if (is_zero) return is_negative ? added_sign_of_zero : lost_sign_of_zero;
  return is_negative ? added_sign : lost_sign;
}

Symptom malformed_symptom(const Comparison& comparison) {
  using enum Symptom;
  const std::string_view text = trim(comparison.actual.text);
  if (comparison.actual.form != Result::Form::text) return malformed;
  if (text.empty()) return empty;
  if (swaps_point_and_comma(comparison.expected.text, comparison.actual.text))
    return decimal_separator;
  const Args& args = comparison.item.args;
  const auto* format = args.empty() ? nullptr : std::get_if<std::string>(&args.front());
  const bool is_echo = format != nullptr && format->starts_with('%') && text.starts_with('%') &&
                       text.back() == format->back();
  return is_echo ? echoed_format : malformed;
}

Symptom other_symptom(const Comparison& comparison) {
  using enum Symptom;
  const auto [item, expected, actual] = comparison;
  if (actual.form == Result::Form::error) return other_error;
  if (actual.form == Result::Form::bits)
    return actual.type != expected.type   ? other_type
           : actual.bits == expected.bits ? other_status
                                          : wrong_value;
  if (swaps_point_and_comma(expected.text, actual.text)) return decimal_separator;
  return equal_ignoring_case(expected.text, actual.text) ? letter_case : wrong_text;
}

Symptom count_symptom(const Evidence& evidence) {
  using enum Symptom;
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  if (!evidence.is_printing()) return inexact;
  const bool has_fewer =
      actual.is_hex ? actual.decimals < expected.decimals : actual.last_place > expected.last_place;
  return has_fewer ? fewer_places : more_places;
}

}  // namespace

const SymptomTraits& traits_of(Symptom symptom) {
  return symptom_traits.at(std::to_underlying(symptom));
}

std::optional<Symptom> parse_symptom(std::string_view name) {
  const auto* found = std::ranges::find(symptom_traits, name, &SymptomTraits::name);
  if (found == symptom_traits.end()) return std::nullopt;
  return static_cast<Symptom>(found - symptom_traits.begin());
}

Symptom symptom_of(const Evidence& evidence, Kind kind) {
  using enum Symptom;
  const Comparison comparison = evidence.comparison();
  const Printed& expected = evidence.expected;
  const Printed& actual = evidence.actual;
  const bool is_printing = evidence.is_printing();
  switch (kind) {
    case Kind::wrong_value:
      return is_printing && !actual.is_special() && !expected.is_special() &&
                     expected.value.digits == actual.value.digits
                 ? wrong_scale
                 : wrong_value;
    case Kind::sign: return sign_symptom(evidence);
    case Kind::malformed: return malformed_symptom(comparison);
    case Kind::special:
      return comparison.actual.form == Result::Form::bits &&
                     comparison.actual.text != comparison.expected.text
                 ? other_status
                 : special;
    case Kind::wrong_digits:
    case Kind::misrounded: return inexact;
    case Kind::digit_count: return count_symptom(evidence);
    case Kind::threshold:
      return is_printing && actual.exponent.empty() ? fixed_for_exponent : exponent_for_fixed;
    case Kind::exponent_style:
      return is_printing ? exponent_symptom(expected.exponent, actual.exponent) : exponent_digits;
    case Kind::point_style: return is_printing ? point_symptom(expected, actual) : lost_point;
    case Kind::padding: return padding_symptom(comparison.expected.text, comparison.actual.text);
    case Kind::other: return other_symptom(comparison);
    default: break;
  }
  // Each of the other kinds is one symptom, of the same name.
  static const auto namesakes = [] {
    std::array<Symptom, kind_count> all{};
    for (int at = 0; at < kind_count; ++at)
      all.at(at) = parse_symptom(name_of(static_cast<Kind>(at))).value_or(wrong_value);
    return all;
  }();
  return namesakes.at(std::to_underlying(kind));
}

}  // namespace reprdiff
