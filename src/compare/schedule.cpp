#include "compare/schedule.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <ranges>
#include <vector>

#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

constexpr auto tick_interval = std::chrono::milliseconds(100);
/// A thread that is stuck in our own process cannot be stopped, so a signal then ends it all.
constexpr int most_ticks_after_signal = 100;
constexpr std::size_t least_share = 8192;
constexpr std::size_t most_shares_a_part = 64;

/// Thrown in a task because another has failed.
struct Stopped {};

thread_local const std::atomic<bool>* failure_flag = nullptr;

void wait_for(std::span<std::future<void>> workers, const Tick& tick) {
  int ticks_after_signal = 0;
  for (auto& worker : workers) {
    while (worker.wait_for(tick_interval) == std::future_status::timeout) {
      if (interrupt_signal() != 0 && ++ticks_after_signal > most_ticks_after_signal)
        die_if_interrupted();
      if (tick) tick();
    }
  }
  for (auto& worker : workers) worker.get();
}

}  // namespace

void throw_if_stopped() {
  throw_if_interrupted();
  if (failure_flag != nullptr && *failure_flag) throw Stopped{};
}

void run_tasks(std::size_t count, int jobs, const std::function<void(std::size_t)>& task,
               const Tick& tick) {
  std::atomic<std::size_t> next = 0;
  const auto take_tasks = [&] {
    for (std::size_t at = next++; at < count; at = next++) {
      throw_if_stopped();
      task(at);
    }
  };
  if (failure_flag != nullptr) return take_tasks();

  std::atomic<bool> has_failed = false;
  const auto work = [&] {
    failure_flag = &has_failed;
    try {
      take_tasks();
    } catch (const Stopped&) {
      return;
    } catch (...) {
      has_failed = true;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(jobs, count));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  wait_for(workers, tick);
}

void run_with_ticks(const std::function<void()>& work, const Tick& tick) {
  std::future<void> worker = std::async(std::launch::async, work);
  wait_for({&worker, 1}, tick);
}

void drain_queues(std::size_t count, int jobs, const std::function<bool(std::size_t)>& step,
                  const Tick& tick) {
  const auto task = [&](std::size_t at) {
    while (step(at % count) && at >= count) throw_if_stopped();
  };
  run_tasks(count * (jobs + 1), jobs, task, tick);
}

void for_each_share(const CaseTable& table, const Answerers& answerers,
                    const std::function<void(Share)>& work, const Tick& tick) {
  auto order = std::views::iota(0UZ, table.parts.size()) | std::ranges::to<std::vector>();
  std::ranges::stable_partition(
      order, [&](std::size_t part) { return table.parts[part].cases.target().route == 0; });
  std::vector<std::atomic<std::size_t>> taken(order.size());
  const auto step = [&](std::size_t at) {
    const CaseColumns& cases = table.parts[order[at]].cases;
    std::size_t size = answerers.of(cases.target()).cases_a_build();
    if (size == 0) {
      const std::size_t shares = std::clamp(cases.size() / least_share, 1UZ, most_shares_a_part);
      size = (cases.size() + shares - 1) / shares;
    }
    const std::size_t first = taken[at].fetch_add(size);
    if (first >= cases.size()) return false;
    work({order[at], first, std::min(size, cases.size() - first)});
    return true;
  };
  drain_queues(order.size(), answerers.jobs(), step, tick);
}

}  // namespace reprdiff
