#pragma once

#include <functional>
#include <span>

#include "compare/party.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

/// Which differences count, and how hard to look at them.
struct Policy {
  bool is_strict = false;  ///< count what Rules::tolerates would allow
  bool ignores_layout = false;
  /// Echo every diverging value and read every wrong text back inside the subject. Otherwise only a
  /// doubtful transport is asked, to keep a sweep at the subject's speed.
  bool is_thorough = true;
  /// Optional: whether a baseline accepts a divergence. Called from many threads at once.
  std::function<bool(const Comparison&, const Diagnosis&)> is_known;
};

Tally empty_tally(const Surface& surface, Type type);
std::vector<Tally> empty_tallies(const Selection& selection);

/// Makes the answers not_delivered where they diverge because the value did not arrive. The cases
/// share a surface, type and route.
void excuse_undelivered(const Party& subject, const Policy& policy, std::span<const Case> cases,
                        std::span<const Result> expected, std::span<Result> actual);

/// The diagnosis, if the answers differ in a way that the policy counts and does not know.
std::optional<Diagnosis> counted_diagnosis(const Policy& policy, const Comparison& comparison);

/// Adds cases of one surface, type and route to a tally. It may put further questions to the
/// subject.
void judge_cases(const Party& subject, const Policy& policy, std::span<const Case> cases,
                 std::span<const Result> expected, std::span<const Result> actual, Tally& tally);

/// Asks the subject about each finding's examples again, and calls a finding flaky if an answer
/// changes.
void confirm_findings(const Party& subject, std::span<Tally> tallies);

/// Whether drop_refuted_causes() could change anything.
bool has_refutable_cause(const Tally& tally);

/// Drops each cause that would show in a case which the subject got right, or that another of its
/// outputs rules out.
void drop_refuted_causes(std::span<const Case> cases, std::span<const Result> expected,
                         std::span<const Result> actual, Tally& tally);

}  // namespace reprdiff
