#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::c {

/// c.int.printf: the integer conversions of printf.
SurfaceHooks integer_printf_hooks();

}  // namespace reprdiff::c
