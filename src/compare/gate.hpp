#pragma once

#include <map>

#include "compare/sightings.hpp"

// A baseline applied to one subject, which it knows by Party::name().

namespace reprdiff {

/// `policy`, accepting what the baseline has now: its by-design rules and its pins.
Policy policy_under(const Baseline& baseline, const Party& subject, Policy policy);

/// For a sweep's report, whose one subject this is: says what pins can and cannot do there.
void note_pins_in_sweep(const Baseline& baseline, const Party& subject, Report& report);

/// Adds a stale line for pins that the sitting should have met and did not. Says how many pins
/// it could not judge, and which rules it had no use for.
void audit_pins(const Baseline& baseline, const Sitting& sitting, Report& report);

struct PinChanges {
  std::map<Kind, std::uint64_t> added;
  std::uint64_t removed = 0;
};

/// Pins the sitting's divergences, but for changing answers and those that a rule covers, and drops
/// the pins that it refutes. Reasons stay, and so do the pins of cases that it was not given.
PinChanges update_pins(Baseline& baseline, const Sitting& sitting);

}  // namespace reprdiff
