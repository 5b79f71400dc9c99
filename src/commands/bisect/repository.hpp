#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "commands/bisect/git.hpp"
#include "report/bisection.hpp"

namespace reprdiff {

/// The user's repository. It is only ever read, so there is nothing to undo there, however we end.
/// Every member throws Error if git fails.
class Repository {
 public:
  /// Takes GIT_DIR and its kin out of this process's environment, so no other thread may be
  /// running.
  explicit Repository(std::string path);

  const std::string& path() const { return path_; }
  /// The absolute path of something in its .git folder, such as "objects".
  std::filesystem::path git_path(const std::string& name) const;

  /// A folder of its work tree, as seen from the top. For "", or a folder that lies elsewhere, it
  /// is the one by which the repository was named.
  std::filesystem::path place_of(const std::string& folder) const;

  /// What a revision means. `option` names it in the error.
  NamedCommit resolve(std::string_view option, const std::string& revision) const;
  NamedCommit named(const CommitId& commit) const;

  /// For a shallow clone, a line that says how to get the rest of the history. Otherwise "".
  std::string advice_if_shallow() const;

  /// The commits that `newest` reaches and none of `excluded` does, parents first.
  std::vector<CommitId> commits_between(const std::vector<CommitId>& excluded,
                                        const CommitId& newest) const;
  /// Those of them that descend from `oldest`, newest first.
  std::vector<CommitId> commits_on_path(const CommitId& oldest, const CommitId& newest) const;
  std::vector<CommitId> parents_of(const std::vector<CommitId>& commits) const;
  /// Empty if the two have no common history.
  CommitId merge_base(const CommitId& a, const CommitId& b) const;

 private:
  std::string path_;
};

/// Whether a relative path stays below the folder that it starts from.
bool leads_down(const std::filesystem::path& relative);

}  // namespace reprdiff
