#pragma once

#include <map>

#include "commands/bisect/search.hpp"

namespace reprdiff {

/// The pinned cases, in the order of an exam, and the commits at which they differ.
struct Pinning {
  CommitId oldest;
  CommitId newest;
  Exam exam;
  std::vector<PinnedCase> pins;

  std::string finding_of(std::size_t pin) const;
};

/// Follows pins through the history. No commit is built twice, unless its cache is in doubt.
class Inquiry {
 public:
  using Progress = std::function<void(const std::string&)>;

  Inquiry(const Checkout& checkout, Bench& bench, const Pinning& pinning, Progress progress);

  /// Finds a commit that changed some of `open`, and takes those out of it: at least one. Throws
  /// Error as Bench::test() does.
  Culprit explain(PinSet& open, Direction direction);

 private:
  /// Which side an answer takes in one search.
  using Rule = Side (*)(const PinnedCase&, const Answer&);

  const Trial& trial_at(const CommitId& commit);
  Side side_at(const CommitId& commit, std::size_t pin, Rule rule);
  PinSet those_on(Side side, const CommitId& commit, const PinSet& pins, Rule rule);
  Boundary search(const CommitId& oldest, const CommitId& newest, const PinSet& pins, Rule rule);
  bool holds_without_cache(const Boundary& boundary, Rule rule);
  Boundary look_past_third_outputs(Boundary boundary, std::vector<std::string>& notes);
  std::string name_candidates(const Boundary& boundary) const;

  const Checkout& checkout_;
  Bench& bench_;
  const Pinning& pinning_;
  Progress progress_;
  Care care_ = Care::cached;
  std::map<CommitId, Trial> trials_;
  std::vector<CommitId> tested_;  ///< in order
};

}  // namespace reprdiff
