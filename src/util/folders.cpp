#include "util/folders.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/text.hpp"

namespace reprdiff {

std::vector<std::string> files_below(const std::filesystem::path& folder) try {
  std::vector<std::string> files;
  // A link may lead to a folder that was seen, or back to one above.
  std::set<std::filesystem::path> seen;
  for (auto above = std::filesystem::canonical(folder); seen.insert(above).second;)
    above = above.parent_path();
  for (std::filesystem::recursive_directory_iterator entry(
           folder, std::filesystem::directory_options::follow_directory_symlink);
       entry != std::default_sentinel; ++entry) {
    throw_if_interrupted();
    if (entry->path().filename().native().starts_with('.') ||
        (entry->is_directory() && !seen.insert(std::filesystem::canonical(entry->path())).second)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() || !entry->exists()) {
      files.push_back(entry->path().lexically_normal());  // a broken link fails when it is read
    }
  }
  std::ranges::sort(files);
  return files;
} catch (const std::filesystem::filesystem_error& error) {
  throw Error("cannot list all of {}: {}", folder.string(), error.code().message());
}

std::string ending_of(const std::filesystem::path& path) {
  return to_lower(path.extension().native());
}

}  // namespace reprdiff
