#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "cases/surface.hpp"

namespace reprdiff::c {

/// A way in which an oracle differs from the newest glibc and GCC on x86-64.
enum class Trait {
  /// strtod misrounds some subnormals, and sets ERANGE for a long NaN payload (glibc bugs 30220 and
  /// 32045, mended in 2.41).
  unmended,
  /// A value just below the normal range underflows even if it rounds into it, as on Arm.
  tiny_before_rounding,
  /// strtol and sscanf stop at the b of 0b1, as before C23 and glibc 2.38.
  no_binary_prefix,
  /// The compiler refuses digit separators.
  before_c23,
  /// sscanf takes 100e or 0x for a number, where C asks for a matching failure.
  scans_leniently,
  /// sscanf stops at the bracket of nan(...).
  scans_no_payload,
};

/// As oracles/c/identify.c prints them, in the order of Trait.
inline constexpr std::array<std::string_view, 6> trait_names = {
    "unmended",   "tiny-before-rounding", "no-binary-prefix",
    "before-c23", "scans-leniently",      "scans-no-payload"};

constexpr Version with_trait(Trait trait, Version oracle = {}) {
  oracle.traits |= 1U << std::to_underlying(trait);
  return oracle;
}

constexpr bool has_trait(Version oracle, Trait trait) {
  return with_trait(trait, oracle) == oracle;
}

}  // namespace reprdiff::c
