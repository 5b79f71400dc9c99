#include "cli/for_bisect.hpp"

#include <algorithm>
#include <iostream>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// A word with a placeholder, such as {exe}, ends as the program does.
bool is_started_by(const std::string& program, const Command& command) {
  if (command.empty()) return false;
  const std::string_view word = command.front();
  if (!word.contains('}')) return word == program;
  return program.ends_with(word.ends_with("{exe}") ? "/program" : word.substr(word.rfind('}') + 1));
}

}  // namespace

ExitCode exit_code_for_bisect(Report report) {
  report.stale.clear();
  const std::vector<ListedFinding> findings = findings_of(report);
  const auto proves_fault = [](const ListedFinding& listed) {
    return !is_absence(listed.finding->kind);
  };
  if (std::ranges::any_of(findings, proves_fault)) return ExitCode::diverged;
  return verdict_of(report) == Verdict::pass ? ExitCode::pass : ExitCode::bisect_skip;
}

ExitCode skip_if_cannot_start(std::span<const Implementation> subjects, const Action& check) {
  if (subjects.empty())
    throw Error(
        "--for-bisect needs a subject: give --run, --compile, --filter, --library or --subject");
  try {
    return check();
  } catch (const CannotStart& error) {
    const auto starts_it = [&](const Implementation& subject) {
      return is_started_by(error.program, subject.compile) ||
             is_started_by(error.program, subject.run);
    };
    if (std::ranges::none_of(subjects, starts_it)) throw;
    std::cerr << "reprdiff: this commit cannot be tested: " << printable(error.what()) << "\n";
    return ExitCode::bisect_skip;
  }
}

}  // namespace reprdiff
