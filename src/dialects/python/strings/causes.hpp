#pragma once

#include <vector>

#include "judge/strings/unit_rules.hpp"

namespace reprdiff::python::strings {

/// Faults of an implementation that is part of the way from bytes to code points.
std::vector<Cause> leftover_byte_causes(StringModel model);

}  // namespace reprdiff::python::strings
