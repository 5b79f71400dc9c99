#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::js {

/// Adds those of js.int: parseInt, BigInt and the 32-bit operators.
void add_integer_hooks(Hooks& hooks);

}  // namespace reprdiff::js
