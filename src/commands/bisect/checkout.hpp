#pragma once

#include <string>
#include <vector>

#include "process/child.hpp"
#include "util/files.hpp"

namespace reprdiff {

/// A full hash.
using CommitId = std::string;

/// A private repository and work tree that borrows the objects of the user's. The user's repository
/// is only ever read, so there is nothing to undo there, however we end. Every member throws Error
/// if git fails.
class Checkout {
 public:
  /// Takes GIT_DIR and its kin out of this process's environment, so no other thread may be
  /// running.
  explicit Checkout(std::string repository);
  Checkout(const Checkout&) = delete;
  Checkout& operator=(const Checkout&) = delete;
  ~Checkout();

  /// The place in our work tree that stands for a folder in the user's. For "", or a folder that
  /// lies elsewhere, it is the one for the folder by which the repository was named.
  std::string counterpart_of(const std::string& folder) const;

  /// What a revision means in the user's repository. `option` names it in the error.
  CommitId resolve(std::string_view option, const std::string& revision) const;

  /// Makes the work tree hold the commit's files, and nothing else but what matches the gitignore
  /// patterns `kept`. Returns the files that are left out because the repository lacks their
  /// content, as a partial clone without its remote does.
  std::vector<std::string> switch_to(const CommitId& commit,
                                     const std::vector<std::string>& kept) const;

  /// Does nothing unless the path names an untracked file in the work tree.
  void remove_untracked_file(const std::filesystem::path& path) const;

  /// The commits that `newest` reaches and none of `excluded` does, parents first.
  std::vector<CommitId> commits_between(const std::vector<CommitId>& excluded,
                                        const CommitId& newest) const;
  /// Those of them that descend from `oldest`.
  std::vector<CommitId> commits_on_path(const CommitId& oldest, const CommitId& newest) const;
  std::vector<CommitId> parents_of(const std::vector<CommitId>& commits) const;
  /// Empty if the two have no common history.
  CommitId merge_base(const CommitId& a, const CommitId& b) const;
  /// The first line of the message.
  std::string title_of(const CommitId& commit) const;

  /// Runs `git bisect` with these words, and gives the commit that it wants tested next.
  CommitId bisect(const Command& words) const;

 private:
  void borrow_from_repository();

  std::string repository_;
  TemporaryFolder folder_;
  std::string path_;
};

}  // namespace reprdiff
