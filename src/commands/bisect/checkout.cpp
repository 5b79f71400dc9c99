#include "commands/bisect/checkout.hpp"

#include <algorithm>
#include <format>
#include <string_view>
#include <system_error>
#include <thread>

#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

/// How to reach a server. Submodules need these too.
constexpr const char* transport_settings =
    R"(^(url\.|http\.|credential\.|protocol\.|core\.sshcommand$))";
/// Where to fetch missing objects, large files and submodules from, and how to convert files.
constexpr const char* content_settings =
    R"(^(remote\.|lfs\.|filter\.|submodule\.(.*\.(url|update)$)|core\.(autocrlf|eol)$))";

/// Each is a name, a line end and a value. `source` limits them to one file.
std::vector<std::string> settings_in(const std::string& directory, const std::string& pattern,
                                     const Command& source = {}) {
  Command words = {"config", "--includes", "--null"};
  words.append_range(source);
  words.insert(words.end(), {"--get-regexp", pattern});
  return entries_of(try_git(directory, words).output, '\0');
}

void add_settings(const fs::path& file, const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) {
    const std::size_t cut = setting.find('\n');
    git("/", {"config", "--file", file, "--add", "--", setting.substr(0, cut),
              cut == std::string::npos ? "true" : setting.substr(cut + 1)});
  }
}

void borrow_objects(const fs::path& objects, const fs::path& shallow, const fs::path& git_folder) {
  write_file(git_folder / "objects/info/alternates", objects.string() + "\n");
  if (fs::exists(shallow)) fs::copy_file(shallow, git_folder / "shallow");
}

/// The git folders of submodules, nested ones too. A submodule's name may have slashes.
void find_submodule_folders(const fs::path& folder, std::vector<fs::path>& found) {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    const bool is_git_folder = fs::exists(entry.path() / "HEAD", absent) &&
                               fs::is_directory(entry.path() / "objects", absent);
    if (is_git_folder) found.push_back(entry.path());
    if (!entry.is_symlink())
      find_submodule_folders(is_git_folder ? entry.path() / "modules" : entry.path(), found);
  }
}

}  // namespace

Checkout::Checkout(const Repository& repository, const fs::path& path)
    : repository_(repository), path_(fs::absolute(path)) {
  git("/",
      {"init", "--quiet", "--template=",
       "--object-format=" + git(repository.path(), {"rev-parse", "--show-object-format"}), path_});
  borrow_objects(repository.git_path("objects"), repository.git_path("shallow"), path_ / ".git");
  borrow_settings();
  borrow_submodules();
  // Builds often name their version with `git describe`.
  const std::string tags = git(
      repository.path(),
      {"for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags", "refs/replace"});
  if (!tags.empty()) git(path_, {"update-ref", "--stdin"}, tags + "\n");
}

/// Takes what holds in the user's repository and not here, whichever file or include it is from.
/// It goes to included files, which `git submodule deinit` leaves alone.
void Checkout::borrow_settings() {
  const auto borrow = [&](const char* pattern, const std::string& name) {
    std::vector<std::string> settings = settings_in(repository_.path(), pattern);
    for (const std::string& own : settings_in(path_, pattern)) {
      if (const auto same = std::ranges::find(settings, own); same != settings.end())
        settings.erase(same);
    }
    add_settings(path_ / ".git" / name, settings);
    git(path_, {"config", "--add", "include.path", name});
  };
  borrow(content_settings, "content.config");
  borrow(transport_settings, "transport.config");
  submodule_options_ = {"-c", "include.path=" + (path_ / ".git/transport.config").string()};

  // A user who has initialised only some submodules does without the others.
  const auto names_in = [&](const Command& source) {
    std::vector<std::string> names =
        settings_in(repository_.path(), R"(^submodule\..*\.url$)", source);
    for (std::string& name : names) name.resize(name.rfind('.', name.find('\n')));
    return names;
  };
  const std::vector<std::string> initialised = names_in({});
  if (initialised.empty()) return;
  for (const std::string& name : names_in({"--blob", "HEAD:.gitmodules"})) {
    if (!std::ranges::contains(initialised, name))
      submodule_options_.insert(submodule_options_.end(), {"-c", name + ".update=none"});
  }
}

