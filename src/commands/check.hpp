#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "baseline/pin_audit.hpp"
#include "commands/follow_up.hpp"
#include "commands/progress.hpp"
#include "compare/case_choice.hpp"

namespace reprdiff {

struct CheckOptions {
  Policy policy;
  FollowUp follow_up;
  bool lists = false;  ///< whether the report lists every difference
  bool times_growth = false;
  ShowProgress on_progress;
};

/// A subject, and what it is held to.
struct CheckedSubject {
  Implementation implementation;
  CaseChoice choice;
  std::vector<std::string> rerun;  ///< as in SubjectReport
  const Baseline* baseline = nullptr;
  std::vector<std::string> tables_in_baseline;  ///< as in AuditScope
  Demands demands;                              ///< in place of the policy's
  /// If set, it is to change `baseline` so that it knows just what diverges now.
  std::function<void(const PinAudit&)> update;
};

struct CheckOutcome {
  Report report;
  bool has_updated = false;  ///< all baselines are updated, or none: if a subject left too much out
};

/// Runs the tables through the oracles and each subject. An interruption while a subject is at work
/// gives a partial report. Throws Error.
CheckOutcome check_subjects(Session& session, std::span<const CheckedSubject> subjects,
                            const CheckOptions& options);

/// The same for the references, which are held to the oracles and to recorded answers.
Report check_references(Session& session, const CaseChoice& choice, const CheckOptions& options);

/// run_table(), where an interruption makes the report partial.
TableRun run_until_interrupted(const Answerers& subject, const Policy& policy,
                               const CaseTable& table, const RunObserver& observer, Report& report);

}  // namespace reprdiff
