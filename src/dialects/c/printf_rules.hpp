#pragma once

#include "cases/surface.hpp"
#include "judge/rules.hpp"

// The faults of printf. The probe marks those that the text does not show, as in "1.5 [returned
// 4]".

namespace reprdiff::c {

/// Adds what floats and integers share: the marks, and ignored flags. `rules.tolerates` must be
/// set.
void add_printf_faults(Rules& rules, const Reference& model);

/// For c.printf.
Rules float_printf_rules();

}  // namespace reprdiff::c
