#pragma once

#include <map>
#include <span>
#include <string>

#include "cli/setup.hpp"
#include "report/program_diff.hpp"

namespace reprdiff {

/// What the baselines of the subjects of `diff` know of whole programs.
class ProgramBaselines {
 public:
  /// Reads the files. Throws Error for one that cannot serve.
  ProgramBaselines(const Setup& setup, std::span<const Profile> profiles, bool will_update);

  /// The pin of a program, or "". Any number of threads may ask.
  std::string pin_of(const std::string& subject, const std::string& program) const;

  /// Lists the entries whose file is gone as stale, and says how to put a baseline right.
  void report_on(DiffReport& report) const;

  /// Makes the files accept just what the report shows, and the report say so. Entries for other
  /// subjects and for programs that did not run stay. Throws Error.
  void update(DiffReport& report) const;

 private:
  struct SubjectBaseline {
    std::string path;
    std::map<std::string, std::string> pins;  ///< by KnownProgram::file
  };

  std::map<std::string, SubjectBaseline> by_subject_;  ///< those that have a baseline
};

}  // namespace reprdiff
