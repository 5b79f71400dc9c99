#include "commands/verify.hpp"

#include "answer/filter.hpp"
#include "util/error.hpp"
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

Tally verify_files(Session& session, Arbiter& arbiter, const Policy& policy,
                   const Selection& selection, const std::string& cases_path,
                   const std::string& answers_path) {
  constexpr std::size_t block_size = 65'536;
  require_one_target(selection);
  Case item{.surface = selection.chosen.front().surface,
            .type = selection.chosen.front().types.front()};
  Tally tally = empty_tally(*item.surface, item.type);
  LineReader answers(answers_path);
  std::uint64_t count = 0;

  std::vector<Case> cases;
  std::vector<Result> actual;
  const auto judge_block = [&] {
    const std::vector<Result> expected = arbiter.ask(cases);
    judge_cases(session.reference(), policy, cases, expected, actual, tally);
    drop_refuted_causes(cases, expected, actual, tally);
    cases.clear();
    actual.clear();
  };
  for_each_line(LineReader(cases_path), [&](std::string_view line) {
    if (item.surface->input == Medium::bits && trim(line).empty()) return;
    parse_filter_line(line, item);
    cases.push_back(item);
    ++count;
    Result& answer = actual.emplace_back();
    if (const std::optional<std::string_view> answer_line = answers.next()) {
      decode_filter_line(*answer_line, item, answer);
    } else {
      answer.set(Result::Form::no_output, "the answers end before this case");
    }
    if (cases.size() == block_size) judge_block();
  });
  while (const std::optional<std::string_view> surplus = answers.next()) {
    if (trim(*surplus).empty()) continue;
    throw Error("{}: there are more answers than the {} in {}; take out any banner or echo",
                answers.place(), format_count(count, "case"), cases_path);
  }
  judge_block();
  return tally;
}

}  // namespace reprdiff
