#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/bisect/checkout.hpp"
#include "commands/bisect/pins.hpp"

namespace reprdiff {

/// A search for a place in the history where some pins go from one side to the other.
struct BoundaryQuery {
  CommitId oldest;  ///< every pin is on the old side here
  CommitId newest;  ///< a descendant, where every pin is on the new side
  Places pins;
  /// Builds and tests the commit if that has not been done.
  std::function<CommitSide(const CommitId&, std::size_t pin)> side_at;
  /// The commits whose sides cost nothing to learn.
  std::vector<CommitId> tested;
  /// Told before each step how many commits may still be the one, and after it the side taken.
  std::function<void(std::size_t left)> before_step;
  std::function<void(const CommitId&, CommitSide)> after_step;
};

struct Boundary {
  Places pins;      ///< each is on the old side at `before`, and on the new side at after()
  CommitId before;  ///< a parent of a candidate, unless none of those can be tested
  /// Parents first. All but the last could not be tested.
  std::vector<CommitId> candidates;

  const CommitId& after() const { return candidates.back(); }
};

/// Lets git bisect choose the commits. Where the pins part ways, it goes on with the larger group,
/// or with the one that changes earlier. Throws Error if git fails.
Boundary find_boundary(const Checkout& checkout, const BoundaryQuery& query);

}  // namespace reprdiff
