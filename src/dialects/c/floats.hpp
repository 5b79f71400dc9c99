#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.printf, c.strtod and c.literal.
SurfaceHooks float_printf_hooks();
SurfaceHooks strtod_hooks();
SurfaceHooks float_constant_hooks();

}  // namespace reprdiff::c
