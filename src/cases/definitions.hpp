#pragma once

#include <string>

#include "cases/surface.hpp"

namespace reprdiff {

/// For a surface that a user describes: the description, as JSON; otherwise "". A report holds it,
/// so that it is never joined with one on another expression.
std::string definition_of(const Surface& surface);

/// Must not be called while other threads run.
void set_definition(const Surface& surface, const std::string& json);

}  // namespace reprdiff
