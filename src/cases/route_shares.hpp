#pragma once

#include <cstdint>
#include <vector>

#include "cases/surface.hpp"

namespace reprdiff {

/// Deals numbered cases to a surface's routes in a cycle that starts with each of them. A route
/// whose cases must be compiled gets a small share.
class RouteShares {
 public:
  /// Every case takes the first route.
  RouteShares() = default;
  /// Each case takes one route.
  RouteShares(const Surface& surface, Type type);
  /// Each of `size` cases takes every route that needs no compiler.
  static RouteShares exhaustive(const Surface& surface, Type type, std::uint64_t size);

  int routes() const { return static_cast<int>(turns_.size()); }
  bool includes(int route, std::uint64_t number) const;
  /// How many of the route's cases have a smaller number.
  std::uint64_t count_below(int route, std::uint64_t number) const;

  /// Calls `visit` with the numbers of the route's cases from its `first` on.
  template <typename Visit>
  void for_each(int route, std::uint64_t first, std::uint64_t count, Visit visit) const {
    const auto& [length, places] = turns_[route];
    std::uint64_t base = first / places.size() * length;
    for (std::size_t at = first % places.size(); count > 0; --count) {
      visit(base + places[at]);
      if (++at < places.size()) continue;
      at = 0;
      base += length;
    }
  }

 private:
  /// A route gets the numbers that leave one of `places` when divided by `length`.
  struct Turns {
    std::uint64_t length = 1;
    std::vector<std::uint64_t> places = {0};
  };
  std::vector<Turns> turns_ = {{}};
};

}  // namespace reprdiff
