#include "commands/diff/programs.hpp"

#include <algorithm>
#include <filesystem>

#include "answer/build.hpp"
#include "commands/diff/neighbours.hpp"
#include "commands/diff/outputs.hpp"
#include "commands/whole_program.hpp"
#include "compare/schedule.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct WholeProgram {
  std::string path;
  const Dialect* dialect;
  SourceFile source;
  const Neighbours* neighbours;
};

/// Of the dialects that share a file ending, the first whose oracle is here.
const Dialect& dialect_for_file(Session& session, const std::string& path) {
  const std::string extension = to_lower(std::filesystem::path(path).extension().string());
  std::vector<std::string> known;
  std::string missing;
  for (const Dialect& dialect : all_dialects()) {
    for (const std::string& other : dialect.extensions) add_once(known, other);
    if (std::ranges::count(dialect.extensions, extension) == 0) continue;
    if (session.has_oracle(dialect)) return dialect;
    if (missing.empty()) missing = session.oracle_of(dialect).missing;
  }
  if (!missing.empty()) throw Error("{}: a whole program needs the real oracle: {}", path, missing);
  throw Error("{}: the name must end in one of {}", path, join(known, " "));
}

NumberStyle number_style_of(const Dialect& dialect, std::optional<Type> type) {
  const auto prints = [](const Conversion& conversion) {
    return conversion.surface.input == Medium::bits && conversion.surface.output == Medium::text;
  };
  const auto plain = std::ranges::find_if(dialect.conversions, prints);
  NumberStyle style{{type.value_or(Type::f64)}};
  if (plain == dialect.conversions.end()) return style;
  style.prints_shortest = plain->rules.promise == Promise::shortest;
  if (type || std::ranges::count(plain->surface.types, Type::f64) > 0) return style;
  style.types = plain->surface.types;
  std::erase_if(style.types,
                [](Type other) { return format_of(other).encoding == Encoding::integer; });
  std::ranges::sort(style.types, {}, [](Type other) { return format_of(other).precision; });
  return style;
}

/// An oracle may run probes with options that take things away, such as Python's exit() and the
/// modules beside a script. A whole program gets its shortest command.
const Implementation& plainest_form_of(const Oracle& oracle) {
  const auto length = [](const Implementation& form) {
    return form.compile.size() + form.run.size();
  };
  const auto alias = std::ranges::min_element(oracle.aliases, {}, length);
  const bool is_shorter =
      alias != oracle.aliases.end() && length(*alias) < length(oracle.implementation);
  return is_shorter ? *alias : oracle.implementation;
}

std::string describe_ending(const ProgramRun& run) {
  return run.ending.succeeded() && !run.in_compile ? run.ending.describe() : describe(run);
}

bool is_same_ending(const ProgramRun& a, const ProgramRun& b) {
  return a.in_compile == b.in_compile && a.ending.how == b.ending.how &&
         a.ending.code == b.ending.code;
}

/// Why the oracle's run is no standard to hold a subject to, or "". An interpreter that rejects a
/// program prints only a complaint, and any subject that fails would match that.
std::string flaw_in(const ProgramRun& run) {
  const bool is_rejected = !run.ending.succeeded() && run.output.empty() && !run.errors.empty();
  if (!run.in_compile && run.ending.how == Ending::How::exited && !is_rejected) return "";
  const bool ran_late = run.ending.how == Ending::How::timed_out;
  return "cannot run it: " + describe(run) + (ran_late ? "; raise --timeout" : "");
}

