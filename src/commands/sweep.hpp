#pragma once

#include <cstdint>
#include <functional>

#include "commands/progress.hpp"
#include "commands/sweep_plan.hpp"

namespace reprdiff {

/// How far a sweep has come. Cases before `done`, for every surface and type, are in the tallies.
struct SweepState {
  std::uint64_t done = 0;
  std::vector<Tally> tallies;
  std::uint64_t reached = 0;  ///< more than `done` if an interruption left some later cases in
};

struct SweepObserver {
  ShowProgress on_progress;
  /// If set, the sweep goes in rounds of a few seconds, and this is called after each.
  std::function<void(const SweepState&)> on_round;
};

struct SweepOutcome {
  SweepState state;
  bool is_partial = false;  ///< interrupted, or out of time before the count was reached
};

/// Runs a sweep from `state` on, which may be empty. `subject` may be the reference, which is then
/// held to the oracle. An interruption gives a partial outcome. Throws Error if the subject no
/// longer answers as the state says.
SweepOutcome run_sweep(Expectations& expectations, const Answerers& subject, const SweepPlan& plan,
                       const SweepState& state, const SweepObserver& observer);

}  // namespace reprdiff
