#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "answer/library_name.hpp"
#include "answer/screen.hpp"
#include "cases/columns.hpp"
#include "process/fork.hpp"

namespace reprdiff {

/// A worker that did not end as it should.
struct WorkerFailure {
  Captured run;
  bool was_in_call = false;
  std::uint64_t number = 0;  ///< of the case in the call, or else of the first without a result

  bool has_timed_out() const { return run.ending.how == Ending::How::timed_out; }
  std::string describe() const;
};

/// Forks a worker that loads the function and screens the cases from `screened.end` on, and adds
/// its results to `screened`. It stops at `end`, or earlier when it has much to hand back. Throws
/// CannotStart if the function cannot be loaded, and as run_forked() does.
std::optional<WorkerFailure> run_library_worker(const LibraryName& name, Target target,
                                                ForkSetting setting, const Screen& screen,
                                                std::uint64_t end, Screened& screened);

}  // namespace reprdiff
