#pragma once

#include <string>

#include "baseline/baseline.hpp"

namespace reprdiff {

inline constexpr int baseline_version = 2;

/// Opens every version. Throws Error, naming `path`, the line and the cause.
Baseline parse_baseline(const std::string& path, const std::string& text);

/// Sorted, and laid out so that a change to one case changes one line of pins.
std::string format_baseline(const Baseline& baseline);

}  // namespace reprdiff
