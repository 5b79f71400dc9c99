#include "commands/verify.hpp"

#include "answer/filter.hpp"
#include "commands/follow_up.hpp"
#include "compare/tallying.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"

namespace reprdiff {

void require_one_target(const Selection& selection) {
  if (selection.chosen.size() != 1) {
    throw Error("these lines name no surface, so select exactly one, such as {}",
                selection.chosen.front().surface->name);
  }
  if (const auto& [surface, types] = selection.chosen.front(); types.size() != 1) {
    throw Error("{} has several types, so choose one, such as --type {}", surface->name,
                name_of(types.front()));
  }
}

Report verify_files(Session& session, const Policy& policy, const Selection& selection,
                    const std::string& cases_path, const std::string& answers_path) {
  constexpr std::size_t block_size = 65'536;
  require_one_target(selection);
  Case item{.surface = selection.chosen.front().surface,
            .type = selection.chosen.front().types.front()};
  Tally tally = empty_tally(*item.surface, item.type);
  Expectations expectations(session, true);
  LineReader answers(answers_path);
  std::uint64_t count = 0;

  TableBuilder block;
  ResultColumn actual;
  const Answerers subject(
      "subject", [&](Target) { return std::make_unique<RecordedAnswerer>(actual); },
      session.options().jobs, false);
  // The last block stays, as a sample of the passing cases.
  CaseTable table;
  TableRun run;
  const auto judge_block = [&] {
    table = std::exchange(block, {}).finish();
    expectations.fill(table);
    run = run_table(subject, policy, table);
    for (const Tally& part : tally_run(subject, policy, run)) tally.merge(part);
    actual = {};
  };
  Result answer;
  for_each_line(LineReader(cases_path), [&](std::string_view line) {
    if (item.surface->input == Medium::bits && trim(line).empty()) return;
    parse_filter_line(line, item);
    if (count > 0 && count % block_size == 0) judge_block();
    ++count;
    if (const std::optional<std::string_view> answer_line = answers.next()) {
      decode_filter_line(*answer_line, item, answer);
    } else {
      answer.set(Result::Form::no_output, "the answers end before this case");
    }
    actual.set(block.add(item), answer);
  });
  while (const std::optional<std::string_view> surplus = answers.next()) {
    if (trim(*surplus).empty()) continue;
    throw Error("{}: there are more answers than the {} in {}; take out any banner or echo",
                answers.place(), format_count(count, "case"), cases_path);
  }
  judge_block();
  Report report{.subjects = {{{.name = subject.name()}, {tally}}}};
  for (const std::string& path : {cases_path, answers_path})
    report.subjects.back().provenance.files[path] = sha256_of_file(path);
  add_bugs({.for_each_pass = [&](const PassVisitor& visit) { run.for_each_match(visit); }}, report);
  expectations.report_on(selection, report);
  return report;
}

}  // namespace reprdiff
