#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cli/guard.hpp"
#include "cli/options.hpp"
#include "report/terminal.hpp"

namespace reprdiff {

/// Whether standard output is a terminal that should get colour.
bool wants_colour();

/// Whether a report written to `path` takes the place of the terminal report.
bool is_standard_output(const std::string& path);

/// replace_file(), but appends to the file that $GITHUB_STEP_SUMMARY names. Throws Error.
void write_report(const std::string& path, std::string_view text);

/// The options that say where a report goes.
class Outputs {
 public:
  void declare(Options& options);

  /// guard_outputs() for the reports and the command's other outputs.
  void check_writable(const NamedFiles& inputs, NamedFiles outputs = {}) const;

  /// Writes the report everywhere, and gives its verdict. Throws Error.
  ExitCode publish(const Report& report) const;

  /// Since the program started.
  double seconds() const;

 private:
  std::map<std::string, std::string> paths_;  ///< by option; empty if it was not given
  bool shows_all_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace reprdiff
