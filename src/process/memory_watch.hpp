#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>

namespace reprdiff {

/// While it lives, a process and its descendants are killed if together they hold more
/// than `limit` bytes; 0 is no limit. Resident memory is what counts, since runtimes and sanitizers
/// reserve far more address space than they use.
class MemoryWatch {
 public:
  MemoryWatch(pid_t process, std::uint64_t limit);
  MemoryWatch(const MemoryWatch&) = delete;
  MemoryWatch& operator=(const MemoryWatch&) = delete;
  ~MemoryWatch();

  bool has_killed() const { return has_killed_; }
  std::uint64_t limit() const { return limit_; }
  /// Looks now. A background thread calls this many times a second.
  void enforce();

 private:
  pid_t process_;
  std::uint64_t limit_;
  std::atomic<bool> has_killed_ = false;
};

/// How many times slower than alone a child may be because of the other watched ones: 1 unless
/// there are far more of them than cores. Timeouts stretch by this.
double crowding();

}  // namespace reprdiff
