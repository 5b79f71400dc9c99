#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.sscanf and c.int.sscanf. scanning.hpp has their model.
SurfaceHooks float_sscanf_hooks();
SurfaceHooks integer_sscanf_hooks();

}  // namespace reprdiff::c
