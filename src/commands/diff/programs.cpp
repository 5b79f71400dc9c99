#include "commands/diff/programs.hpp"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>

#include "commands/diff/neighbours.hpp"
#include "commands/diff/runs.hpp"
#include "compare/schedule.hpp"
#include "compare/subject.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/folders.hpp"
#include "util/hash.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t program_pin_size = 16;

/// One program in one dialect, with the subjects that run it.
struct ProgramTask {
  const ProgramFile* file;
  const Dialect* dialect;
  std::vector<std::size_t> subjects;

  std::vector<ProgramDiff> diffs;  ///< for each of those
  std::vector<std::filesystem::path> imported_files;
  bool is_unit = false;  ///< it compiles, but to no executable
  bool is_silent = false;
};

/// Of the dialects that share the file's ending, the subject's own, or else the first whose oracle
/// is here. Null if the file is not for this subject.
const Dialect* dialect_for(Session& session, const ProgramFile& file, const DiffSubject& subject) {
  std::vector<const Dialect*> dialects = dialects_of_file(file.path);
  const auto is_own = [&](const Dialect* dialect) {
    return subject.dialects.empty() || std::ranges::contains(subject.dialects, dialect);
  };
  if (std::ranges::any_of(dialects, is_own)) {
    std::erase_if(dialects, std::not_fn(is_own));
  } else if (!file.is_named || !subject.runs_every_named_file) {
    return nullptr;
  }
  for (const Dialect* dialect : dialects) {
    if (session.has_oracle(*dialect)) return dialect;
  }
  throw Error("{}: a whole program needs the real oracle: {}", file.path,
              session.oracle_of(*dialects.front()).missing);
}

/// A folder of tests often holds the script that runs them, which is no test.
void refuse_mixed_languages(std::span<const ProgramFile> programs) {
  std::map<const Dialect*, std::string> endings;
  for (const ProgramFile& file : programs) {
    if (!file.is_named) endings.emplace(dialects_of_file(file.path).front(), ending_of(file.path));
  }
  if (endings.size() < 2) return;
  std::vector<std::string> options;
  options.reserve(endings.size());
  for (const auto& [dialect, ending] : endings) options.push_back("--only '*" + ending + "'");
  throw Error("there are programs in several languages; choose with {}", join(options, " or "));
}

std::vector<ProgramTask> plan_programs(Session& session, std::span<const DiffSubject> subjects,
                                       std::span<const ProgramFile> programs) {
  std::vector<ProgramTask> tasks;
  for (const ProgramFile& file : programs) {
    std::map<const Dialect*, std::vector<std::size_t>> takers;
    for (std::size_t at = 0; at < subjects.size(); ++at) {
      if (const Dialect* dialect = dialect_for(session, file, subjects[at]))
        takers[dialect].push_back(at);
    }
    if (takers.empty() && file.is_named)
      throw Error("no subject of the config is for {}; name one with --subject", file.path);
    for (const auto& [dialect, places] : takers) tasks.push_back({&file, dialect, places});
  }
  if (tasks.empty()) throw Error("no program is in a language that a subject's surfaces name");
  return tasks;
}

/// An interpreter may run probes with options that take things away, such as Python's exit() and
/// the modules beside a script. A whole program gets its shortest command. A compiler keeps its
/// options, which shut out the user's configuration.
Implementation plainest_form_of(const Oracle& oracle, const std::string& directory) {
  const auto length = [](const Implementation& form) { return form.run.size(); };
  const auto alias = std::ranges::min_element(oracle.aliases, {}, length);
  const bool is_shorter =
      alias != oracle.aliases.end() && length(*alias) < length(oracle.implementation);
  Implementation form = is_shorter ? *alias : oracle.implementation;
  form.is_oracle = true;
  form.directory = directory;
  return form;
}

