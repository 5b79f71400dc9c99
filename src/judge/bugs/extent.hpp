#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "judge/bugs/boundary.hpp"
#include "judge/bugs/region.hpp"
#include "judge/bugs/round.hpp"

namespace reprdiff {

/// Works out which cases show one group's fault: the routes, and then the condition.
class Extent {
 public:
  /// Both must outlive it, and it must not move while a round holds its questions.
  Extent(const Study& study, const FailureGroup& group);

  /// Tables put only some cases on every route, so a rare fault may seem to spare routes that it
  /// never met. This asks a failing case on each.
  void ask_routes(Round& round);
  /// After that: learns the regions.
  void learn();
  /// After that, and as often as it has questions: narrows the boundaries that the cases left open.
  void ask_boundaries(Round& round);

  Condition condition() const;
  bool is_sharp() const { return std::ranges::all_of(pieces_, &Piece::is_dense); }
  /// How many cases of the group's surfaces lie in the regions, its own included.
  std::uint64_t fitting_cases() const;
  /// A bit for each route that shows the fault, and for each that is known not to.
  std::uint64_t routes(const Tally& tally) const;
  std::uint64_t spared_routes(const Tally& tally) const;

 private:
  struct Edge {
    FaultBoundary boundary;
    const FailedCase* outermost = nullptr;
    bool is_settled = false;

    Condition comparison(bool is_sharp) const;
  };
  struct Piece {
    Region region;
    bool is_dense = false;
    std::vector<std::vector<Edge>> edges;  ///< for each clause
  };

  void add_piece(const FailureGroup& members, const Points& inside, const Points& counter);
  bool shows_fault(const Divergence& observed, Tally& tally) const;

  const Study& study_;
  const FailureGroup& group_;
  std::map<const Tally*, std::uint64_t> routes_;
  std::map<const Tally*, std::uint64_t> spared_routes_;
  std::vector<std::pair<const FailedCase*, Point>> rerouted_failures_;
  Points rerouted_passes_;
  std::vector<Piece> pieces_;
};

}  // namespace reprdiff
