#pragma once

#include <functional>
#include <optional>

#include "cases/surface.hpp"

// For each power of ten, the inputs that come closest to a rounding boundary from either side. They
// show a converter whose power is wrong or too short, which random inputs almost never do.

namespace reprdiff {

/// How a surface is asked to round. Both members are optional.
struct RoundedDigits {
  /// The arguments that print `digits` significant digits, or which is the same for the case at
  /// hand, `decimals` places after the point; that may be negative. Nothing if there are none.
  std::function<std::optional<Args>(int digits, int decimals)> args;
  /// The most significant digits that it prints of a type, if that may be under 18.
  std::function<int(Type)> most;
};

/// Adds hard cases of each binary type to the built-in table, and the generator "hard-cases". They
/// are decimal texts if the surface reads text, and otherwise values whose shortest digits are
/// hard.
void add_hard_cases(Surface& surface);

/// The same for a surface that prints rounded digits.
void add_hard_cases(Surface& surface, const RoundedDigits& rounding);

}  // namespace reprdiff
