#include "commands/diff/corpus.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "dialects/registry.hpp"
#include "report/report.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/folders.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::string program_endings() {
  std::vector<std::string> endings;
  for (const Dialect& dialect : all_dialects()) {
    for (const std::string& ending : dialect.extensions) add_once(endings, ending);
  }
  return join(endings, " ");
}

bool matches_any(std::span<const std::string> patterns, const std::string& path) {
  const std::string normal = "/" + std::filesystem::path(path).lexically_normal().string();
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    const std::string whole =
        std::format("*/{}", trim(std::filesystem::path(pattern).lexically_normal().native(), "/"));
    return ::fnmatch(whole.c_str(), normal.c_str(), FNM_LEADING_DIR | FNM_CASEFOLD) == 0;
  });
}

}  // namespace

std::vector<const Dialect*> dialects_of_file(const std::string& path) {
  std::vector<const Dialect*> dialects;
  const std::string ending = ending_of(path);
  for (const Dialect& dialect : all_dialects()) {
    if (std::ranges::contains(dialect.extensions, ending)) dialects.push_back(&dialect);
  }
  return dialects;
}

std::vector<ProgramFile> find_programs(std::span<const std::string> paths,
                                       const PathPatterns& patterns) {
  std::vector<ProgramFile> programs;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    const bool is_named = !std::filesystem::is_directory(path);
    if (is_named) open_to_read(path);
    std::vector<std::string> files = is_named ? std::vector{path} : files_below(path);
    std::erase_if(files, [](const std::string& file) { return dialects_of_file(file).empty(); });
    if (files.empty()) {
      throw Error("{}: {} must end in one of {}", path,
                  is_named ? "the name" : "this folder holds no program; its name",
                  program_endings());
    }
    for (const std::string& file : files) {
      const bool is_kept = (patterns.only.empty() || matches_any(patterns.only, file)) &&
                           !matches_any(patterns.excluded, file);
      if (is_kept && seen.insert(real_path(file)).second) programs.push_back({file, is_named});
    }
  }
  if (programs.empty()) throw Error("--only and --exclude leave no program");
  return programs;
}

}  // namespace reprdiff
