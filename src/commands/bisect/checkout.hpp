#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "commands/bisect/repository.hpp"

namespace reprdiff {

/// A private repository and work tree that borrows the objects, tags and settings of the user's.
/// Every member throws Error if git fails.
class Checkout {
 public:
  /// Creates the folder `path`. The repository must outlive this.
  Checkout(const Repository& repository, const std::filesystem::path& path);

  const Repository& repository() const { return repository_; }
  const std::filesystem::path& path() const { return path_; }

  /// Makes the work tree hold the commit's files and submodules, and nothing else but what matches
  /// the gitignore patterns `kept`. Returns the paths that are left out because their content
  /// cannot be had, as in a partial clone without its remote.
  std::vector<std::string> switch_to(const CommitId& commit,
                                     const std::vector<std::string>& kept) const;

  /// Does nothing unless the path names an untracked file in the work tree.
  void remove_untracked_file(const std::filesystem::path& path) const;

  /// Makes any commit the HEAD that `git bisect` needs, if nothing has been checked out yet.
  void prepare_bisect(const CommitId& commit) const;
  /// Runs `git bisect` with these words, and gives the commit that it wants tested next.
  CommitId bisect(const Command& words) const;

 private:
  void borrow_settings();
  void borrow_submodules() const;
  std::vector<std::string> check_out_files(const CommitId& commit) const;
  std::vector<std::string> check_out_submodules() const;

  const Repository& repository_;
  std::filesystem::path path_;
  Command submodule_options_;
};

/// Removes a folder with many files, faster than std::filesystem. Errors are ignored.
void remove_large_folder(const std::filesystem::path& folder);

}  // namespace reprdiff
