#include "compare/schedule.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

/// A second probe is not worth starting for fewer cases.
constexpr std::uint64_t least_share = 128;
constexpr auto tick_interval = std::chrono::milliseconds(100);

class Scheduler {
 public:
  explicit Scheduler(std::span<const Stream> streams) : streams_(streams), taken_(streams.size()) {}

  /// Starts streams while there are any, and then helps with the others.
  void work() {
    std::vector<bool> is_visited(streams_.size());
    try {
      for (std::size_t at = 0; !has_failed_ && (at = next_unstarted_++) < streams_.size();) {
        is_visited[at] = true;
        work_on(at);
      }
      for (std::size_t at = streams_.size(); at-- > 0;) {
        if (!is_visited[at] && !has_failed_ && taken_[at] + least_share <= streams_[at].size)
          work_on(at);
      }
    } catch (...) {
      has_failed_ = true;
      throw;
    }
  }

 private:
  void work_on(std::size_t at) {
    const Stream& stream = streams_[at];
    std::vector<BatchPointer> spares;
    const BatchSource source = [&](std::size_t wanted) -> BatchPointer {
      throw_if_interrupted();
      const std::uint64_t first = taken_[at].fetch_add(wanted);
      if (first >= stream.size || has_failed_) return nullptr;
      if (spares.empty()) spares.push_back(std::make_unique<Batch>());
      BatchPointer batch = std::move(spares.back());
      spares.pop_back();
      batch->first = first;
      batch->resize(std::min<std::uint64_t>(wanted, stream.size - first));
      stream.fill(*batch);
      return batch;
    };
    if (stream.size > 0)
      stream.work(source, [&](BatchPointer batch) { spares.push_back(std::move(batch)); });
  }

  std::span<const Stream> streams_;
  std::vector<std::atomic<std::uint64_t>> taken_;
  std::atomic<std::size_t> next_unstarted_ = 0;
  std::atomic<bool> has_failed_ = false;
};

}  // namespace

void run_streams(std::span<const Stream> streams, int jobs, const std::function<void()>& tick) {
  Scheduler scheduler(streams);
  std::uint64_t useful_jobs = 0;
  for (const Stream& stream : streams)
    useful_jobs += std::min<std::uint64_t>(1 + stream.size / least_share, jobs);
  std::vector<std::future<void>> workers(std::min<std::uint64_t>(jobs, useful_jobs));
  for (auto& worker : workers) worker = std::async(std::launch::async, [&] { scheduler.work(); });
  for (auto& worker : workers) {
    while (worker.wait_for(tick_interval) == std::future_status::timeout) {
      if (tick) tick();
    }
  }
  for (auto& worker : workers) worker.get();
}

void run_tasks(std::size_t count, int jobs, const std::function<void(std::size_t)>& task) {
  std::vector<Stream> streams;
  for (std::size_t at = 0; at < count; ++at) {
    streams.push_back(
        {.size = 1, .work = [&task, at](const BatchSource&, const auto&) { task(at); }});
  }
  run_streams(streams, jobs);
}

}  // namespace reprdiff
