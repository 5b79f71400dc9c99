#include "cli/find_config.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <string_view>
#include <system_error>

#include "cli/config.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

/// A broken link is present, so that it gives an error rather than a run without its subjects.
bool is_present(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::exists(std::filesystem::symlink_status(path, unreadable));
}

/// Why others may have written there, or "".
std::string_view reason_to_distrust(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return "";
  if (status.st_uid != ::geteuid() && status.st_uid != 0) return "another user owns";
  return (status.st_mode & S_IWOTH) != 0 ? "anyone can write to" : "";
}

void require_trust(const std::filesystem::path& config) {
  for (const std::filesystem::path& path : {config.parent_path(), config}) {
    const std::string_view reason = reason_to_distrust(path);
    if (reason.empty()) continue;
    throw Error("found {}, but {} {}; give --config to use it all the same, or --no-config",
                config.string(), reason, path == config ? "it" : "its folder");
  }
}

}  // namespace

std::string find_config() {
  std::filesystem::path relative;
  for (std::filesystem::path folder = std::filesystem::current_path();;
       folder = folder.parent_path(), relative /= "..") {
    if (is_present(folder / default_config_path)) {
      if (!relative.empty()) require_trust(folder / default_config_path);
      return relative / default_config_path;
    }
    if (is_present(folder / ".git") || folder == folder.root_path()) return "";
  }
}

}  // namespace reprdiff
