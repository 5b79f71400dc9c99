#pragma once

#include "judge/rules.hpp"

namespace reprdiff {

/// Whether the subject's text has a sign or a symbol that neither the oracle's text nor the case's
/// arguments account for, as `--1.5`, `1.5-` and `(1.5)` have for 1.5. read_printed() skips such
/// marks, since some layouts have them; where this layout does not, the text is not the number.
bool has_stray_marks(const Comparison& comparison);

}  // namespace reprdiff
