#pragma once

#include <string_view>

#include "cases/surface.hpp"

namespace reprdiff {

/// False for a case that has no surface.
inline bool is_on_route(const Case& item, std::string_view name) {
  return item.surface != nullptr && item.route < item.surface->routes.size() &&
         item.surface->routes[item.route] == name;
}

}  // namespace reprdiff
