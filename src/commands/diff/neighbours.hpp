#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"
#include "util/once_map.hpp"

namespace reprdiff {

/// Finds the files that go with a program. It runs in a private folder, so that no compiler writes
/// beside the user's sources, and its modules, units, include files and data have to come along.
/// Any number of threads may ask.
class Neighbours {
 public:
  /// The program, and then each file that it or another of the result mentions: a source file by
  /// its stem, and any other by its whole name. They come from the program's folder, and from each
  /// folder below it that is mentioned too. Throws Error if one cannot be read.
  std::vector<SourceFile> needed_by(const std::filesystem::path& program,
                                    const Dialect& dialect) const;

 private:
  /// By the name up to its first dot, in lower case. A folder that cannot be listed is empty.
  using Listing = std::multimap<std::string, std::filesystem::directory_entry, std::less<>>;
  const Listing& listing_of(const std::filesystem::path& folder) const;

  mutable OnceMap<std::filesystem::path, Listing> listings_;
};

}  // namespace reprdiff
