#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::js {

/// Adds those of the surfaces that print and read Numbers in decimal.
void add_number_hooks(Hooks& hooks);

}  // namespace reprdiff::js
