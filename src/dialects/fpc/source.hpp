#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/case.hpp"

// Reals as Pascal source.

namespace reprdiff::fpc {

/// A literal with a point or an exponent that FPC reads as exactly the case's value, if any.
std::optional<std::string> real_literal(const Case& item);

/// Fits SurfaceHooks::variable for a surface on numbers. Besides `x.literal`, it gives repros
/// `x.spelt`, the same; `x.filling`, statements that set x by its bits; `x.filler`,
/// the variable that those need; and `masks`, if the case would raise a floating-point exception.
std::optional<std::string> real_variable(const Case& item, std::string_view name);

}  // namespace reprdiff::fpc
