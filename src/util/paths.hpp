#pragma once

#include <filesystem>
#include <optional>

// What a path really names. Nothing here reads or changes a file's content.

namespace reprdiff {

/// The absolute path without links, also where the last link leads to a file that is not there yet.
std::filesystem::path real_path(const std::filesystem::path& path);

/// Whether the two name one file, by any link, or will do so once it is created.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// This process's descriptor that an output path stands for: 1 for "-", /dev/stdout or the file
/// that standard output is redirected to, and N for /dev/fd/N.
std::optional<int> output_descriptor(const std::filesystem::path& path);

}  // namespace reprdiff
