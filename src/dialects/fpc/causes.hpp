#pragma once

#include <string>
#include <vector>

#include "judge/rules.hpp"

// Models of the faults that Pascal compilers have, besides those that any converter may have.

namespace reprdiff::fpc {

/// For Write and Str of a real.
std::vector<Cause> field_causes();

/// For the routines of SysUtils that print a real.
std::vector<Cause> sysutils_causes();

/// For Format, of a real or an integer.
std::vector<Cause> pattern_causes();

/// For Val of a real and of an integer.
std::vector<Cause> val_causes();
std::vector<Cause> integer_val_causes();

/// For Read, of a real or an integer.
std::vector<Cause> read_causes();

/// For a surface whose real is assigned to the variable: a literal, a function's result or another
/// variable. A fault in that assignment is not the fault of what made the real.
std::vector<Cause> assignment_causes();

/// SysUtils takes the point for the decimal separator, whatever the settings say.
Cause ignored_separator();

/// Fits Rules::plain_number for SysUtils: undoes a decimal comma, and leaves out the text that a
/// format string or a picture puts around its number. A % there scales nothing.
std::string plain_number(const Case& item, const std::string& text);

}  // namespace reprdiff::fpc
