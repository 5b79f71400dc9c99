#include "commands/growth.hpp"

#include <algorithm>
#include <array>

#include "compare/tallying.hpp"
#include "judge/strings/growth.hpp"
#include "judge/strings/loop.hpp"
#include "report/describe.hpp"
#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct LoopText {
  std::string_view name;
  std::string_view text;
};
constexpr std::array<LoopText, 2> loop_texts = {{{"ASCII", "hell"}, {"non-ASCII", "é日😀l"}}};
constexpr int characters_in_loop_text = 4;
constexpr std::int64_t longest_timed_loop = 1 << 22;

bool is_index_loop(const Surface* surface) { return surface->name.ends_with(loop_ending); }

Case loop_case(const Tally& tally, std::string_view text, std::int64_t length) {
  return {.surface = tally.surface,
          .type = tally.type,
          .text = std::string(text),
          .args = {length / characters_in_loop_text}};
}

/// A run counts only if its answers are right. If not, `failure` says what came instead.
LoopTimer loop_timer(const Answerers& subject, const Tally& tally, std::string_view text,
                     std::string& failure) {
  return
      [&subject, &tally, text, &failure](std::int64_t length, int loops) -> std::optional<double> {
        const std::vector<Case> cases(loops, loop_case(tally, text, length));
        const Stopwatch watch;
        const std::vector<Result> answers = subject.ask(cases);
        const Seconds elapsed = watch.elapsed();
        Result expected;
        tally.surface->reference(cases.front(), {}, expected);
        for (const Result& answer : answers) {
          if (same_answer(answer, expected)) continue;
          failure =
              std::format("{} gave {}", format_count(length, "character"), describe_result(answer));
          return std::nullopt;
        }
        return elapsed.count();
      };
}

void add_quadratic(const Case& item, const std::string& measured, Tally& tally) {
  Result expected;
  Result actual;
  expected.start_text() = "linear time";
  actual.set(Result::Form::hang, measured);
  Evidence evidence;
  evidence.read(*tally.rules, {item, expected, actual});
  tally.findings[Kind::quadratic].add(evidence, {Kind::quadratic});
  ++tally.planned;
  ++tally.cases;
  ++tally.compared;
}

void time_index_loop(const Answerers& subject, const LoopText& loop, Tally& tally, Report& report) {
  std::string where =
      std::format("{} {} over {}", tally.surface->name, name_of(tally.type), loop.name);
  if (report.subjects.size() > 1) where += " on " + report.subjects.back().provenance.name;
  std::string failure;
  const std::optional<Growth> growth =
      measure_growth(loop_timer(subject, tally, loop.text, failure), longest_timed_loop);
  if (!growth) {
    report.not_tested.push_back(std::format("the growth of {}: {}", where, failure));
    report.is_partial = true;
    return;
  }
  report.notes.push_back(std::format(
      "{} is {}: {}", where, growth->is_quadratic() ? "quadratic" : "linear", describe(*growth)));
  if (growth->is_quadratic())
    add_quadratic(loop_case(tally, loop.text, growth->length), describe(*growth), tally);
}

}  // namespace

bool has_index_loop(const Selection& selection) {
  return std::ranges::any_of(selection.chosen, is_index_loop, &Selected::surface);
}

void add_growth(const Answerers& subject, const Selection& selection, Report& report) {
  std::vector<Tally>& tallies = report.subjects.back().tallies;
  for (const Tally& fresh : empty_tallies(selection)) {
    if (!is_index_loop(fresh.surface)) continue;
    auto tally = std::ranges::find_if(tallies, [&](const Tally& other) {
      return other.surface == fresh.surface && other.type == fresh.type;
    });
    if (tally == tallies.end()) tally = tallies.insert(tally, fresh);
    for (const LoopText& loop : loop_texts) time_index_loop(subject, loop, *tally, report);
  }
}

}  // namespace reprdiff
