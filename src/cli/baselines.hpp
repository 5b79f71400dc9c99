#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "baseline/pin_audit.hpp"
#include "cli/setup.hpp"

namespace reprdiff {

/// The baseline files of one command. Several subjects may share one.
class Baselines {
 public:
  /// Throws Error if a baseline was asked for without a subject.
  Baselines(const Setup& setup, bool will_update);

  /// Null for an empty path. A file that is not there yet is an empty baseline, if it is the
  /// config's or is to be written. Throws Error for a file that cannot serve.
  Baseline* open(const std::string& path);

  /// Changes an open baseline in memory.
  void update(const std::string& path, const PinAudit& audit);
  /// Makes the same changes to the files, as update_baseline_file() does, and says so.
  void save(Report& report);

  /// Adds notes that say why a baseline did not help, and what to do about a stale one.
  void report_on(Report& report) const;

 private:
  struct File {
    std::string path;
    bool exists = false;
    Baseline baseline;
    std::vector<PinUpdate> updates;
  };

  bool is_named_;
  bool will_update_;
  std::map<std::filesystem::path, File> files_;
};

/// Reads the file anew, changes it and replaces it atomically, under a lock, so that what another
/// run or an editor saved meanwhile stays. Returns whether it changed. Throws Error.
bool update_baseline_file(const std::string& path, const std::function<void(Baseline&)>& change);

/// The same in every checkout, and from every folder.
std::string path_seen_from_baseline(const std::string& path, const std::string& baseline_path);

/// For AuditScope::tables.
std::vector<std::string> tables_seen_from_baseline(const Scope& scope);

/// Equal for baselines that were read from the same text.
std::string digest_of(const Baseline& baseline);

}  // namespace reprdiff
