#include "answer/library_answerer.hpp"

#include <algorithm>
#include <utility>

#include "answer/library_function.hpp"

namespace reprdiff {
namespace {

/// Each batch costs a fork.
constexpr std::size_t library_batch_size = 4 * full_batch_size;

/// A failed worker is charged at most this, since the rest of its time went into results.
constexpr Seconds cost_of_a_crash{0.02};

}  // namespace

LibraryAnswerer::LibraryAnswerer(const Implementation& library, Target target, HangPolicy hangs)
    : name_(library_name_for(library, *target.surface, target.type)),
      target_(target),
      setting_{.directory = library.directory, .memory_limit = library.memory_limit},
      patience_(std::move(hangs)) {
  const Stopwatch watch;
  Screened nothing;
  run_worker({}, 0, patience_.whole_timeout(), nothing);
  patience_.note_startup(watch.elapsed());
}

std::optional<WorkerFailure> LibraryAnswerer::run_worker(const Screen& screen, std::uint64_t end,
                                                         Seconds timeout,
                                                         Screened& screened) const {
  ForkSetting setting = setting_;
  setting.timeout = timeout;
  const std::uint64_t first = screened.end;
  const Stopwatch watch;
  std::optional<WorkerFailure> failure =
      run_library_worker(name_, target_, setting, screen, end, screened);
  if (screened.end > first) patience_.note_answer();
  if (failure) {
    patience_.note_failed_run(
        failure->has_timed_out() ? timeout : std::min(watch.elapsed(), cost_of_a_crash));
  }
  return failure;
}

/// Settles the case that a worker failed on, which is the next, by asking it alone.
void LibraryAnswerer::settle_failure(const Screen& screen, WorkerFailure failure, Seconds timeout,
                                     bool was_first, Screened& screened) const {
  const std::uint64_t number = screened.end;
  const auto settle = [&](Result::Form form, std::string_view text) {
    screened.doubts.emplace_back(screened.end++).answer.set(form, text);
  };
  Case item = target_.blank_case();
  screen.draw(number, item);
  const bool was_hurried = failure.has_timed_out() && patience_.owes_whole_timeout(item, timeout);
  if (was_hurried && !patience_.can_wait_out())
    return settle(Result::Form::abandoned, not_waited_for);

  if (was_hurried || !was_first || !failure.was_in_call) {
    Screened alone{.end = number};
    const Stopwatch watch;
    std::optional<WorkerFailure> again =
        run_worker({.draw = screen.draw}, number + 1,
                   was_hurried ? patience_.whole_timeout() : timeout, alone);
    if (!again) {
      // A slow case is no fault of the library's, and neither is a stall in our own code.
      if (failure.has_timed_out() && (!failure.was_in_call || watch.elapsed() > timeout / 2)) {
        patience_.note_slow_case(watch.elapsed());
        ++screened.end;
        screened.doubts.append_range(alone.doubts);
        return;
      }
      return settle(Result::Form::flaky, failure.describe() + ", but not when asked again alone");
    }
    if (was_hurried) patience_.note_waited_out();
    failure = std::move(*again);
  }
  patience_.note_blamed_case(failure.run.ending.how);
  settle(failure.has_timed_out() ? Result::Form::hang : Result::Form::crash, failure.describe());
}

void LibraryAnswerer::screen(const Screen& screen, std::uint64_t end, Screened& screened) const {
  if (patience_.has_given_up()) {
    Case item = target_.blank_case();
    for (end = std::min(end, screened.end + library_batch_size); screened.end < end;
         ++screened.end) {
      if (screen.draw(screened.end, item))
        screened.doubts.emplace_back(screened.end).answer.set(Result::Form::abandoned, given_up);
    }
    return;
  }
  const std::uint64_t first = screened.end;
  const Seconds timeout = patience_.current_timeout();
  const std::optional<WorkerFailure> failure = run_worker(screen, end, timeout, screened);
  if (!failure) return;
  // The earlier answers of its block were lost with the worker.
  while (screened.end < failure->number) this->screen(screen, failure->number, screened);
  settle_failure(screen, *failure, timeout, failure->number == first, screened);
}

void LibraryAnswerer::answer(Target target, const BatchSource& source,
                             const BatchSink& sink) const {
  const auto fill = [this](Batch& batch) {
    const Screen every_case{.draw = [&](std::uint64_t number, Case& item) {
      batch.cases.read(number, item);
      return true;
    }};
    Screened screened;
    while (screened.end < batch.cases.size()) screen(every_case, batch.cases.size(), screened);
    for (auto& [number, result] : screened.doubts) batch.answers[number] = std::move(result);
  };
  answer_each_batch(target, library_batch_size, source, fill, sink);
}

std::unique_ptr<Answerer> make_library_answerer(const Implementation& library, Target target,
                                                const HangPolicy& hangs) {
  const std::string obstacle = obstacle_to_calling(target);
  if (obstacle.empty()) return std::make_unique<LibraryAnswerer>(library, target, hangs);
  return std::make_unique<AbsentAnswerer>(Result::Form::unsupported, obstacle);
}

}  // namespace reprdiff
