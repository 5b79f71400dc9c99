#pragma once

#include <vector>

#include "judge/causes.hpp"

namespace reprdiff {

/// Models of the ways to get the fewest digits wrong.
const std::vector<Hypothesis>& shortest_digit_faults();

/// Models of changes to the value before it is printed, such as to another type.
const std::vector<Hypothesis>& changed_value_faults();

/// Models of the ways to round to a given place wrongly.
const std::vector<Hypothesis>& rounded_digit_faults();

}  // namespace reprdiff
