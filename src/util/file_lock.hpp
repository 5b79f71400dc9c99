#pragma once

#include <filesystem>
#include <functional>

namespace reprdiff {

/// Keeps other processes that take the same lock waiting, until destruction or this process's
/// death. The holder may replace the file by renaming, as its last act.
class FileLock {
 public:
  /// Creates the file if need be, and removes it again if it stays empty. Calls `on_wait` if
  /// another process has the lock. Throws Error or Interrupted.
  explicit FileLock(std::filesystem::path path, const std::function<void()>& on_wait = {});
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  int descriptor_ = -1;
  bool was_absent_;
};

}  // namespace reprdiff
