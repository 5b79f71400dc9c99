#include "commands/progress.hpp"

#include <format>

#include "report/describe.hpp"

namespace reprdiff {

void ProgressTracker::note(Kind kind, const Divergence& example) {
  const std::lock_guard lock(mutex_);
  if (!seen_.emplace(example.item.surface, kind).second) return;
  faults_.push_back(std::format("{} {}: {}", example.item.surface->name, name_of(kind),
                                describe_in_brief(example.comparison())));
}

Tick ProgressTracker::tick(std::string stage) {
  if (!show_) return {};
  return [this, stage = std::move(stage)] {
    std::unique_lock lock(mutex_);
    const Progress progress{stage, cases_, resumed_, total_, faults_};
    lock.unlock();
    show_(progress);
  };
}

void ProgressTracker::during(std::string stage, const std::function<void()>& work) {
  run_with_ticks(work, tick(std::move(stage)));
}

RunObserver ProgressTracker::counter() {
  return {.on_batch = [this](std::size_t cases) { count(cases); }, .tick = tick()};
}

RunObserver ProgressTracker::observer(const Policy& policy) {
  if (!show_) return {};
  RunObserver result = counter();
  result.on_differences = [this, &policy](std::span<const Divergence> differences) {
    for (const Divergence& difference : differences) {
      if (const auto diagnosis = counted_diagnosis(policy, difference.comparison()))
        note(diagnosis->kind, difference);
    }
  };
  return result;
}

}  // namespace reprdiff
