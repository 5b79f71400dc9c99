#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.int.literal: an integer constant with its suffix. The result has the constant's own type.
SurfaceHooks integer_constant_hooks();

}  // namespace reprdiff::c
