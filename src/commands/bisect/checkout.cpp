#include "commands/bisect/checkout.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

/// A partial clone may have much to fetch.
constexpr Seconds git_time_limit = std::chrono::hours(2);

/// What a checkout needs of the user's settings: where to fetch missing objects, large files and
/// submodules from, and how to convert files.
constexpr const char* borrowed_settings =
    R"(^(remote\.|url\.|http\.|credential\.|lfs\.|filter\.|core\.(autocrlf|eol|sshcommand)$))";

Captured try_git(const std::string& directory, Command words, std::string_view input = {}) {
  // A child in its own process group could never read an answer from the terminal.
  words.insert(words.begin(), {"git", "-C", directory, "-c", "core.hooksPath=/dev/null", "-c",
                               "core.fsmonitor=false", "-c", "gc.auto=0"});
  return run_to_end({words, "", {"GIT_TERMINAL_PROMPT=0"}}, git_time_limit, input);
}

[[noreturn]] void fail_git(const std::string& verb, const Captured& run) {
  throw Error("git {} failed: {}", verb,
              run.errors.empty() ? run.ending.describe() : trim(run.errors));
}

/// Its output, without the last line end.
std::string git(const std::string& directory, const Command& words, std::string_view input = {}) {
  Captured run = try_git(directory, words, input);
  if (!run.ending.succeeded()) fail_git(words.front(), run);
  if (run.output.ends_with('\n')) run.output.pop_back();
  return std::move(run.output);
}

std::vector<std::string> entries_of(std::string_view text, char separator = '\n') {
  std::vector<std::string> entries;
  for (const std::string_view entry : split(text, separator)) {
    if (!entry.empty()) entries.emplace_back(entry);
  }
  return entries;
}

bool leads_down(const fs::path& relative) { return !relative.empty() && *relative.begin() != ".."; }

/// Some disks take milliseconds to free a file but free many at once, and a tree has thousands.
void remove_files_below(const fs::path& folder) {
  constexpr std::size_t remover_count = 32;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_directory()) files.push_back(entry.path());
  }
  std::vector<std::jthread> removers;
  for (std::size_t first = 0; first < remover_count; ++first) {
    removers.emplace_back([&files, first] {
      std::error_code ignored;
      for (std::size_t at = first; at < files.size(); at += remover_count)
        fs::remove(files[at], ignored);
    });
  }
}

/// Hooks and `git rebase --exec` set variables that would point our git, and the build's, at the
/// user's repository. Settings passed in the environment are harmless, and CI relies on them.
void forget_surrounding_repository() {
  for (const std::string& name : entries_of(git("/", {"rev-parse", "--local-env-vars"}))) {
    if (!name.starts_with("GIT_CONFIG_")) ::unsetenv(name.c_str());
  }
}

}  // namespace

Checkout::Checkout(std::string repository)
    : repository_(std::move(repository)), path_(folder_.path() / "checkout") {
  forget_surrounding_repository();
  const Captured format = try_git(repository_, {"rev-parse", "--show-object-format"});
  if (!format.ending.succeeded()) throw Error("--repo {}: {}", repository_, trim(format.errors));
  git(folder_.path(), {"init", "--quiet", "--template=",
                       std::format("--object-format={}", trim(format.output)), path_});
  borrow_from_repository();
}

Checkout::~Checkout() {
  try {
    remove_files_below(folder_.path());
  } catch (const std::exception&) {
    return;  // folder_ removes what is left
  }
}

void Checkout::borrow_from_repository() {
  const auto theirs = [&](const std::string& name) {
    return fs::absolute(fs::path(repository_) /
                        git(repository_, {"rev-parse", "--git-path", name}));
  };
  const fs::path ours = fs::path(path_) / ".git";
  write_file(ours / "objects/info/alternates", fs::canonical(theirs("objects")).string() + "\n");
  if (const fs::path shallow = theirs("shallow"); fs::exists(shallow))
    fs::copy_file(shallow, ours / "shallow");

  const Captured settings =
      try_git(repository_, {"config", "--local", "--null", "--get-regexp", borrowed_settings});
  for (const std::string& setting : entries_of(settings.output, '\0')) {
    const std::size_t cut = setting.find('\n');
    git(path_, {"config", "--add", "--", setting.substr(0, cut),
                cut == std::string::npos ? "true" : setting.substr(cut + 1)});
  }
  // Builds often name their version with `git describe`.
  const std::string tags = git(
      repository_,
      {"for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags", "refs/replace"});
  if (!tags.empty()) git(path_, {"update-ref", "--stdin"}, tags + "\n");
}

