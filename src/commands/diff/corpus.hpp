#pragma once

#include <span>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

struct ProgramFile {
  std::string path;
  bool is_named = true;  ///< by the user, rather than found in a folder
};

/// Shell patterns, each for a whole path, its end after any slash, or a folder on the way.
struct PathPatterns {
  std::vector<std::string> only;
  std::vector<std::string> excluded;
};

/// The dialects whose programs have the file's ending.
std::vector<const Dialect*> dialects_of_file(const std::string& path);

/// The named files and the programs in the named folders that the patterns keep, each once. Throws
/// Error for a file that cannot be read or is in no dialect, and for a folder without a program.
std::vector<ProgramFile> find_programs(std::span<const std::string> paths,
                                       const PathPatterns& patterns);

}  // namespace reprdiff
