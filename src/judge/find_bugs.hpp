#pragma once

#include <functional>
#include <span>
#include <vector>

#include "judge/bug.hpp"
#include "judge/tally.hpp"

// Sorts divergences into bugs. The result does not depend on the order of cases.

namespace reprdiff {

/// Asks the subject more cases, of any surface, type and route, and gives both answers for each, in
/// order. A tolerated difference comes back as two equal answers. A case that the baseline knows,
/// or that nobody can answer, comes back untested.
using Observe = std::function<std::vector<Divergence>(std::span<const Case>)>;

using PassVisitor = std::function<void(const Case&, const Result& expected)>;
using ForEachPass = std::function<void(const PassVisitor&)>;

/// What a run saw of one subject, besides its tallies. Any member may be empty.
struct RunRecord {
  /// The divergences that are in findings. A sweep may leave them out: findings keep samples.
  std::span<const Divergence> failures;
  ForEachPass for_each_pass;  ///< visits all the passing cases, or in a sweep a sample
  Observe observe;
  bool shrinks = true;
};

/// The bugs, most harmful first. Their counts add up to the findings'. It also sets each finding's
/// cause, shrunk example and routes, and changes no count.
std::vector<Bug> find_bugs(std::span<Tally> tallies, const RunRecord& record);

/// Adds the bugs of another shard of the same sweep.
void merge_bugs(std::vector<Bug>& whole, std::span<const Bug> shard);

/// A case that two builds answer differently.
struct Change {
  Case item;
  Result expected;
  Result before;
  Result after;
  ChangeDirection direction = ChangeDirection::broken;
};

using RulesOf = std::function<const Rules&(const Surface&)>;

/// Bugs with a direction: the broken, then the changed, then the fixed. `for_each_pass` visits the
/// cases that both builds get right, and may be empty.
std::vector<Bug> group_changes(std::span<const Change> changes, const ForEachPass& for_each_pass,
                               const RulesOf& rules_of);

}  // namespace reprdiff
