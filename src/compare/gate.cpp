#include "compare/gate.hpp"

#include <utility>

namespace reprdiff {

Policy policy_under(const Baseline& baseline, const Party& subject, Policy policy) {
  policy.is_known = acceptance_of(baseline, subject.name());
  return policy;
}

std::unique_ptr<PinAudit> audit_answers(const Baseline& baseline, AuditScope scope,
                                        const Party& subject, const Policy& policy,
                                        const Exam& exam, std::span<const Result> actual) {
  scope.lacks_route = [&subject](const Case& item) {
    const Link* link = subject.link_for(item);
    return link != nullptr && !link->channel;
  };
  auto audit = std::make_unique<PinAudit>(baseline, std::move(scope));
  for (std::size_t at = 0; at < actual.size(); ++at) {
    const Comparison comparison{exam.cases[at], exam.expected[at], actual[at]};
    audit->see(comparison, counted_diagnosis(policy, comparison));
  }
  return audit;
}

}  // namespace reprdiff
