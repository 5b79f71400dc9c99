#pragma once

#include <vector>

#include "answer/probe.hpp"
#include "dialects/mbasic/routine.hpp"

namespace reprdiff::mbasic {

/// The ways to put a routine's cases to an implementation, best first.
std::vector<Transport> transports(const Routine& routine, const Implementation& implementation);

}  // namespace reprdiff::mbasic
