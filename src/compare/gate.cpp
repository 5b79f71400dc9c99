#include "compare/gate.hpp"

#include <utility>

namespace reprdiff {

Policy policy_under(const Baseline& baseline, const std::string& subject, Policy policy) {
  policy.is_known = acceptance_of(baseline, subject);
  return policy;
}

std::unique_ptr<PinAudit> audit_run(const Baseline& baseline, const CaseChoice& choice,
                                    std::vector<std::string> tables, const Answerers& subject,
                                    const Policy& policy, const TableRun& run) {
  const auto lacks_route = [&subject](const Case& item) {
    return !subject.of(target_of(item)).connection().absence.empty();
  };
  auto audit = std::make_unique<PinAudit>(
      baseline, AuditScope{subject.name(), choice.selection, std::move(tables),
                           !choice.narrowing.is_empty(), lacks_route});
  run.for_each([&](std::size_t /*place*/, const Comparison& comparison) {
    audit->see(comparison, counted_diagnosis(policy, comparison));
  });
  return audit;
}

}  // namespace reprdiff
