#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "commands/diff/corpus.hpp"
#include "compare/session.hpp"
#include "report/program_diff.hpp"

namespace reprdiff {

struct DiffSubject {
  Implementation implementation;
  /// Those whose programs it runs; empty for all.
  std::vector<const Dialect*> dialects;
  /// Whether it also runs a named file of another dialect.
  bool runs_every_named_file = true;
  /// Optional: the pin that a baseline has for a program, or "".
  std::function<std::string(const std::string& path)> known_pin;
};

struct DiffOptions {
  std::optional<Type> type;  ///< what numbers are read as
  /// Whether folders may hold programs in several languages for a subject that names no dialect.
  bool mixes_languages = false;
};

/// Runs each program under its dialect's oracle and each subject. The report lacks only the time
/// and what is stale. Throws Error for a missing oracle, a named file that no subject runs, and a
/// subject that cannot start or is the oracle itself.
DiffReport diff_programs(Session& session, std::span<const DiffSubject> subjects,
                         std::span<const ProgramFile> programs, const DiffOptions& options);

}  // namespace reprdiff
