#pragma once

#include <optional>

#include "number/exact.hpp"

// Where binary and decimal numbers all but coincide, so that rounding is hard.

namespace reprdiff {

/// The values m * 2^exponent, for m from `first` to `last`.
struct ValueRun {
  int exponent = 0;
  Uint128 first = 0;
  Uint128 last = 0;
};

enum class Halves {
  binary,   ///< (m + 1/2) * 2^exponent meets d * 10^place
  decimal,  ///< m * 2^exponent meets (d + 1/2) * 10^place
};

/// Where the binary number lies, seen from the decimal one.
enum class Side { below, on, above };

struct Meeting {
  Uint128 binary = 0;  ///< m
  Integer decimal;     ///< d
};

/// The pair that is closest on `side`, or for Side::on the first that coincides, with d above zero.
/// While `suits` refuses d it tries the closest in part of the run, and soon gives up.
std::optional<Meeting> closest_meeting(ValueRun run, int place, Halves halves, Side side,
                                       bool (*suits)(const Integer& decimal));

}  // namespace reprdiff
