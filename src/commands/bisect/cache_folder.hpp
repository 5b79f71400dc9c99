#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "util/file_lock.hpp"

namespace reprdiff {

/// Gets a line for each step of a long task.
using ProgressLines = std::function<void(const std::string&)>;

/// A private folder under $XDG_CACHE_HOME/reprdiff that outlives the run. One process has it at a
/// time.
class CacheFolder {
 public:
  /// The same `kind` and `key` give the same folder. Removes the others of its kind that were not
  /// used for 30 days. Throws Error.
  CacheFolder(const std::string& kind, const std::vector<std::string>& key,
              const ProgressLines& progress);

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  FileLock lock_;
};

}  // namespace reprdiff
