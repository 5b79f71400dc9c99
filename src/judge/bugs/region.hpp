#pragma once

#include <span>
#include <vector>

#include "judge/bugs/features.hpp"

// Learning which cases fail: a region is a short condition, in ranks.

namespace reprdiff {

/// A test of one feature.
struct Clause {
  enum class Form : unsigned char {
    one_of,    ///< `ranks`
    none_of,   ///< `ranks`
    at_least,  ///< `ranks[0]`
    at_most,   ///< `ranks[0]`
    outside,   ///< at most `ranks[0]`, or at least `ranks[1]`
  };

  const Feature* feature = nullptr;
  Form form = Form::one_of;
  std::vector<std::uint32_t> ranks;
  bool admits_none = false;  ///< for the last three forms: whether rank 0 fits too

  bool holds_at(std::uint32_t rank) const;
  bool holds(const Point& point) const { return holds_at(feature->rank_of(point)); }
};

/// The cases that fit every clause.
struct Region {
  std::vector<Clause> clauses;

  bool holds(const Point& point) const;
  /// The weight of the points that it holds.
  double weight_in(std::span<const Point> points) const;
};

double weight_of(std::span<const Point> points);

/// A region that holds all of `inside`, and as little of `outside` as a few clauses can manage. A
/// clause is left out if it could be chance. `inside` must not be empty.
Region enclosing_region(std::span<const Feature> features, std::span<const Point> inside,
                        std::span<const Point> outside);

/// Cuts `inside` into pieces if their regions hold much less of `outside` than one region would.
/// Each further piece must save `price`, a share of what that one region holds. Returns a test for
/// each piece but the last: a point is in the first piece whose test it fits.
std::vector<Region> separating_regions(std::span<const Feature> features,
                                       std::span<const Point> inside,
                                       std::span<const Point> outside, double price);

}  // namespace reprdiff
