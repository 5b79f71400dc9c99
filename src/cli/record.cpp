#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/generation.hpp"
#include "cli/subcommands.hpp"
#include "dialects/registry.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/hash.hpp"

namespace reprdiff {
namespace {

struct RecordFlags {
  Setup setup;
  Generation generation;
  std::string output = "-";
};

std::string recording_heading(Session& session, const Dialect& dialect) {
  const Oracle& oracle = session.oracle_of(dialect);
  if (!oracle.missing.empty()) throw Error("no oracle for {}: {}", dialect.name, oracle.missing);
  const Json heading = {{"recorded", recorded_table_format},
                        {"dialect", dialect.name},
                        {"oracle", oracle.description},
                        {"file", std::filesystem::path(oracle.file).filename().string()},
                        {"sha256", sha256_of_file(oracle.file)}};
  return format_json(heading) + "\n";
}

ExitCode record(const RecordFlags& flags) {
  guard_outputs({{"--output", flags.output}}, flags.setup.kept_files());
  Session session(flags.setup.session_options());
  std::string text;
  for (const Dialect* dialect : dialects_in(flags.setup.selection()))
    text += recording_heading(session, *dialect);
  flags.generation.for_each_block(flags.setup, session, true, [&](const std::vector<Case>& block) {
    const std::vector<Result> answers = session.oracle().ask(block);
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (answers[at].form == Result::Form::untested) continue;
      if (!answers[at].is_answer()) {
        throw Error("the oracle did not answer {}: {}", format_case_line(block[at]),
                    describe_result(answers[at]));
      }
      text += format_case_line(block[at], &answers[at]) + "\n";
    }
    if (text.size() > max_file_size)
      throw Error("the table would pass the limit of {} MiB", max_file_size >> 20);
  });
  replace_file(flags.output, text);
  return ExitCode::pass;
}

}  // namespace

Action define_record(Options& options) {
  const auto flags = std::make_shared<RecordFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
  flags->setup.declare_narrowing(options);
  flags->generation.declare(options);
  options.option("-o,--output", "FILE", flags->output, "By default standard output");
  flags->setup.declare_oracles(options);
  options.examples({"reprdiff record fpc.format --output format.jsonl",
                    "reprdiff record python.round --count 500 > round.jsonl"});
  return [flags] { return record(*flags); };
}

}  // namespace reprdiff