/// Fills `copy` with all that `folder` holds: a copy of what the program mentions, and a link to
/// the rest. An oracle that runs there reads the same files as the subject, and changes none of
/// them.
void mirror_folder(const std::filesystem::path& folder, const std::filesystem::path& copy,
                   std::span<const SourceFile> program) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    const bool is_mentioned = std::ranges::any_of(
        program, [&](const SourceFile& file) { return file.content.contains(name); });
    if (is_mentioned && entry.is_regular_file()) {
      std::filesystem::copy_file(entry.path(), copy / name);
    } else if (is_mentioned && entry.is_directory() && !entry.is_symlink()) {
      std::filesystem::create_directory(copy / name);
      mirror_folder(entry.path(), copy / name, program);
    } else {
      std::filesystem::create_symlink(entry.path(), copy / name);
    }
  }
}

/// Whether a line of the files that is no comment imports `module`, or it comes with its package.
bool is_imported(const std::filesystem::path& module, std::span<const SourceFile> files) {
  const std::string stem = to_lower(module.stem().native());
  if (stem == "__init__" || (stem == "index" && module.has_parent_path())) return true;
  for (const SourceFile& file : files) {
    for (const std::string_view line : split(file.content, '\n')) {
      const std::string lower = to_lower(trim(line));
      const std::string code = lower.substr(
          0, std::min(lower.find('#', lower.starts_with("#include") ? 1 : 0), lower.find("//")));
      if (code.contains(stem) &&
          (code.contains("import") || code.contains("require") || code.contains("include")))
        return true;
    }
  }
  return false;
}

class ProgramDiffer {
 public:
  ProgramDiffer(Session& session, std::span<const DiffSubject> subjects,
                std::span<const ProgramTask> tasks, std::optional<Type> type)
      : session_(session), wanted_(subjects), type_(type) {
    for (std::size_t at = 0; at < subjects.size(); ++at) {
      const Implementation& implementation = subjects[at].implementation;
      if (implementation.is_filter)
        throw Error("a --filter or a --library cannot run a whole program; use --run");
      std::vector<std::string> names;
      for (const ProgramTask& task : tasks) {
        if (std::ranges::contains(task.subjects, at)) add_once(names, task.dialect->name);
      }
      if (!names.empty())
        subjects_.try_emplace(at, session, implementation, select_surfaces(names));
    }
  }

  void run(ProgramTask& task) const {
    const Dialect& dialect = *task.dialect;
    const std::filesystem::path path = task.file->path;
    const std::vector<SourceFile> files = neighbours_.needed_by(path, dialect);
    for (const SourceFile& file : std::span(files).subspan(1)) {
      if (is_imported(file.name, files))
        task.imported_files.push_back(real_path(path.parent_path() / file.name));
    }
    for (const std::size_t at : task.subjects) {
      task.diffs.push_back({.path = path,
                            .oracle_name = dialect.oracle_name,
                            .subject_name = wanted_[at].implementation.name});
    }
    const std::string& directory = wanted_[task.subjects.front()].implementation.directory;
    const TemporaryFolder oracle_folder;
    mirror_folder(real_path(directory.empty() ? "." : directory), oracle_folder.path(), files);
    const Implementation oracle =
        plainest_form_of(session_.oracle_of(dialect), oracle_folder.path());
    try {
      if (dialect.prepare_program) dialect.prepare_program(oracle, files.front());
    } catch (const Error& error) {
      if (task.file->is_named) throw;
      return give_up(task, error.what(), sha256(files.front().content));
    }
    compare(task, oracle, [&](const Implementation& implementation) {
      return run_whole_program(dialect, implementation, files, session_.options().timeout);
    });
  }

  void describe_subjects(Report& report) const {
    for (const auto& [at, subject] : subjects_) report.subjects.push_back({subject.provenance()});
  }

 private:
  using Run = std::function<ProgramRun(const Implementation&)>;

