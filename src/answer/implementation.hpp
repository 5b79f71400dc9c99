#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cases/surface.hpp"
#include "process/command.hpp"

namespace reprdiff {

/// An oracle or a subject: the commands that compile and run a probe. Their words may hold {src},
/// {exe}, {dir} (the probe's private folder), {surface} and {type}.
struct Implementation {
  std::string name;
  Command compile;  ///< empty for an interpreter
  Command run;
  bool is_filter = false;  ///< `run` takes a case a line itself, and there is no probe
  bool is_oracle = false;

  /// Where the commands run; empty for the user's folder.
  std::string directory;
  /// Run them in the probe's private folder instead.
  bool runs_in_probe_folder = false;
  /// NAME=VALUE, on top of the user's environment and LC_ALL=C.UTF-8. A bare NAME unsets that
  /// variable, and NAME* all that start so.
  std::vector<std::string> environment;
  std::uint64_t memory_limit = 0;  ///< as in Launch
  /// If set, it answers in this process, and there are no commands.
  Reference model;
  /// If set, it is a filter in the form of this C function, and `run` is its shared library.
  std::string symbol;

  bool is_library() const { return !symbol.empty(); }
  /// As the user would give it: `run`, or FILE:SYMBOL.
  std::string describe_run() const {
    return is_library() ? run.front() + ":" + symbol : format_command(run);
  }
  bool takes_source() const { return mentions(compile, "{src}") || mentions(run, "{src}"); }
};

}  // namespace reprdiff
