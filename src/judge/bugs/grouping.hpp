#pragma once

#include <vector>

#include "judge/bugs/study.hpp"

namespace reprdiff {

/// Puts each failure in one group. Failures with a cause go together. The others are sorted by
/// symptom, split where their inputs fall into separate regions, and joined where no short
/// condition tells them apart.
std::vector<FailureGroup> group_failures(const Study& study);

}  // namespace reprdiff
