#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

/// The files of one folder. A program runs in a private folder, so that no compiler writes beside
/// the user's sources, and its modules, units and include files have to go with it.
class Neighbours {
 public:
  /// A folder that cannot be listed counts as empty.
  explicit Neighbours(const std::filesystem::path& folder);

  /// `program`, and then each source file whose stem is a word in it or in another of the result.
  /// Throws Error if one cannot be read.
  std::vector<SourceFile> needed_by(SourceFile program, const Dialect& dialect) const;

 private:
  std::multimap<std::string, std::filesystem::path> by_stem_;  ///< in lower case
};

}  // namespace reprdiff
