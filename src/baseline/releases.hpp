#pragma once

#include <string_view>

#include "cases/table.hpp"

// Built-in tables only grow, so a release's cases can be picked out of today's.

namespace reprdiff {

/// The release whose baselines name no release.
inline constexpr std::string_view first_release = "0.1.0";

/// Whether the first release had the case's surface, type and route.
bool first_release_has_route(const Case& item);

/// Passes on the built-in cases that the first release had for a selection, some more than once.
void read_first_release_table(const Selection& selection, const RowSink& add);

}  // namespace reprdiff
