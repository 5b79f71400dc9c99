#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.int.strtol: the strtol family, with the end position and ERANGE as for strtod.
SurfaceHooks strtol_hooks();

/// c.int.atoi: atoi and atoll.
SurfaceHooks atoi_hooks();

}  // namespace reprdiff::c