void compare_runs(const ProgramRun& expected, const ProgramRun& actual, const NumberStyle& style,
                  ProgramDiff& diff) {
  diff.subject_ending = actual.in_compile ? describe(actual) : actual.ending.describe();
  if (!actual.in_compile) diff.findings = explain_outputs(expected.output, actual.output, style);
  const bool ends_alike = is_same_ending(expected, actual);
  diff.verdict = ends_alike && diff.findings.empty() ? Verdict::pass : Verdict::fail;
  if (!ends_alike) {
    diff.remark = std::format("{}: {}; {}: {}", diff.oracle_name, describe_ending(expected),
                              diff.subject_name, describe_ending(actual));
  } else if (!expected.ending.succeeded()) {
    diff.remark = "both end with " + diff.oracle_ending;
  } else if (expected.output.empty() && actual.output.empty()) {
    diff.verdict = Verdict::none;
    diff.remark = "it prints nothing, so nothing was compared";
  }
}

/// Fills in one ProgramDiff for each subject.
void diff_program(Session& session, const WholeProgram& program, std::optional<Type> type,
                  std::span<const std::unique_ptr<Subject>> subjects,
                  std::span<ProgramDiff> diffs) {
  const Dialect& dialect = *program.dialect;
  const Implementation& oracle = plainest_form_of(session.oracle_of(dialect));
  const std::vector<SourceFile> files = program.neighbours->needed_by(program.source, dialect);
  const auto run_under = [&](const Implementation& implementation) {
    return run_whole_program(dialect, implementation, files, session.options().timeout);
  };
  const ProgramRun expected = run_under(oracle);
  std::string flaw = flaw_in(expected);
  for (std::size_t at = 0; at < subjects.size(); ++at) {
    diffs[at] = {.path = program.path,
                 .oracle_name = dialect.oracle_name,
                 .subject_name = subjects[at]->name(),
                 .oracle_ending = expected.in_compile ? "" : expected.ending.describe()};
    if (!flaw.empty()) continue;
    compare_runs(expected, run_under(subjects[at]->implementation_for(dialect)),
                 number_style_of(dialect, type), diffs[at]);
  }
  if (std::ranges::count(diffs, Verdict::fail, &ProgramDiff::verdict) > 0) {
    const ProgramRun again = run_under(oracle);
    if (again.output != expected.output || !is_same_ending(again, expected))
      flaw = "gives another result on each run";
  }
  if (flaw.empty()) return;
  for (ProgramDiff& diff : diffs) {
    diff.verdict = Verdict::none;
    diff.remark = dialect.oracle_name + " " + flaw;
    diff.findings.clear();
  }
}

}  // namespace

DiffReport diff_programs(Session& session, std::span<const Implementation> implementations,
                         std::span<const std::string> paths, std::optional<Type> type) {
  std::vector<WholeProgram> programs;
  std::vector<std::string> dialect_names;
  std::map<std::filesystem::path, Neighbours> folders;
  for (const std::string& path : paths) {
    std::string content = read_file(path);
    const Dialect& dialect = dialect_for_file(session, path);
    const std::filesystem::path file = std::filesystem::absolute(path);
    const auto folder = folders.try_emplace(file.parent_path(), file.parent_path()).first;
    programs.push_back({path, &dialect, {file.filename(), std::move(content)}, &folder->second});
    add_once(dialect_names, dialect.name);
  }
  const Selection selection = select_surfaces(dialect_names);
  std::vector<std::unique_ptr<Subject>> subjects;
  for (const Implementation& implementation : implementations) {
    if (implementation.is_filter) throw Error("a --filter cannot run a whole program; use --run");
    subjects.push_back(std::make_unique<Subject>(session, implementation, selection));
  }

  DiffReport report;
  report.programs.resize(programs.size() * subjects.size());
  run_tasks(programs.size(), session.options().jobs, [&](std::size_t at) {
    diff_program(session, programs[at], type, subjects,
                 std::span(report.programs).subspan(at * subjects.size(), subjects.size()));
  });
  for (const auto& subject : subjects) report.context.subjects.push_back({subject->provenance()});
  for (const Dialect* dialect : dialects_in(selection))
    report.context.oracles[dialect->name] = session.oracle_provenance(*dialect);
  return report;
}

}  // namespace reprdiff
