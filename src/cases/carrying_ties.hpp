#pragma once

#include <vector>

#include "number/format.hpp"

namespace reprdiff {

/// Values that test the carry into a new digit when they are rounded to `precision` decimals, or to
/// that many significant digits or one more. For 1 they include 0.95, 9.95, 9.5 and 99.5, each as
/// the values on or beside it. The ties 0.5, 9.5, 99.5, 999.5 and 999999.5 come with every
/// precision.
std::vector<Bits> carrying_ties(const Format& format, int precision);

}  // namespace reprdiff
