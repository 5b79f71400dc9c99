#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::js {

/// Adds those of js.str that write and read escapes: JSON, string literals and URIs.
void add_escape_hooks(Hooks& hooks);

}  // namespace reprdiff::js
