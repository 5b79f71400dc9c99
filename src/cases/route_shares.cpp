#include "cases/route_shares.hpp"

#include <algorithm>

namespace reprdiff {
namespace {

/// A route that needs no compiler gets this many cases for each of one that does.
constexpr int turns_without_compiler = 64;
constexpr std::uint64_t most_compiled_of_all_values = 65'536;

bool is_compiled(const Surface& surface, int route) {
  return (surface.compiled_routes >> route & 1) != 0;
}

}  // namespace

RouteShares::RouteShares(const Surface& surface, Type type)
    : turns_(route_count(surface), {0, {}}) {
  std::uint64_t length = 0;
  for (int round = 0; round < (surface.compiled_routes == 0 ? 1 : turns_without_compiler);
       ++round) {
    for (int route = 0; route < routes(); ++route) {
      if (has_route(surface, type, route) && (round == 0 || !is_compiled(surface, route)))
        turns_[route].places.push_back(length++);
    }
  }
  for (Turns& turns : turns_) turns.length = length;
}

RouteShares RouteShares::exhaustive(const Surface& surface, Type type, std::uint64_t size) {
  RouteShares shares;
  shares.turns_.resize(route_count(surface));
  for (int route = 1; route < shares.routes(); ++route) {
    if (!has_route(surface, type, route)) shares.turns_[route].places.clear();
    // An odd step, so that the low bits vary.
    if (is_compiled(surface, route))
      shares.turns_[route].length = size / most_compiled_of_all_values | 1;
  }
  return shares;
}

bool RouteShares::includes(int route, std::uint64_t number) const {
  return std::ranges::binary_search(turns_[route].places, number % turns_[route].length);
}

std::uint64_t RouteShares::count_below(int route, std::uint64_t number) const {
  const auto& [length, places] = turns_[route];
  return number / length * places.size() +
         (std::ranges::lower_bound(places, number % length) - places.begin());
}

}  // namespace reprdiff
