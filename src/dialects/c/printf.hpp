#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/surface.hpp"
#include "number/printf.hpp"

// The floating conversions of glibc's printf.

namespace reprdiff::c {

/// Of %e, %f and %g.
inline constexpr int default_precision = 6;

/// Why the case's bits cannot be given to a program, or "".
std::string check_c_value(const Case& item);

/// Why a case cannot be run, or "". Its argument must be one floating conversion and nothing else.
std::string check_printf(const Case& item);

/// The rest need a case that passed check_printf().
PrintfSpec spec_of(const Case& item);

void model_printf(const Case& item, Version version, Result& out);

/// Appends the %a form of a finite magnitude with the given binary exponent, rounded to `precision`
/// hex places or exact without one. The exponent must leave at most four bits before the point and
/// 68 after it. Returns false, and appends nothing, if rounding carries out of the leading digit.
bool append_hex_magnitude(std::string& out, const Unpacked& value, int exponent,
                          const PrintfSpec& spec);

/// Makes `out` the whole field for the value: sign, magnitude and padding.
void set_field(std::string& out, const PrintfSpec& spec, const Unpacked& value,
               std::string_view magnitude);

}  // namespace reprdiff::c
