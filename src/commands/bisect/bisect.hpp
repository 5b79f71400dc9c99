#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/bisect/bench.hpp"

namespace reprdiff {

struct BisectOptions {
  std::string repository;
  std::string old_revision;
  std::string new_revision;
  BenchOptions bench;
  std::optional<Kind> sought;  ///< pin only cases that have this kind at one end
  bool follows_all = false;    ///< go on until every pin is accounted for
  /// Gets a line for each step.
  std::function<void(const std::string&)> progress;
};

/// Tests both ends, pins the cases that differ, and finds where they changed. The result lacks only
/// the whole time. Throws Error if an end cannot be tested, if nothing differs, or if git fails.
/// No other thread may be running.
Bisection bisect_history(Session& session, const Selection& selection, std::vector<Row> rows,
                         const BisectOptions& options);

}  // namespace reprdiff
