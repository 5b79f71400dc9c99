#include "commands/bisect/repository.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <utility>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {

bool leads_down(const std::filesystem::path& relative) {
  return !relative.empty() && *relative.begin() != "..";
}

Repository::Repository(std::string path) : path_(std::move(path)) {
  // Hooks and `git rebase --exec` set variables that would point our git, and the build's, at the
  // user's repository. Settings passed in the environment are harmless, and CI relies on them.
  for (const std::string& name : entries_of(git("/", {"rev-parse", "--local-env-vars"}))) {
    if (!name.starts_with("GIT_CONFIG_")) ::unsetenv(name.c_str());
  }
  const Captured run = try_git(path_, {"rev-parse", "--git-dir"});
  if (!run.ending.succeeded()) throw Error("--repo {}: {}", path_, trim(run.errors));
}

std::filesystem::path Repository::git_path(const std::string& name) const {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path_) /
                                           git(path_, {"rev-parse", "--git-path", name}));
}

std::filesystem::path Repository::place_of(const std::string& folder) const {
  const Captured top = try_git(path_, {"rev-parse", "--show-toplevel"});
  if (!top.ending.succeeded()) return {};
  for (const std::string& place : {folder, path_}) {
    const std::filesystem::path below =
        place.empty() ? "" : std::filesystem::relative(place, trim(top.output));
    if (leads_down(below)) return below == "." ? "" : below;
  }
  return {};
}

NamedCommit Repository::resolve(std::string_view option, const std::string& revision) const {
  // In two steps, since a suffix would become part of a search such as ":/fix".
  std::string name = revision;
  for (const char* suffix : {"", "^{commit}"}) {
    const Captured run =
        try_git(path_, {"rev-parse", "--verify", "--quiet", "--end-of-options", name + suffix});
    name = trim(run.output);
    if (!run.ending.succeeded() || name.starts_with('^'))
      throw Error("{}: '{}' names no commit in {}{}", option, revision, path_, advice_if_shallow());
  }
  return named(name);
}

NamedCommit Repository::named(const CommitId& commit) const {
  const std::string text =
      git(path_, {"rev-list", "--max-count=1", "--encoding=UTF-8", "--format=%s", commit, "--"});
  return {commit, text.substr(std::min(text.find('\n'), text.size() - 1) + 1)};
}

std::string Repository::advice_if_shallow() const {
  if (git(path_, {"rev-parse", "--is-shallow-repository"}) != "true") return "";
  return std::format(
      "\nThis is a shallow clone. `{}` fetches the whole history, and --deepen=N in place of "
      "--unshallow N more commits. In GitHub Actions, give the checkout `fetch-depth: 0`.",
      format_command({"git", "-C", path_, "fetch", "--tags", "--unshallow"}));
}

std::vector<CommitId> Repository::commits_between(const std::vector<CommitId>& excluded,
                                                  const CommitId& newest) const {
  Command words = {"rev-list", "--topo-order", "--reverse", newest, "--not"};
  words.append_range(excluded);
  words.emplace_back("--");
  return entries_of(git(path_, words));
}

std::vector<CommitId> Repository::commits_on_path(const CommitId& oldest,
                                                  const CommitId& newest) const {
  return entries_of(
      git(path_, {"rev-list", "--topo-order", "--ancestry-path", oldest + ".." + newest, "--"}));
}

std::vector<CommitId> Repository::parents_of(const std::vector<CommitId>& commits) const {
  Command words = {"rev-parse"};
  for (const CommitId& commit : commits) words.push_back(commit + "^@");
  return entries_of(git(path_, words));
}

CommitId Repository::merge_base(const CommitId& a, const CommitId& b) const {
  const Captured run = try_git(path_, {"merge-base", a, b});
  if (!run.errors.empty() && !run.ending.succeeded()) fail_git("merge-base", run);
  return CommitId(trim(run.output));
}

}  // namespace reprdiff
