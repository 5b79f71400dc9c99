#include <ranges>

#include "cases/case_table.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "compare/subject.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct EvalFlags {
  Setup setup;
  std::string via;
  std::vector<std::string> files;
};

/// A subject is set up for each surface in turn, since the input says only as it goes what it
/// needs.
std::vector<Result> ask_subject(Session& session, const Implementation& implementation,
                                const std::vector<Case>& cases) {
  std::vector<Result> answers;
  std::vector<Result> by_place;
  std::vector<std::size_t> places;
  for (const CaseTable::Part& part : table_of(cases, places).parts) {
    const Target target = part.cases.target();
    const Subject subject(session, implementation, {.chosen = {{target.surface, {target.type}}}},
                          false);
    // What the reference expects only tells which values to echo.
    const std::vector<Case> some = CaseRange(part.cases).to_vector();
    std::vector<Result> results = subject.answerers().ask(some);
    const std::vector<Result> expected = session.reference().ask(some);
    std::vector<Mismatch> mismatches;
    for (auto&& [item, wanted, result] : std::views::zip(some, expected, results)) {
      if (!same_answer(wanted, result)) mismatches.push_back({item, wanted, result});
    }
    subject.answerers().of(target).excuse_undelivered(mismatches, true);
    by_place.append_range(results);
  }
  for (const std::size_t place : places) answers.push_back(by_place[place]);
  return answers;
}

ExitCode eval(const EvalFlags& flags) {
  constexpr std::size_t block_size = 100'000;
  const std::vector<Implementation> subjects = flags.setup.subjects();
  const std::string via = !flags.via.empty() ? flags.via
                          : subjects.empty() ? "reference"
                                             : "subject";
  if (via != "reference" && via != "oracle" && via != "subject")
    throw Error("--via takes reference, oracle or subject, not '{}'", via);
  if (subjects.size() != (via == "subject" ? 1 : 0))
    throw Error("--via subject, and only that, takes one subject: --run, --compile or --filter");
  Session session(flags.setup.session_options());
  const Selection everything = select_surfaces();

  std::vector<Case> block;
  bool has_gaps = false;
  const auto answer_block = [&] {
    const std::vector<Result> answers = via == "subject"
                                            ? ask_subject(session, subjects.front(), block)
                                        : via == "oracle" ? session.oracle().ask(block)
                                                          : session.reference().ask(block);
    std::string text;
    for (std::size_t at = 0; at < block.size(); ++at) {
      text += format_result_line(answers[at], block[at].type) + "\n";
      has_gaps |= !answers[at].is_answer();
    }
    block.clear();
    write_output(text);
  };
  for (const std::string& path :
       flags.files.empty() ? std::vector<std::string>{"-"} : flags.files) {
    for_each_line(LineReader(path), [&](std::string_view line) {
      if (trim(line).empty() || trim(line).starts_with('#') || trim(line).starts_with("//")) return;
      std::optional<Row> row = parse_case_line(line, everything);
      if (!row) return;
      if (const Dialect& dialect = dialect_of(*row->item.surface);
          via == "oracle" && !session.has_oracle(dialect)) {
        throw Error("no oracle for {}: {}", dialect.name, session.oracle_of(dialect).missing);
      }
      block.push_back(std::move(row->item));
      if (block.size() == block_size) answer_block();
    });
  }
  answer_block();
  return has_gaps ? ExitCode::diverged : ExitCode::pass;
}

}  // namespace

Action define_eval(Options& options) {
  const auto flags = std::make_shared<EvalFlags>();
  options.positional("FILE", flags->files, "Case lines; by default standard input");
  options.option("--via", "WHO", flags->via, "reference (the default), oracle or subject");
  flags->setup.declare_subjects(options);
  flags->setup.declare_oracles(options);
  options.examples(
      {R"(echo '{"surface":"python.float","text":"0.1"}' | reprdiff eval)",
       "reprdiff gen python.format --count 1000 --jsonl | reprdiff eval --via oracle"});
  return [flags] { return eval(*flags); };
}

}  // namespace reprdiff
