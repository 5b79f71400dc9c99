#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "answer/batch.hpp"

namespace reprdiff {

/// Numbered cases that share a surface, type and route.
struct Stream {
  std::uint64_t size = 0;
  /// Sets the cases of a batch, whose `first` and size are given.
  std::function<void(Batch&)> fill;
  /// Drains a source of batches, handing each back through `recycle`. Several threads may each be
  /// given a share of one stream.
  std::function<void(BatchSource source, const std::function<void(BatchPointer)>& recycle)> work;
};

/// Works through all the streams on up to `jobs` threads, calling `tick` now and then on this one.
/// If a thread throws, the others get no more batches, and the exception is thrown on.
void run_streams(std::span<const Stream> streams, int jobs, const std::function<void()>& tick = {});

/// Calls `task` for 0 to count - 1 in the same way.
void run_tasks(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace reprdiff
