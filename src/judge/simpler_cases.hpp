#pragma once

#include <vector>

#include "cases/case.hpp"

namespace reprdiff {

/// Whether the arguments are among those that the surface crosses every listed value with.
bool has_usual_args(const Case& item);

/// Cases that are one edit away from `item` and strictly easier to read, easiest first: fewer
/// digits, an exponent nearer to zero, less text, smaller arguments. Each passes its surface's
/// check. There are at most a few hundred, however long the input.
std::vector<Case> simpler_cases(const Case& item);

}  // namespace reprdiff
