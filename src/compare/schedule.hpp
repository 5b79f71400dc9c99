#pragma once

#include <cstddef>
#include <functional>

#include "cases/case_table.hpp"
#include "compare/answerers.hpp"

namespace reprdiff {

/// Called on the waiting thread, about ten times a second.
using Tick = std::function<void()>;

/// Calls `task` for 0 to count - 1 on up to `jobs` threads; from within a task, on that thread. If
/// one throws, the others are stopped, and the exception is thrown on.
void run_tasks(std::size_t count, int jobs, const std::function<void(std::size_t)>& task,
               const Tick& tick = {});

/// Calls `work` on another thread, where it may run tasks of its own.
void run_with_ticks(const std::function<void()>& work, const Tick& tick);

/// For a long task: throws after a signal, or once another task has thrown.
void throw_if_stopped();

/// Calls `step` once for each of `count` queues, and then on several threads at once for as long as
/// it returns true.
void drain_queues(std::size_t count, int jobs, const std::function<bool(std::size_t)>& step,
                  const Tick& tick = {});

/// Consecutive cases of one part of a table, which one run of a probe answers.
struct Share {
  std::size_t part = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// Works through a table. Shares depend on neither jobs nor timing, so that a fault which needs
/// earlier cases shows on every run. Each part's first share comes early, and first routes first.
/// The answerers decide the size of a share whose cases are compiled.
void for_each_share(const CaseTable& table, const Answerers& answerers,
                    const std::function<void(Share)>& work, const Tick& tick = {});

}  // namespace reprdiff