/// With the user's own clones of submodules, a bisect needs no network and sees unpushed commits.
void Checkout::borrow_submodules() const {
  const fs::path modules = repository_.git_path("modules");
  std::vector<fs::path> folders;
  find_submodule_folders(modules, folders);
  for (const fs::path& theirs : folders) {
    const fs::path ours = path_ / ".git/modules" / theirs.lexically_relative(modules);
    const std::string format = git(path_, {"rev-parse", "--show-object-format"});
    git("/", {"init", "--quiet", "--bare", "--template=", "--object-format=" + format, ours});
    git("/", {"config", "--file", ours / "config", "core.bare", "false"});
    borrow_objects(theirs / "objects", theirs / "shallow", ours);
    add_settings(ours / "config",
                 settings_in("/", content_settings, {"--file", theirs / "config"}));
  }
}

std::vector<std::string> Checkout::check_out_files(const CommitId& commit) const {
  const Captured run = try_git(
      path_, {"checkout", "--quiet", "--force", "--no-recurse-submodules", "--detach", commit});
  if (run.ending.succeeded()) return {};
  if (trim(try_git(path_, {"rev-parse", "HEAD"}).output) != commit) fail_git("checkout", run);
  std::vector<std::string> absent = entries_of(git(path_, {"ls-files", "-z", "--modified"}), '\0');
  const auto has_content = [&](const std::string& file) {
    return try_git(path_, {"cat-file", "-e", commit + ":" + file}).ending.succeeded();
  };
  // A file whose line ends were committed against its attributes always counts as modified.
  std::erase_if(absent, [&](const std::string& file) {
    return fs::exists(path_ / file) && has_content(file);
  });
  if (absent.empty() || std::ranges::any_of(absent, has_content)) fail_git("checkout", run);
  for (const std::string& file : absent) fs::remove(path_ / file);
  return absent;
}

/// One at a time, since git gives up on all at the first that fails.
std::vector<std::string> Checkout::check_out_submodules() const {
  std::vector<std::string> absent;
  for (const std::string& entry : entries_of(git(path_, {"ls-files", "-z", "--stage"}), '\0')) {
    if (!entry.starts_with("160000 ")) continue;
    const std::string folder = entry.substr(entry.find('\t') + 1);
    const auto update = [&](const char* how) {
      Command words = submodule_options_;
      words.insert(words.end(), {"--literal-pathspecs", "submodule", "--quiet", "update", "--init",
                                 "--recursive", "--force", how, "--", folder});
      return try_git(path_, words).ending.succeeded();
    };
    if (!update("--no-fetch") && !update("--no-recommend-shallow")) absent.push_back(folder);
  }
  return absent;
}

std::vector<std::string> Checkout::switch_to(const CommitId& commit,
                                             const std::vector<std::string>& kept) const {
  // Checking out leaves a submodule as it was, with all that was built in it.
  if (fs::exists(path_ / ".gitmodules"))
    git(path_, {"submodule", "--quiet", "deinit", "--all", "--force"});
  std::vector<std::string> absent = check_out_files(commit);
  Command clean = {"clean", "--quiet", "-ffdx"};
  for (const std::string& pattern : kept) clean.push_back("--exclude=" + pattern);
  git(path_, clean);
  if (fs::exists(path_ / ".gitmodules")) absent.append_range(check_out_submodules());
  return absent;
}

void Checkout::remove_untracked_file(const fs::path& path) const {
  const fs::path file = path.lexically_normal().lexically_relative(path_);
  std::error_code absent;
  if (!leads_down(file) || !fs::is_regular_file(path, absent)) return;
  // Git removes neither a tracked file nor one that lies behind a link.
  try_git(path_, {"--literal-pathspecs", "clean", "--quiet", "-fx", "--", file});
}

void Checkout::prepare_bisect(const CommitId& commit) const {
  if (!try_git(path_, {"rev-parse", "--verify", "--quiet", "HEAD"}).ending.succeeded())
    git(path_, {"update-ref", "--no-deref", "HEAD", commit});
}

CommitId Checkout::bisect(const Command& words) const {
  Command command = words;
  command.insert(command.begin(), "bisect");
  git(path_, command);
  return git(path_, {"rev-parse", "--verify", "BISECT_HEAD"});
}

/// Some disks take milliseconds to free a file but free many at once, and a tree has thousands.
void remove_large_folder(const fs::path& folder) {
  constexpr std::size_t remover_count = 32;
  std::error_code error;
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    if (!fs::is_directory(entry->symlink_status(ignored))) files.push_back(entry->path());
  }
  {
    std::vector<std::jthread> removers;
    for (std::size_t first = 0; first < std::min(remover_count, files.size()); ++first) {
      removers.emplace_back([&files, first] {
        std::error_code ignored;
        for (std::size_t at = first; at < files.size(); at += remover_count)
          fs::remove(files[at], ignored);
      });
    }
  }
  fs::remove_all(folder, error);
}

}  // namespace reprdiff
