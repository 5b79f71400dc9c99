#pragma once

#include <optional>
#include <string>

#include "commands/whole_program.hpp"
#include "report/program_diff.hpp"

namespace reprdiff {

/// Why the oracle's run is no standard to hold a subject to, or "".
std::string flaw_in(const ProgramRun& expected);

/// Sets the verdict, remark, findings and subject's ending of `diff`, whose names are set. Two runs
/// that are alike pass only if the oracle's printed something and met no error.
void compare_runs(const Dialect& dialect, std::optional<Type> type, const ProgramRun& expected,
                  const ProgramRun& actual, ProgramDiff& diff);

/// A hash of how a run ended and what it printed, without what depends on the machine's speed.
std::string digest_of(const ProgramRun& run);

}  // namespace reprdiff
