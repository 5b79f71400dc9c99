#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dialects/c/numeral.hpp"
#include "judge/rules.hpp"

// Whether an answer that is not glibc's meets C17 with Annex F all the same. The test is
// the standard itself, so a right answer passes where glibc is wrong.

namespace reprdiff::c {

/// What printf must write if it makes the choices that `field` shows, such as the exponent of %a.
/// Nothing if they are not allowed. Comparing with this, a freedom never hides a fault beside it.
std::optional<std::string> allowed_field(const Case& item, std::string_view field);

/// Whether the numeral may be read as `bits`. A NaN need only be quiet.
bool is_allowed_value(const Format& format, const Numeral& numeral, Bits bits);

/// These fit Rules::tolerates.
bool conforms_as_printf(const Comparison& comparison);
bool conforms_as_strtod(const Comparison& comparison);
bool conforms_as_literal(const Comparison& comparison);

}  // namespace reprdiff::c
