#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "compare/check.hpp"

namespace reprdiff {

struct SweepPlan {
  Selection selection;  ///< each surface has the generator
  SweepRecord record;   ///< a count of 0 means as many as there is time for
  std::optional<Args> args;
  std::optional<Seconds> time_limit;
  bool asks_oracle_always = false;
  Policy policy;
};

/// How far a sweep has come. Cases before `done`, for every surface and type, are in the tallies.
struct SweepState {
  std::uint64_t done = 0;
  std::vector<Tally> tallies;
  std::uint64_t reached = 0;  ///< more than `done` if an interruption left some later cases in
};

struct SweepProgress {
  std::uint64_t cases = 0;
  std::uint64_t resumed_cases = 0;  ///< how many of them an earlier run did
  std::uint64_t total = 0;          ///< 0 if only time limits the sweep
  int findings = 0;
};

struct SweepObserver {
  std::function<void(const SweepProgress&)> on_progress;
  /// If set, the sweep goes in rounds of a few seconds, and this is called after each.
  std::function<void(const SweepState&)> on_round;
};

/// How many cases a surface and type get: the plan's count, unless the generator has fewer.
std::uint64_t sweep_size(const SweepPlan& plan, const Surface& surface, Type type);

/// The first case number of a shard, from 1; shard N + 1 gives the end.
std::uint64_t shard_start(std::uint64_t count, std::uint64_t shard, std::uint64_t shards);

struct SweepOutcome {
  SweepState state;
  bool is_partial = false;  ///< interrupted, or out of time before the count was reached
};

/// Runs a sweep from `state` on, which may be empty. Without a subject it examines the reference
/// against the oracle. An interruption gives a partial outcome.
SweepOutcome run_sweep(Session& session, Arbiter& arbiter, const Party* subject,
                       const SweepPlan& plan, const SweepState& state,
                       const SweepObserver& observer);

}  // namespace reprdiff
