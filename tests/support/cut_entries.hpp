#pragma once

#include <span>
#include <vector>

#include "cases/surface.hpp"
#include "judge/rules.hpp"

// A model of converters that multiply by a table of powers of ten, and of their usual fault.

namespace reprdiff {

/// One entry keeps only this many bits, and is then a little too small, or too large.
struct Cut {
  int bits = 64;
  bool rounds_up = false;
};

/// Of the entries 10^-290 to 10^290 that the type needs and the cut changes, the share for which
/// the built-in table has a case whose answer changes. The model reads texts of up to 19 digits,
/// rounds to up to 18 digits, or finds shortest digits, as the surface does.
std::vector<double> shares_noticed(const Surface& surface, Type type, Promise promise,
                                   std::span<const Cut> cuts);

}  // namespace reprdiff
