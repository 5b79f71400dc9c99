#pragma once

#include <optional>
#include <string>

#include "commands/bisect/commit_tester.hpp"

namespace reprdiff {

struct BisectOptions {
  std::string repository;
  std::string old_revision;
  std::string new_revision;
  BuildRecipe recipe;
  std::optional<Kind> sought;  ///< pin only cases that have this kind at one end
  bool follows_all = false;    ///< go on until every pin is accounted for
  bool restarts = false;       ///< do not resume a bisect that was cut short
  Command settings;            ///< the other options; only a run with the same ones is resumed
  ProgressLines progress;
};

/// Tests both ends, pins the cases that differ, and finds where they changed. The result lacks only
/// the oracles and the whole time. Throws Error if an end cannot be tested, if nothing differs, or
/// if git fails. No other thread may be running.
Bisection bisect_history(const BisectCases& cases, const BisectOptions& options);

}  // namespace reprdiff