std::string Checkout::counterpart_of(const std::string& folder) const {
  const Captured top = try_git(repository_, {"rev-parse", "--show-toplevel"});
  if (!top.ending.succeeded()) return path_;
  for (const std::string& place : {folder, repository_}) {
    const fs::path below = place.empty() ? "" : fs::relative(place, trim(top.output));
    if (leads_down(below)) return below == "." ? path_ : (path_ / below).string();
  }
  return path_;
}

CommitId Checkout::resolve(std::string_view option, const std::string& revision) const {
  // In two steps, since a suffix would become part of a search such as ":/fix".
  std::string name = revision;
  for (const char* suffix : {"", "^{commit}"}) {
    const Captured run = try_git(
        repository_, {"rev-parse", "--verify", "--quiet", "--end-of-options", name + suffix});
    name = trim(run.output);
    if (!run.ending.succeeded() || name.starts_with('^'))
      throw Error("{}: '{}' names no commit in {}", option, revision, repository_);
  }
  return name;
}

std::vector<std::string> Checkout::switch_to(const CommitId& commit,
                                             const std::vector<std::string>& kept) const {
  // Checking out leaves a submodule as it was, with all that was built in it.
  if (fs::exists(fs::path(path_) / ".gitmodules"))
    git(path_, {"submodule", "--quiet", "deinit", "--all", "--force"});
  const Captured run = try_git(
      path_, {"checkout", "--quiet", "--force", "--no-recurse-submodules", "--detach", commit});
  std::vector<std::string> absent;
  if (!run.ending.succeeded()) {
    if (trim(try_git(path_, {"rev-parse", "HEAD"}).output) != commit) fail_git("checkout", run);
    absent = entries_of(git(path_, {"ls-files", "-z", "--modified"}), '\0');
    const auto has_content = [&](const std::string& file) {
      return try_git(path_, {"cat-file", "-e", commit + ":" + file}).ending.succeeded();
    };
    // A file whose line ends were committed against its attributes always counts as modified.
    std::erase_if(absent, [&](const std::string& file) {
      return fs::exists(fs::path(path_) / file) && has_content(file);
    });
    if (absent.empty() || std::ranges::any_of(absent, has_content)) fail_git("checkout", run);
    for (const std::string& file : absent) fs::remove(fs::path(path_) / file);
  }
  Command clean = {"clean", "--quiet", "-ffdx"};
  for (const std::string& pattern : kept) clean.push_back("--exclude=" + pattern);
  git(path_, clean);
  return absent;
}

void Checkout::remove_untracked_file(const fs::path& path) const {
  const fs::path file = path.lexically_normal().lexically_relative(path_);
  std::error_code absent;
  if (!leads_down(file) || !fs::is_regular_file(path, absent)) return;
  // Git removes neither a tracked file nor one that lies behind a link.
  try_git(path_, {"--literal-pathspecs", "clean", "--quiet", "-fx", "--", file});
}

std::vector<CommitId> Checkout::commits_between(const std::vector<CommitId>& excluded,
                                                const CommitId& newest) const {
  Command words = {"rev-list", "--topo-order", "--reverse", newest, "--not"};
  words.insert(words.end(), excluded.begin(), excluded.end());
  words.emplace_back("--");
  return entries_of(git(path_, words));
}

std::vector<CommitId> Checkout::commits_on_path(const CommitId& oldest,
                                                const CommitId& newest) const {
  return entries_of(git(path_, {"rev-list", "--ancestry-path", oldest + ".." + newest, "--"}));
}

std::vector<CommitId> Checkout::parents_of(const std::vector<CommitId>& commits) const {
  Command words = {"rev-parse"};
  for (const CommitId& commit : commits) words.push_back(commit + "^@");
  return entries_of(git(path_, words));
}

CommitId Checkout::merge_base(const CommitId& a, const CommitId& b) const {
  const Captured run = try_git(path_, {"merge-base", a, b});
  if (!run.errors.empty() && !run.ending.succeeded()) fail_git("merge-base", run);
  return CommitId(trim(run.output));
}

std::string Checkout::title_of(const CommitId& commit) const {
  const std::string text =
      git(path_, {"rev-list", "--max-count=1", "--encoding=UTF-8", "--format=%s", commit, "--"});
  return text.substr(std::min(text.find('\n'), text.size() - 1) + 1);
}

CommitId Checkout::bisect(const Command& words) const {
  Command command = words;
  command.insert(command.begin(), "bisect");
  git(path_, command);
  return git(path_, {"rev-parse", "--verify", "BISECT_HEAD"});
}

}  // namespace reprdiff
