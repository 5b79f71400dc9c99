#include "commands/bisect/git.hpp"

#include <chrono>
#include <utility>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {

Captured try_git(const std::string& directory, Command words, std::string_view input) {
  // A partial clone may have much to fetch.
  constexpr Seconds time_limit = std::chrono::hours(2);
  // A child in its own process group could never read an answer from the terminal.
  words.insert(words.begin(), {"git", "-C", directory, "-c", "core.hooksPath=/dev/null", "-c",
                               "core.fsmonitor=false", "-c", "gc.auto=0"});
  return run_to_end({words, "", {"GIT_TERMINAL_PROMPT=0"}}, time_limit, input);
}

void fail_git(const std::string& verb, const Captured& run) {
  throw Error("git {} failed: {}", verb,
              run.errors.empty() ? run.ending.describe() : trim(run.errors));
}

std::string git(const std::string& directory, const Command& words, std::string_view input) {
  Captured run = try_git(directory, words, input);
  if (!run.ending.succeeded()) fail_git(words.front(), run);
  if (run.output.ends_with('\n')) run.output.pop_back();
  return std::move(run.output);
}

std::vector<std::string> entries_of(std::string_view text, char separator) {
  std::vector<std::string> entries;
  for (const std::string_view entry : split(text, separator)) {
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

}  // namespace reprdiff
