#include "util/steps.hpp"

#include <utility>

namespace reprdiff {
namespace {

/// Sends this thread's steps elsewhere while it lives.
class StepRedirection {
 public:
  explicit StepRedirection(std::vector<Step>* steps)
      : earlier_(std::exchange(recorded_steps, steps)) {}
  StepRedirection(const StepRedirection&) = delete;
  StepRedirection& operator=(const StepRedirection&) = delete;
  ~StepRedirection() { recorded_steps = earlier_; }

 private:
  std::vector<Step>* earlier_;
};

}  // namespace

constinit thread_local std::vector<Step>* recorded_steps = nullptr;

std::vector<Step> record_steps(const std::function<void()>& task) {
  std::vector<Step> steps;
  const StepRedirection redirection(&steps);
  task();
  return steps;
}

void add_step(std::string_view label, const std::function<std::string()>& describe) {
  std::vector<Step>& steps = *recorded_steps;
  const StepRedirection silence(nullptr);
  steps.push_back({std::string(label), describe()});
}

}  // namespace reprdiff
