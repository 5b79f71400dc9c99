#pragma once

#include <optional>

#include "commands/progress.hpp"
#include "commands/sweep_plan.hpp"

namespace reprdiff {

struct BuildsToCompare {
  Implementation before;
  Implementation after;
  CaseChoice choice;
  std::optional<SweepPlan> generated;  ///< if set, its cases take the place of the tables'
  Policy policy;
  std::vector<std::string> rerun;  ///< as in SubjectReport
  ShowProgress on_progress;
};

/// Runs both builds on the same cases, and reports those that they answer differently, each asked
/// twice. An interruption gives a partial report. Throws Error.
Report compare_builds(Session& session, const BuildsToCompare& builds);

}  // namespace reprdiff
