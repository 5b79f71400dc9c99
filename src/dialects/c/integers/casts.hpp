#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.int.tofloat, c.int.todouble and c.int.tolongdouble.
SurfaceHooks integer_to_float_hooks();

/// c.int.fromfloat. Its argument names the integer type, and its result is a bigint.
SurfaceHooks float_to_integer_hooks();

}  // namespace reprdiff::c
