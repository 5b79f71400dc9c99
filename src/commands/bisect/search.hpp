#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/bisect/pins.hpp"

namespace reprdiff {

/// Indices of pins.
using PinSet = std::vector<std::size_t>;

/// A search for a place in the history where some pins go from one side to the other.
struct Question {
  CommitId oldest;  ///< every pin is on the old side here
  CommitId newest;  ///< a descendant, where every pin is on the new side
  PinSet pins;
  /// Builds and tests the commit if that has not been done.
  std::function<Side(const CommitId&, std::size_t pin)> side_at;
  /// The commits whose sides cost nothing to learn.
  std::vector<CommitId> tested;
  /// Told of each step: the commit, its side, and how many commits may still be the one.
  std::function<void(const CommitId&, Side, std::size_t left)> on_step;
};

struct Boundary {
  PinSet pins;      ///< each is on the old side at `before`, and on the new side at after()
  CommitId before;  ///< a parent of a candidate, unless none of those can be tested
  /// Parents first. All but the last could not be tested.
  std::vector<CommitId> candidates;

  const CommitId& after() const { return candidates.back(); }
};

/// Lets git bisect choose the commits. Where the pins part ways, it goes on with the larger group,
/// or with the one that changes earlier. Throws Error if git fails.
Boundary find_boundary(const Checkout& checkout, const Question& question);

}  // namespace reprdiff
