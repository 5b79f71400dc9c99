#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/setup.hpp"
#include "commands/sweep_plan.hpp"

namespace reprdiff {

/// The options that choose generated cases.
class Generation {
 public:
  void declare(Options& options);

  bool is_given() const { return !(count_ + seed_ + generator_ + shard_).empty(); }
  bool has_count() const { return !count_.empty(); }

  /// The surfaces, count, seed, generator and shard. Without --count the count is
  /// `default_count`, or all for the exhaustive generator. Throws Error.
  SweepPlan plan(const Selection& selection, const Narrowing& narrowing,
                 std::uint64_t default_count) const;

  /// Passes the generated cases, or the tables' if none of these options was given, in blocks.
  void for_each_block(const Setup& setup, Session& session, bool uses_routes,
                      const std::function<void(const std::vector<Case>&)>& visit) const;

 private:
  std::string count_;
  std::string seed_;
  std::string generator_;
  std::string shard_;
};

}  // namespace reprdiff
