#pragma once

#include <map>
#include <string>
#include <vector>

#include "commands/bisect/commit_tester.hpp"
#include "commands/bisect/search.hpp"

namespace reprdiff {

/// The pinned cases, and the two commits at which they differ.
struct Pinning {
  Trial oldest;
  Trial newest;
  PinnedCases pins;
};

/// Follows pins through the history. No commit is built twice, unless an answer rests on it and its
/// first trial was not thorough enough.
class CulpritFinder {
 public:
  /// All must outlive this.
  CulpritFinder(const Checkout& checkout, CommitTester& tester, const BisectCases& cases,
                const Pinning& pinning, const ProgressLines& progress);

  /// Finds a commit that changed some of `open`, and takes those out of it: at least one. Throws
  /// Error as CommitTester::test() does.
  Culprit explain(Places& open, ChangeDirection direction);

 private:
  /// Which side an answer takes in one search.
  using Rule = CommitSide (PinnedCase::*)(const Answer&) const;

  const Trial& trial_at(const CommitId& commit);
  Trial test(const CommitId& commit, BuildMode mode, const Places& confirmed,
             const std::string& purpose);
  CommitSide side_at(const CommitId& commit, std::size_t pin, Rule rule);
  Places those_on(CommitSide side, const CommitId& commit, const Places& pins, Rule rule);
  Places crossing(const Boundary& boundary, const Places& pins, Rule rule);
  Places unmasked(const CommitId& commit, const Places& pins);
  std::string describe_work_left() const;
  std::string name_candidates(const Boundary& boundary) const;

  Boundary search(const CommitId& oldest, const CommitId& newest, const Places& pins, Rule rule);
  bool holds_without_cache(const Boundary& boundary, Rule rule);
  Boundary find_change(const CommitId& oldest, const Places& pins, std::vector<std::string>& notes);
  Boundary look_past_failures(const CommitId& oldest, Boundary boundary,
                              std::vector<std::string>& notes);
  Boundary look_past_third_outputs(Boundary boundary, std::vector<std::string>& notes);
  CommitId find_repair(const Boundary& first, const Boundary& last);
  bool confirm(const Boundary& boundary);

  const Checkout& checkout_;
  const Repository& repository_;
  CommitTester& tester_;
  const BisectCases& cases_;
  const Pinning& pinning_;
  const ProgressLines& progress_;
  CommitId oldest_;
  CommitId newest_;
  Places all_pins_;
  BuildMode mode_ = BuildMode::cached;
  std::size_t commits_left_ = 0;  ///< in the search that is under way, if there is one
  std::map<CommitId, Trial> trials_;
  std::vector<CommitId> tested_;  ///< in order
};

}  // namespace reprdiff
