#pragma once

#include <memory>
#include <span>

#include "baseline/pin_audit.hpp"
#include "compare/check.hpp"

// A baseline applied to one subject, which it knows by its name.

namespace reprdiff {

/// `policy`, accepting what the baseline has now: its by-design rules and its pins.
Policy policy_under(const Baseline& baseline, const Party& subject, Policy policy);

/// An audit that has seen all of a subject's answers. The policy is that without a baseline.
std::unique_ptr<PinAudit> audit_answers(const Baseline& baseline, AuditScope scope,
                                        const Party& subject, const Policy& policy,
                                        const Exam& exam, std::span<const Result> actual);

}  // namespace reprdiff