  /// Without a digest the outcome is not one that a baseline can know.
  void set_pin(ProgramTask& task, std::size_t at, const std::string& digest) const {
    ProgramDiff& diff = task.diffs[at];
    const auto& known_pin = wanted_[task.subjects[at]].known_pin;
    diff.pin = digest.empty() ? "" : sha256(digest).substr(0, program_pin_size);
    diff.known_pin = known_pin ? known_pin(diff.path) : "";
  }

  void give_up(ProgramTask& task, const std::string& why, const std::string& digest) const {
    for (std::size_t at = 0; at < task.diffs.size(); ++at) {
      task.diffs[at].verdict = Verdict::none;
      task.diffs[at].remark = why;
      task.diffs[at].findings.clear();
      set_pin(task, at, digest);
    }
  }

  void compare(ProgramTask& task, const Implementation& oracle, const Run& run) const {
    const Dialect& dialect = *task.dialect;
    const ProgramRun expected = run(oracle);
    const std::string oracle_digest = digest_of(expected);
    task.is_unit = expected.ending.succeeded() && expected.in_compile;
    task.is_silent = expected.ending.succeeded() && expected.output.empty();
    for (ProgramDiff& diff : task.diffs)
      diff.oracle_ending = expected.in_compile ? "" : expected.ending.describe();
    if (const std::string flaw = flaw_in(expected); !flaw.empty())
      return give_up(task, dialect.oracle_name + " " + flaw, oracle_digest);

    for (std::size_t at = 0; at < task.diffs.size(); ++at) {
      ProgramDiff& diff = task.diffs[at];
      const Implementation& subject = subjects_.at(task.subjects[at]).implementation_for(dialect);
      const ProgramRun actual = run(subject);
      compare_runs(dialect, type_, expected, actual, diff);
      set_pin(task, at, diff.verdict == Verdict::pass ? "" : oracle_digest + digest_of(actual));
      if (diff.standing() != ProgramStanding::differs) continue;
      if (digest_of(run(oracle)) != oracle_digest)
        return give_up(task, dialect.oracle_name + " gives another result on each run", "");
      // A hang is not waited out twice.
      if (actual.ending.how == Ending::How::timed_out ||
          digest_of(run(subject)) == digest_of(actual))
        continue;
      diff.pin.clear();
      diff.remark += std::format("{}{} gives another result on each run",
                                 diff.remark.empty() ? "" : "; ", diff.subject_name);
    }
  }

  Session& session_;
  std::span<const DiffSubject> wanted_;
  std::optional<Type> type_;
  std::map<std::size_t, Subject> subjects_;  ///< those that have a program, by place in `wanted_`
  Neighbours neighbours_;
};

}  // namespace

DiffReport diff_programs(Session& session, std::span<const DiffSubject> subjects,
                         std::span<const ProgramFile> programs, const DiffOptions& options) {
  const auto takes_any = [](const DiffSubject& subject) { return subject.dialects.empty(); };
  if (!options.mixes_languages && std::ranges::any_of(subjects, takes_any))
    refuse_mixed_languages(programs);
  std::vector<ProgramTask> tasks = plan_programs(session, subjects, programs);
  const ProgramDiffer differ(session, subjects, tasks, options.type);
  run_tasks(tasks.size(), session.options().jobs, [&](std::size_t at) { differ.run(tasks[at]); });

  std::set<std::filesystem::path> imported;
  for (const ProgramTask& task : tasks) imported.insert_range(task.imported_files);
  DiffReport report;
  for (ProgramTask& task : tasks) {
    const bool is_module =
        !task.file->is_named &&
        (task.is_unit || (task.is_silent && imported.contains(real_path(task.file->path))));
    for (ProgramDiff& diff : task.diffs) {
      diff.is_module = is_module && diff.verdict == Verdict::none;
      report.programs.push_back(std::move(diff));
    }
    if (!report.context.oracles.contains(task.dialect->name))
      report.context.oracles[task.dialect->name] = session.oracle_provenance(*task.dialect);
  }
  differ.describe_subjects(report.context);
  return report;
}

}  // namespace reprdiff
