#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "commands/bisect/asking.hpp"
#include "commands/bisect/cache_folder.hpp"
#include "commands/bisect/trial.hpp"

namespace reprdiff {

/// The finished trials of one bisect, and the logs of its builds, kept on disk. A search takes the
/// same steps each time, so one that was cut short finds its trials here.
class Journal {
 public:
  /// `key` must hold all that decides a trial's outcome, besides the cases. They must outlive this.
  Journal(std::vector<std::string> key, const BisectCases& cases, const ProgressLines& progress);

  /// Nothing if no trial has this name, or if its file is damaged.
  std::optional<Trial> load(const std::string& name) const;
  void save(const std::string& name, const Trial& trial) const;
  /// Removes the trials. The logs stay.
  void clear() const;

  /// Notes this run's temporary folder, and removes that of a run which was killed.
  void note_temporary_folder(const std::filesystem::path& folder) const;

  std::filesystem::path log_folder() const { return folder_.path() / "logs"; }

 private:
  std::filesystem::path trial_folder() const { return folder_.path() / "trials"; }

  const BisectCases& cases_;
  CacheFolder folder_;
};

}  // namespace reprdiff
