#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::js {

/// Number.prototype.toString(radix).
SurfaceHooks radix_hooks();

}  // namespace reprdiff::js
