#include "commands/bisect/building.hpp"

#include <algorithm>
#include <chrono>
#include <format>
#include <fstream>
#include <iterator>
#include <string_view>
#include <vector>

#include "answer/probe_run.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/interrupt.hpp"
#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

constexpr Seconds endless = std::chrono::hours(24 * 365);
constexpr std::streamoff log_bytes_read = 16 << 10;
constexpr std::size_t log_lines_kept = 15;

std::string last_lines_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  file.seekg(std::max<std::streamoff>(0, file.tellg() - log_bytes_read));
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  const std::size_t count = std::min(lines.size(), log_lines_kept);
  return join(std::vector<std::string>(lines.end() - count, lines.end()), "\n");
}

/// A build folder is not tracked, and an old commit may lack any folder.
std::string make_folder_below(const fs::path& top, const fs::path& place) {
  const fs::path folder = place.empty() ? top : top / place;
  fs::create_directories(folder);
  return folder;
}

}  // namespace

BuildOutcome run_build(const Checkout& checkout, const std::string& command,
                       std::optional<Seconds> limit, const fs::path& log) {
  if (command.empty()) return {};
  // The output goes to a file, because a build may print any amount.
  const Launch launch = {
      {"/bin/sh", "-c", R"(exec /bin/sh -c "$1" >"$2" 2>&1)", "sh", command, log},
      make_folder_below(checkout.path(), checkout.repository().place_of(""))};
  const Stopwatch watch;
  const Ending ending = run_to_end(launch, limit.value_or(endless)).ending;
  // The signal may have ended the build too, which says nothing of the commit.
  throw_if_interrupted();
  BuildOutcome outcome{.time = watch.elapsed()};
  if (ending.how == Ending::How::timed_out) {
    outcome.failure = std::format("the build ran past its --build-timeout of {:g} s",
                                  limit.value_or(endless).count());
  } else if (!ending.succeeded()) {
    outcome.failure =
        "the build failed: " + describe(Failure{.ending = ending, .errors = last_lines_of(log)});
  }
  return outcome;
}

std::string quote_log(const fs::path& log) {
  return std::format("{}\nThe whole log is {}", last_lines_of(log), log.string());
}

Implementation subject_below(const fs::path& top, const Repository& repository,
                             Implementation subject) {
  subject.directory = make_folder_below(top, repository.place_of(subject.directory));
  return subject;
}

BuiltRevision build_revision(const RevisionBuild& request, const Implementation& subject) {
  const Repository repository(request.repository);
  const NamedCommit commit = repository.resolve("--old", request.revision);
  const CacheFolder folder(
      "builds", {repository.git_path("objects"), repository.place_of(""), commit.id, request.build},
      request.progress);
  const fs::path tree = folder.path() / "tree";
  const fs::path log = folder.path() / "build.log";
  const fs::path stamp = folder.path() / "built";
  const bool was_cached = fs::exists(stamp) && fs::exists(tree);
  request.progress(std::format("{} {} in {}", was_cached ? "using the build of" : "building",
                               commit.describe(), folder.path().string()));
  if (!was_cached) {
    fs::remove(stamp);
    remove_large_folder(tree);
    const Checkout checkout(repository, tree);
    const std::vector<std::string> absent = checkout.switch_to(commit.id, {});
    if (!absent.empty())
      request.progress("building without what cannot be fetched: " + join(absent, ", "));
    const BuildOutcome outcome = run_build(checkout, request.build, request.timeout, log);
    // The borrowed settings may hold credentials, which have no place in a cache.
    remove_large_folder(outcome.failure.empty() ? tree / ".git" : tree);
    if (!outcome.failure.empty())
      throw Error("{}: {}\n{}", commit.describe(), outcome.failure, quote_log(log));
    if (absent.empty()) write_file(stamp, commit.id + "\n");
  }
  return {commit, subject_below(tree, repository, subject), was_cached};
}

}  // namespace reprdiff
