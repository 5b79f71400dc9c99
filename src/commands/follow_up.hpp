#pragma once

#include <string>

#include "commands/sweep_plan.hpp"
#include "compare/subject.hpp"
#include "compare/table_run.hpp"
#include "judge/find_bugs.hpp"

// What is done with a subject's divergences once they are counted.

namespace reprdiff {

struct FollowUp {
  bool shrinks = true;
  std::string repro_folder;  ///< empty for no repros
};

/// All must outlive the result.
Observe observer_of(Expectations& expectations, const Answerers& subject, const Policy& policy);

/// Sorts the findings of the report's last subject into bugs. After an interruption it does so from
/// what is already known.
void add_bugs(RunRecord record, Report& report);

/// The same from a table's run, which loses its differences.
void add_bugs(TableRun&& run, const Policy& policy, const Observe& observe, bool shrinks,
              Report& report);

/// The same for a sweep, whose first cases are asked again to have some that pass.
void add_sweep_bugs(const SweepPlan& plan, const Observe& observe, bool shrinks, Report& report);

/// Writes repros for the report's last subject, if that was asked for. Throws Error.
void add_repros(Session& session, const Subject& subject, const FollowUp& follow_up,
                bool is_only_subject, Report& report);

}  // namespace reprdiff
