#include "commands/repro.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "commands/whole_program.hpp"
#include "compare/schedule.hpp"
#include "dialects/registry.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// How well a program shows its finding, worst first.
enum class Showing { no_program, invalid, passes, fails_otherwise, fails };

struct Attempt {
  Showing showing = Showing::no_program;
  Repro repro;
};

std::string output_of(const ProgramRun& run) {
  return run.in_compile ? "" : fill_in(run.output, {{"\r\n", "\n"}});
}

/// A program that shows a refusal may end with a status of its own choice.
bool prints(const ProgramRun& run, const std::string& output, const Result& answer) {
  const bool ends_well = answer.form == Result::Form::error
                             ? run.ending.how == Ending::How::exited
                             : run.ending.succeeded() && !run.in_compile;
  return ends_well && output_of(run) == output;
}

/// Whether a failed run failed as the finding says, and not on the program's own scaffolding. For
/// a wrong answer, the proof is that the subject passes a twin that expects that answer.
bool fails_as_found(const ProgramRun& run, const Repro& repro, const Divergence& example,
                    const std::function<ProgramRun(const Repro&)>& run_on_subject) {
  const Result& actual = example.actual;
  const bool timed_out = run.ending.how == Ending::How::timed_out;
  const bool stopped = !run.ending.succeeded() && !timed_out;
  if (actual.form == Result::Form::hang) return timed_out;
  if (actual.form == Result::Form::crash) return stopped;
  if (!actual.is_answer()) return run.ending.succeeded() && !run.in_compile;
  if (actual.form == Result::Form::error && stopped) return true;
  const std::vector<Repro> twins =
      conversion_of(*example.item.surface).repros(example.item, actual);
  for (const Repro& twin : twins) {
    if (twin.program.content == repro.program.content)
      return prints(run, twin.expected_output, actual);
  }
  return run.ending.succeeded() && std::ranges::any_of(twins, [&](const Repro& twin) {
           return prints(run_on_subject(twin), twin.expected_output, actual);
         });
}

void try_programs(Session& session, const Subject& subject, const Divergence& example,
                  Attempt& best) {
  const Result& expected = example.expected;
  const auto& make = conversion_of(*example.item.surface).repros;
  if (!make || best.showing == Showing::fails) return;
  const Dialect& dialect = dialect_of(*example.item.surface);
  const Oracle& oracle = session.oracle_of(dialect);
  const auto run_on = [&](const Implementation& implementation, const Repro& repro) {
    return run_whole_program(dialect, implementation, {repro.program}, session.options().timeout);
  };
  const auto run_on_subject = [&](const Repro& repro) {
    return run_on(subject.implementation_for(dialect), repro);
  };
  for (const Repro& repro : make(example.item, expected)) {
    const ProgramRun run = run_on_subject(repro);
    Showing showing = Showing::fails_otherwise;
    if (prints(run, repro.expected_output, expected)) {
      showing = Showing::passes;
    } else if (oracle.missing.empty() && !oracle.model &&
               !prints(run_on(oracle.implementation, repro), repro.expected_output, expected)) {
      showing = Showing::invalid;
    } else if (fails_as_found(run, repro, example, run_on_subject)) {
      showing = Showing::fails;
    }
    if (showing > best.showing) best = {showing, repro};
    if (showing == Showing::fails) return;
  }
}

/// A name that every language takes for a program or a module.
std::string file_stem(std::string text) {
  for (char& c : text) c = is_letter(c) || is_digit(c) ? c : '_';
  return text;
}

std::string_view describe_showing(Showing showing) {
  switch (showing) {
    case Showing::no_program: return "no repro, since no program can show it";
    case Showing::invalid: return "no repro, since the oracle does not pass the program either";
    case Showing::passes: return "no repro, since the subject passes the stand-alone program";
    default: return "the repro fails, but perhaps for another reason than the finding";
  }
}

}  // namespace

std::vector<std::string> write_repros(Session& session, const Subject& subject,
                                      const SubjectReport& results, const std::string& folder,
                                      const std::string& prefix) {
  if (!results.bugs.empty() && !subject.answerers().has_routes())
    return {"no repro for a --filter, which runs no program; --save-table keeps its cases"};
  std::vector<const Bug*> bugs;
  for (const Bug& bug : results.bugs) {
    if (bug.kind != Kind::flaky && !is_absence(bug.kind)) bugs.push_back(&bug);
  }
  std::vector<Attempt> attempts(bugs.size());
  run_tasks(bugs.size(), session.options().jobs, [&](std::size_t at) {
    try_programs(session, subject, bugs[at]->example, attempts[at]);
    if (const auto& found = bugs[at]->found_as)
      try_programs(session, subject, *found, attempts[at]);
  });

  std::map<std::string, int> namesakes;
  std::uint64_t written = 0;
  std::map<Showing, std::vector<std::string>> ids;
  for (std::size_t at = 0; at < bugs.size(); ++at) {
    const auto& [showing, repro] = attempts[at];
    const Case& item = bugs[at]->example.item;
    // A file is named for its example's finding, which may hold several bugs.
    std::string id = finding_id(*item.surface, item.type, bugs[at]->kind);
    if (const int number = ++namesakes[id]; number > 1) id += std::format("-{}", number);
    if (showing != Showing::fails) ids[showing].push_back(id);
    if (showing <= Showing::passes) continue;
    std::filesystem::path path = std::filesystem::path(folder) / file_stem(prefix + id);
    replace_file(path.replace_extension(std::filesystem::path(repro.program.name).extension()),
                 repro.program.content);
    replace_file(path.replace_extension(".expected"), repro.expected_output);
    ++written;
  }
  std::vector<std::string> notes;
  if (written > 0) {
    notes.push_back(std::format("wrote {} to {}; {} ran each, and failed it",
                                format_count(written, "repro"), folder, subject.name()));
  }
  for (const auto& [showing, some] : ids)
    notes.push_back(std::format("{}: {}", describe_showing(showing), join(some, ", ")));
  return notes;
}

}  // namespace reprdiff
