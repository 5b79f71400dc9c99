#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "answer/probe.hpp"
#include "cases/surface.hpp"

// The probes in oracles/js, and the way to talk to them.

namespace reprdiff::js {

/// The transports for a surface whose routes are `conversions`: expressions in `x`, the input, and
/// `digits`, the argument, which is left out for a case that has none.
Wiring wire(Medium input, std::vector<std::string> conversions);

/// The transports for literals: eval where it exists, and otherwise the probe's own source.
Wiring wire_literals();

/// Valid UTF-8 as an ES5 string literal in ASCII.
std::string quote(std::string_view text);

}  // namespace reprdiff::js
