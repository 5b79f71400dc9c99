#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "compare/table_run.hpp"

namespace reprdiff {

/// How far a command has come.
struct Progress {
  std::string stage;  ///< such as "asking the oracle"; empty while the subject is at work
  std::uint64_t cases = 0;
  std::uint64_t resumed_cases = 0;  ///< how many of them an earlier run did
  std::uint64_t total = 0;          ///< 0 if only time limits the run
  std::vector<std::string> faults;  ///< a line for each surface and kind so far, oldest first
};

using ShowProgress = std::function<void(const Progress&)>;

/// Gathers progress from any number of threads.
class ProgressTracker {
 public:
  /// `show` may be empty.
  explicit ProgressTracker(ShowProgress show) : show_(std::move(show)) {}

  void plan(std::uint64_t cases) { total_ += cases; }
  void resume(std::uint64_t cases) { cases_ += resumed_ = cases; }
  void count(std::uint64_t cases) { cases_ += cases; }
  void uncount(std::uint64_t cases) { cases_ -= cases; }
  void note(Kind kind, const Divergence& example);

  /// Shows the progress whenever it is called.
  Tick tick(std::string stage = "");
  /// Shows the stage while `work` runs, on threads that it may start.
  void during(std::string stage, const std::function<void()>& work);
  /// For run_table(): counts the cases and, given a policy that outlives it, notes the faults.
  RunObserver counter();
  RunObserver observer(const Policy& policy);

 private:
  ShowProgress show_;
  std::uint64_t total_ = 0;
  std::uint64_t resumed_ = 0;
  std::atomic<std::uint64_t> cases_ = 0;
  std::mutex mutex_;
  std::set<std::pair<const Surface*, Kind>> seen_;
  std::vector<std::string> faults_;
};

}  // namespace reprdiff
