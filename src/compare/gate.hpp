#pragma once

#include <memory>
#include <string>
#include <vector>

#include "baseline/pin_audit.hpp"
#include "compare/case_choice.hpp"
#include "compare/table_run.hpp"

// A baseline applied to one subject, which it knows by its name.

namespace reprdiff {

/// `policy`, accepting what the baseline has now: its by-design rules and its pins.
Policy policy_under(const Baseline& baseline, const std::string& subject, Policy policy);

/// An audit that has seen all of a subject's answers. The policy is that without a baseline, and
/// `tables` are as in AuditScope.
std::unique_ptr<PinAudit> audit_run(const Baseline& baseline, const CaseChoice& choice,
                                    std::vector<std::string> tables, const Answerers& subject,
                                    const Policy& policy, const TableRun& run);

}  // namespace reprdiff
