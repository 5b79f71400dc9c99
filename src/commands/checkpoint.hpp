#pragma once

#include <string>

#include "commands/sweep.hpp"

namespace reprdiff {

/// Stores how far a sweep has come. `sweep` is its report but for the tallies. Throws Error.
void save_checkpoint(const std::string& path, Report sweep, const SweepState& state);

/// The state to go on from; an empty one if there is no such file. Throws Error if the file is no
/// checkpoint, or that of another sweep than `sweep`, whose tallies only name its targets.
SweepState load_checkpoint(const std::string& path, const Report& sweep);

}  // namespace reprdiff
