#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace reprdiff {

/// The files in a folder and below it, sorted, each as a path that starts with `folder`. Hidden
/// files and folders are passed over, and links are followed once. Throws Error or Interrupted.
std::vector<std::string> files_below(const std::filesystem::path& folder);

/// The ending of a file's name in lower case, with its dot: ".ll".
std::string ending_of(const std::filesystem::path& path);

}  // namespace reprdiff
