#include "commands/bisect/cache_folder.hpp"

#include <chrono>
#include <cstdlib>
#include <format>
#include <system_error>

#include "process/command.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days longest_unused{30};
constexpr std::size_t folder_name_size = 16;

fs::path cache_home() {
  const char* named = std::getenv("XDG_CACHE_HOME");
  if (named != nullptr && *named == '/') return named;
  const char* home = std::getenv("HOME");
  return fs::absolute(home != nullptr && *home != '\0' ? home : "/") / ".cache";
}

fs::path make_cache_folder(const std::string& kind, const std::vector<std::string>& key) {
  const fs::path parent = cache_home() / "reprdiff" / kind;
  fs::path folder = parent / sha256(format_command(key)).substr(0, folder_name_size);
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) {
    throw Error("cannot create {}: {}; set XDG_CACHE_HOME to a folder that can be written",
                folder.string(), error.message());
  }
  const auto now = fs::file_time_type::clock::now();
  fs::last_write_time(folder, now);
  for (const fs::directory_entry& other : fs::directory_iterator(parent)) {
    const auto used = other.last_write_time(error);
    if (!error && used < now - longest_unused) fs::remove_all(other.path(), error);
  }
  return folder;
}

}  // namespace

CacheFolder::CacheFolder(const std::string& kind, const std::vector<std::string>& key,
                         const ProgressLines& progress)
    : path_(make_cache_folder(kind, key)), lock_(path_ / "lock", [&] {
        progress(std::format("waiting for another reprdiff that uses {}", path_.string()));
      }) {}

}  // namespace reprdiff
