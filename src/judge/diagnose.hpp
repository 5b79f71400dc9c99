#pragma once

#include <optional>

#include "judge/evidence.hpp"
#include "number/ulp.hpp"

namespace reprdiff {

/// What exact arithmetic proves about one divergence.
struct Diagnosis {
  Kind kind = Kind::other;
  /// Between the two answers, each read back exactly if it is text. Only if both are numbers.
  std::optional<Ulps> ulps;
  bool is_low = false;             ///< the subject's value is below the oracle's
  bool breaks_round_trip = false;  ///< the oracle's text reads back as the input, the subject's not
  bool oracle_is_inexact = false;  ///< the subject is correctly rounded, and the oracle is not
  bool is_tie = false;             ///< the input is exactly halfway between the two answers
};

/// Whether the value is exactly halfway between two multiples of 10^place.
bool is_tie_at(const Format& format, Bits bits, int place);

/// The two results must differ, and neither may be untested.
Diagnosis diagnose(const Evidence& evidence);
Diagnosis diagnose(const Rules& rules, const Comparison& comparison);

}  // namespace reprdiff
