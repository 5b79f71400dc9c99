#pragma once

#include <vector>

#include "answer/probe.hpp"
#include "dialects/mbasic/surfaces.hpp"

namespace reprdiff::mbasic {

/// The ways to put a surface's cases to an implementation, best first. Fits Wiring.
std::vector<Transport> transports(SurfaceId id, const Implementation& implementation, Type type);

}  // namespace reprdiff::mbasic
