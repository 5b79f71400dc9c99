#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "answer/answerer.hpp"
#include "answer/library_worker.hpp"
#include "answer/patience.hpp"

namespace reprdiff {

/// A C function in a shared library. It only ever runs in forked workers.
class LibraryAnswerer final : public Answerer {
 public:
  /// Throws CannotStart if the file or the symbol is missing.
  LibraryAnswerer(const Implementation& library, Target target, HangPolicy hangs);

  void answer(Target target, const BatchSource& source, const BatchSink& sink) const override;
  bool is_live() const override { return true; }
  Connection connection() const override { return {.transport = "library"}; }

  /// Screens at least one of the cases from `screened.end` to `end`. One that crashes or hangs is
  /// among the doubts. Throws Interrupted.
  void screen(const Screen& screen, std::uint64_t end, Screened& screened) const;

 private:
  std::optional<WorkerFailure> run_worker(const Screen& screen, std::uint64_t end, Seconds timeout,
                                          Screened& screened) const;
  void settle_failure(const Screen& screen, WorkerFailure failure, Seconds timeout, bool was_first,
                      Screened& screened) const;

  LibraryName name_;
  Target target_;
  ForkSetting setting_;
  mutable Patience patience_;
};

/// The answerer of a subject that `is_library`. Throws as LibraryAnswerer does.
std::unique_ptr<Answerer> make_library_answerer(const Implementation& library, Target target,
                                                const HangPolicy& hangs);

}  // namespace reprdiff
