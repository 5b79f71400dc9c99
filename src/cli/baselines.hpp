#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "cli/setup.hpp"
#include "compare/gate.hpp"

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
  void update(const std::string& path, const Sitting& sitting);
  /// Writes the files that changed, each atomically, and says so. Throws Error.
  void save(Report& report);

  /// Adds notes that say why a baseline did not help, and what to do about a stale one.
  void report_on(Report& report) const;

 private:
  struct File {
    std::string path;
    std::string text;  ///< empty if it does not exist
    Baseline baseline;
    PinChanges changes;
  };

  bool is_named_;
  bool will_update_;
  std::map<std::filesystem::path, File> files_;
};

/// For Sitting::tables: the same in every checkout, and from every folder.
std::vector<std::string> tables_seen_from_baseline(const Scope& scope);

/// Equal for baselines with the same content.
std::string digest_of(const Baseline& baseline);

}  // namespace reprdiff
