#include "commands/bisect/asking.hpp"

#include "dialects/registry.hpp"

namespace reprdiff {

const Rules& BisectCases::rules_of(const Surface& surface) { return conversion_of(surface).rules; }

BuiltSubject::BuiltSubject(const BisectCases& cases, const Implementation& implementation)
    : cases_(cases), subject_(cases.session, implementation, cases.selection) {}

std::map<std::size_t, Answer> BuiltSubject::ask(const Places& places) const {
  Policy policy = cases_.policy;
  policy.confirms = Policy::Confirm::none;  // a bisect asks again by itself, and more often
  const CaseTable table = cases_.table.subset(places);
  std::map<std::size_t, Answer> answers;
  run_table(subject_.answerers(), policy, table)
      .for_each([&](std::size_t at, const Comparison& seen) {
        const std::optional<Diagnosis> diagnosis = counted_diagnosis(policy, seen);
        answers[places[at]] = {seen.actual,
                               diagnosis ? std::optional(diagnosis->kind) : std::nullopt};
      });
  return answers;
}

}  // namespace reprdiff
