#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "process/child.hpp"

// Runs a function in a copy of this process, where a crash or a hang does no harm.

namespace reprdiff {

/// Zeroed memory whose contents a forked copy shares with this process.
class SharedMemory {
 public:
  /// Pages cost nothing until they are used. Throws Error.
  explicit SharedMemory(std::size_t size);
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory();

  void* data() const { return data_; }

 private:
  void* data_;
  std::size_t size_;
};

struct ForkSetting {
  std::string directory;           ///< empty for the current one
  std::uint64_t memory_limit = 0;  ///< as in Launch
  /// The copy is killed if `progress` stays the same for this long.
  Seconds timeout{10};
  std::function<std::uint64_t()> progress;
};

/// The copy has only the calling thread, so `work` must need no lock that another may hold. It has
/// no open files but its standard error, which is captured, and it exits with status 0 when `work`
/// returns. Throws Interrupted, and Error if there can be no copy.
Captured run_forked(const std::function<void()>& work, const ForkSetting& setting);

}  // namespace reprdiff
