#pragma once

#include <chrono>
#include <optional>

#include "commands/sweep.hpp"

namespace reprdiff {

/// Shows a sweep's progress on standard error: a bar on a terminal, otherwise a line now and then.
class ProgressMeter {
 public:
  explicit ProgressMeter(std::optional<Seconds> time_limit);
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;
  /// Takes the bar off the screen.
  ~ProgressMeter();

  void show(const SweepProgress& progress);

 private:
  std::optional<Seconds> time_limit_;
  bool is_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Seconds next_line_{2};
};

}  // namespace reprdiff
