#pragma once

#include "manifest/hooks.hpp"

namespace reprdiff::mbasic {

/// The references, checks, cases and rules of the surfaces in oracles/mbasic/manifest.json.
Hooks surface_hooks();

/// Why a probe cannot be given the case's text, or "".
std::string check_text(const Case& item);

}  // namespace reprdiff::mbasic
