#pragma once

#include <functional>
#include <optional>

#include "judge/demands.hpp"
#include "judge/diagnose.hpp"

namespace reprdiff {

/// Which differences count, and how hard to look at them.
struct Policy {
  bool is_strict = false;  ///< count what Rules::tolerates would allow
  bool ignores_layout = false;
  bool ignores_spelling = false;  ///< allow what Rules::reads_back allows
  /// For two dialects: refusing a case for different reasons is agreeing on its legality.
  bool ignores_error_names = false;
  Demands demands;
  /// Echo every diverging value and read every wrong text back inside the subject. Otherwise only a
  /// doubtful transport is asked, to keep a sweep at the subject's speed.
  bool is_thorough = true;
  /// Which wrong answers are asked for again. All must be, before any is stored.
  enum class Confirm { none, sample, all } confirms = Confirm::sample;
  /// Optional: whether a baseline accepts a divergence. Called from many threads at once.
  std::function<bool(const Comparison&, const Diagnosis&)> is_known;

  /// Whether the answer is right.
  bool agrees(const Rules& rules, const Comparison& comparison) const {
    return same_answer(comparison.expected, comparison.actual) ||
           ((ignores_error_names || rules.standing) && agrees_otherwise(rules, comparison));
  }
  /// What is wrong with an answer that does not agree; nothing if that is tolerated.
  std::optional<Diagnosis> fault_of(Evidence& evidence) const;

  Policy without_baseline() const {
    Policy copy = *this;
    copy.is_known = {};
    return copy;
  }

 private:
  bool agrees_otherwise(const Rules& rules, const Comparison& comparison) const;
};

/// Whether both sides were asked, so that there is something to compare.
inline bool was_asked(const Comparison& comparison) {
  return comparison.expected.was_asked() && comparison.actual.was_asked();
}

/// The diagnosis, if the answers differ in a way that the policy counts and does not know.
std::optional<Diagnosis> counted_diagnosis(const Policy& policy, const Comparison& comparison);

}  // namespace reprdiff
