#pragma once

#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

/// How one run of a program went; `output` is what the program itself printed.
struct ProgramRun : Failure {
  bool is_cut_short = false;  ///< it stopped before its end, whatever the exit status says
};

/// Compiles the first of the files, if the implementation compiles, and runs it for at most
/// `timeout`, with the others beside it. Throws Error if a command cannot start.
ProgramRun run_whole_program(const Dialect& dialect, const Implementation& implementation,
                             std::vector<SourceFile> files, Seconds timeout);

}  // namespace reprdiff
