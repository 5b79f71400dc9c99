#pragma once

#include <string_view>

#include "cases/surface.hpp"
#include "dialects/fpc/point.hpp"

// What references and causes need to know of the routes in oracles/fpc/routes.json.

namespace reprdiff::fpc {

/// The values that stand before and after the one under test, in records, arrays and arguments.
inline constexpr int neighbour_before = 3;
inline constexpr int neighbour_after = 5;

/// The name of the case's route, or "" for the first.
inline std::string_view other_route(const Case& item) {
  if (item.route == 0 || item.surface == nullptr) return "";
  return item.surface->routes[item.route];
}

/// Whether Format gets other arguments too.
inline bool has_neighbour_arguments(const Case& item) {
  return other_route(item).starts_with("beside");
}

inline bool is_in_variant(const Case& item) { return other_route(item).starts_with("variant"); }

/// The decimal separator that SysUtils follows on the case's route.
inline Point point_of(const Case& item) {
  return other_route(item).contains("comma") ? Point::comma : Point::dot;
}

/// Fits SurfaceHooks::amend: takes off what the route several-items writes around the value.
void drop_neighbour_items(const Case& item, Result& answer);

/// Fits SurfaceHooks::amend for a routine that may raise an exception after it has begun its line.
void notice_late_error(const Case& item, Result& answer);

}  // namespace reprdiff::fpc
