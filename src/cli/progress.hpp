#pragma once

#include <optional>

#include "commands/progress.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {

/// Shows progress on standard error: a bar on a terminal, otherwise a line now and then. Once a run
/// turns out to be long, each new fault gets a line too.
class ProgressMeter {
 public:
  explicit ProgressMeter(std::optional<Seconds> time_limit = {});
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;
  /// Takes the bar off the screen.
  ~ProgressMeter();

  /// It must not outlive this.
  ShowProgress shower() {
    return [this](const Progress& progress) { show(progress); };
  }

 private:
  void show(const Progress& progress);
  std::string erase_bar();
  std::string describe(const Progress& progress) const;

  std::optional<Seconds> time_limit_;
  bool is_terminal_;
  Stopwatch watch_;
  Seconds before_cases_{};  ///< the time of the stages before the subject's
  Seconds next_line_;
  std::size_t bar_on_screen_ = 0;  ///< its width
  std::size_t faults_shown_ = 0;
};

}  // namespace reprdiff
