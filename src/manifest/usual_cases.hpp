#pragma once

#include "cases/surface.hpp"

namespace reprdiff::manifest {

/// Gives a surface that has no C++ the shared tables and generators that suit its input.
void add_usual_cases(Surface& surface);

}  // namespace reprdiff::manifest
