#include "compare/policy.hpp"

#include "dialects/registry.hpp"

namespace reprdiff {
namespace {

bool are_both_answers(const Comparison& comparison) {
  return comparison.expected.is_answer() && comparison.actual.is_answer();
}

Standing standing_of(const Rules& rules, const Comparison& comparison, const Demands& demands) {
  return rules.standing && are_both_answers(comparison) ? rules.standing(comparison, demands)
                                                        : Standing::wrong;
}

}  // namespace

bool Policy::agrees_otherwise(const Rules& rules, const Comparison& comparison) const {
  return (ignores_error_names && comparison.expected.form == Result::Form::error &&
          comparison.actual.form == Result::Form::error) ||
         standing_of(rules, comparison, demands) == Standing::right;
}

std::optional<Diagnosis> Policy::fault_of(Evidence& evidence) const {
  const Rules& rules = evidence.rules();
  const Comparison comparison = evidence.comparison();
  if (standing_of(rules, comparison, demands) == Standing::misspelt) return {{Kind::malformed}};
  if (ignores_spelling && rules.reads_back && rules.reads_back(comparison)) return std::nullopt;
  const Diagnosis diagnosis = diagnose(evidence);
  if (ignores_layout && is_layout(diagnosis.kind)) return std::nullopt;
  if (!is_strict && rules.tolerates && are_both_answers(comparison) && rules.tolerates(comparison))
    return std::nullopt;
  return diagnosis;
}

std::optional<Diagnosis> counted_diagnosis(const Policy& policy, const Comparison& comparison) {
  if (!was_asked(comparison) || same_answer(comparison.expected, comparison.actual))
    return std::nullopt;
  const Rules& rules = conversion_of(*comparison.item.surface).rules;
  if (policy.agrees(rules, comparison)) return std::nullopt;
  thread_local Evidence evidence;
  evidence.read(rules, comparison);
  const std::optional<Diagnosis> diagnosis = policy.fault_of(evidence);
  if (diagnosis && policy.is_known && policy.is_known(comparison, *diagnosis)) return std::nullopt;
  return diagnosis;
}

}  // namespace reprdiff
