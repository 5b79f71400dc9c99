#include "util/paths.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

constexpr int max_links_followed = 40;

std::optional<int> descriptor_at(const fs::path& path) {
  std::error_code absent;
  if (!fs::equivalent(path.parent_path(), "/proc/self/fd", absent)) return std::nullopt;
  return parse_integer<int>(path.filename().string());
}

/// Stops at a descriptor, whose link holds a description and need not be a path.
fs::path follow_last_link(const fs::path& start) {
  fs::path path = fs::absolute(start);
  std::error_code absent;
  for (int count = 0; count < max_links_followed; ++count) {
    if (!fs::is_symlink(path, absent) || descriptor_at(path)) break;
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

}  // namespace

fs::path real_path(const fs::path& path) {
  const fs::path target = follow_last_link(path);
  std::error_code error;
  const fs::path real = fs::weakly_canonical(target, error);
  return error ? target : real;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
  // std::filesystem::equivalent() refuses pipes and devices.
  struct stat first{};
  struct stat second{};
  if (::stat(a.c_str(), &first) != 0 || ::stat(b.c_str(), &second) != 0)
    return real_path(a) == real_path(b);
  return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

std::optional<int> output_descriptor(const fs::path& path) {
  if (path == "-") return STDOUT_FILENO;
  if (const std::optional<int> named = descriptor_at(follow_last_link(path))) return named;
  std::error_code absent;
  if (fs::is_regular_file(path, absent) && is_same_file(path, "/proc/self/fd/1"))
    return STDOUT_FILENO;
  return std::nullopt;
}

}  // namespace reprdiff
