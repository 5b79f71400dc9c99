#pragma once

#include <optional>
#include <string_view>

#include "judge/diagnose.hpp"

namespace reprdiff {

/// How an answer differs, in more detail than its kind tells. The most harmful come first.
enum class Symptom : unsigned char {
  invalid_encoding,
  crash,
  hang,
  no_output,
  flaky,
  wrong_value,
  wrong_scale,
  overflow,
  false_zero,
  false_infinity,
  empty,
  echoed_format,
  malformed,
  lost_sign,
  added_sign,
  wrong_unit,
  bounds,
  wrong_text,
  refused,
  accepted,
  wrong_end,
  too_few_digits,
  inexact,
  fewer_places,
  more_places,
  not_shortest,
  not_closest,
  tie,
  lost_sign_of_zero,
  added_sign_of_zero,
  special,
  other_error,
  other_status,
  other_type,
  decimal_separator,
  escape,
  fixed_for_exponent,
  exponent_for_fixed,
  exponent_letter,
  exponent_sign,
  exponent_digits,
  exponent_value,
  lost_zeros,
  added_zeros,
  lost_point,
  added_point,
  lost_leading_zero,
  added_leading_zero,
  letter_case,
  separators,
  plus_sign,
  symbols,
  zero_fill,
  alignment,
  too_narrow,
  too_wide,
  quadratic,
  unsupported,
  not_delivered,
};

/// Symptoms that one fault often gives by turns. An earlier family can hide a later one.
enum class SymptomFamily : unsigned char { stop, value, digits, notation, spelling, padding };

struct SymptomTraits {
  std::string_view name;
  SymptomFamily family;
  std::string_view phrase;  ///< what the subject does: "drops the minus sign"
};

const SymptomTraits& traits_of(Symptom symptom);
inline SymptomFamily family_of(Symptom symptom) { return traits_of(symptom).family; }
std::optional<Symptom> parse_symptom(std::string_view name);

/// The kind is taken as given.
Symptom symptom_of(const Evidence& evidence, Kind kind);

}  // namespace reprdiff
