#include "commands/compare.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <ranges>

#include "commands/check.hpp"
#include "compare/pipeline.hpp"
#include "compare/tallying.hpp"
#include "dialects/registry.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

constexpr std::size_t cases_a_block = 1 << 19;

/// What one build makes of a case.
struct Behaviour {
  Result answer;
  bool is_right = true;

  bool varies() const { return answer.form == Form::varying || answer.form == Form::unsteady; }
};

/// The message of a crash or a compiler may hold an address or a line number.
bool is_same_behaviour(const Behaviour& a, const Behaviour& b) {
  if (a.is_right || b.is_right) return a.is_right == b.is_right;
  if (a.answer.is_compile_error && b.answer.is_compile_error) return true;
  return (a.varies() && b.varies()) ||
         (a.answer.is_answer() ? same_answer(a.answer, b.answer) : a.answer.form == b.answer.form);
}

/// A flaky result stands on a case that is right, and is compared by target instead.
Behaviour behaviour_at(const TableRun& run, std::size_t place, const Policy& policy) {
  const Divergence seen = run.at(place);
  if (seen.actual.form == Form::flaky) return {seen.expected};
  return {seen.actual, !counted_diagnosis(policy, seen.comparison())};
}

Behaviour over_both_runs(const Behaviour& first, const Behaviour& second) {
  if (!second.answer.was_asked() || is_same_behaviour(first, second)) return first;
  return {changed_answer(first.answer, second.answer, first.is_right || second.is_right), false};
}

std::map<Target, Divergence> incidents_of(const TableRun& run) {
  std::map<Target, Divergence> incidents;
  for (const Divergence& difference : run.differences) {
    if (difference.actual.form == Form::flaky)
      incidents.emplace(target_of(difference.item), difference);
  }
  return incidents;
}

class BuildComparison {
 public:
  BuildComparison(Session& session, const BuildsToCompare& builds)
      : builds_(builds),
        expectations_(session, true),
        progress_(builds.on_progress),
        subjects_{Subject(session, builds.before, builds.choice.selection),
                  Subject(session, builds.after, builds.choice.selection)} {
    report_.changes.emplace();
    tallies_.fill(empty_tallies(builds.choice.selection));
  }

  Report run() && {
    try {
      builds_.generated ? compare_generated(*builds_.generated) : compare_tables();
    } catch (const Interrupted&) {
      report_.is_partial = true;
    }
    for (auto [subject, tallies] : std::views::zip(subjects_, tallies_)) {
      std::erase_if(tallies, [](const Tally& tally) { return tally.planned == 0; });
      subject.report_on(std::move(tallies), report_);
      report_.subjects.back().rerun = builds_.rerun;
    }
    for (std::size_t side = 0; side < subjects_.size(); ++side) {
      if (has_answered_.at(side)) continue;
      report_.is_partial = true;
      report_.not_tested.push_back(
          std::format("the {} build answered no case at all; `check` shows how it fails",
                      subjects_.at(side).name()));
    }
    expectations_.report_on(builds_.choice.selection, report_);
    return std::move(report_);
  }

 private:
  void compare_tables() {
    auto [table, not_tested] = load_cases(expectations_.session(), builds_.choice);
    report_.not_tested = not_tested;
    progress_.plan(2 * table.size());
    compare_table(std::move(table));
  }

  void compare_generated(const SweepPlan& plan) {
    for (const auto& [surface, types] : plan.selection.chosen) {
      for (const Type type : types) progress_.plan(2 * PlannedCases(plan, *surface, type).count());
    }
    TableBuilder block;
    std::size_t size = 0;
    for_each_planned_case(plan, [&](const Case& item) {
      block.add(item);
      if (++size % cases_a_block == 0) compare_table(std::exchange(block, {}).finish());
    });
    compare_table(std::move(block).finish());
  }

  void compare_table(CaseTable table) {
    expectations_.fill(table, progress_.tick("asking the oracle"));
    Policy policy = builds_.policy;
    policy.confirms = Policy::Confirm::none;
    Policy without_questions = policy;
    without_questions.is_thorough = false;
    std::array<TableRun, 2> runs;
    for (auto [subject, run, tallies] : std::views::zip(subjects_, runs, tallies_)) {
      run = run_until_interrupted(subject.answerers(), policy, table, progress_.counter(), report_);
      for (const Tally& part : tally_run(subject.answerers(), without_questions, run))
        tally_for(tallies, *part.surface, part.type).merge(part);
    }
    has_answered_[0] |= runs[0].has_answers();
    has_answered_[1] |= runs[1].has_answers();
    std::vector<Change> changes = changes_between(runs, policy);
    add_incidents(runs[1], runs[0], ChangeDirection::broken, changes);
    if (!report_.is_partial) add_incidents(runs[0], runs[1], ChangeDirection::fixed, changes);
    const auto for_each_common_pass = [&](const PassVisitor& visit) {
      runs[1].for_each_match(visit, runs[0].places);
    };
    const auto rules_of = [](const Surface& surface) -> const Rules& {
      return conversion_of(surface).rules;
    };
    std::vector<Bug> bugs = group_changes(changes, for_each_common_pass, rules_of);
    if (report_.changes->bugs.empty()) {
      report_.changes->bugs = std::move(bugs);
    } else {
      merge_bugs(report_.changes->bugs, bugs);
    }
  }

  /// Luck must not make a change, so both builds are asked again where they differ.
  std::vector<Change> changes_between(const std::array<TableRun, 2>& runs, const Policy& policy) {
    std::vector<std::size_t> places;
    std::ranges::set_union(runs[0].places, runs[1].places, std::back_inserter(places));
    std::erase_if(places, [&](std::size_t place) {
      const Behaviour before = behaviour_at(runs[0], place, policy);
      const Behaviour after = behaviour_at(runs[1], place, policy);
      return !before.answer.was_asked() || !after.answer.was_asked() ||
             is_same_behaviour(before, after);
    });
    const CaseTable candidates = runs[0].table->subset(places);
    std::array<TableRun, 2> again;
    for (auto [subject, run] : std::views::zip(subjects_, again)) {
      run = run_until_interrupted(subject.answerers(), policy, candidates,
                                  {.tick = progress_.tick("asking again about the changes")},
                                  report_);
    }
    std::vector<Change> changes;
    for (const auto [at, place] : std::views::enumerate(places)) {
      const auto behaviour_of = [&](int side) {
        return over_both_runs(behaviour_at(runs.at(side), place, policy),
                              behaviour_at(again.at(side), at, policy));
      };
      const Behaviour before = behaviour_of(0);
      const Behaviour after = behaviour_of(1);
      // What varied before may give anything now.
      if (is_same_behaviour(before, after) || (before.varies() && !after.is_right)) continue;
      changes.push_back({candidates.case_at(at), candidates.expected_at(at), before.answer,
                         after.answer,
                         before.is_right  ? ChangeDirection::broken
                         : after.is_right ? ChangeDirection::fixed
                                          : ChangeDirection::changed});
    }
    return changes;
  }

  /// Adds the incidents that only one build has.
  static void add_incidents(const TableRun& run, const TableRun& other, ChangeDirection direction,
                            std::vector<Change>& changes) {
    const std::map<Target, Divergence> others = incidents_of(other);
    for (const auto& [target, incident] : incidents_of(run)) {
      if (others.contains(target)) continue;
      const auto& [item, expected, actual] = incident;
      const bool is_new = direction == ChangeDirection::broken;
      changes.push_back(
          {item, expected, is_new ? expected : actual, is_new ? actual : expected, direction});
    }
  }

  const BuildsToCompare& builds_;
  Expectations expectations_;
  ProgressTracker progress_;
  std::array<Subject, 2> subjects_;  ///< the old build first
  std::array<std::vector<Tally>, 2> tallies_;
  std::array<bool, 2> has_answered_{};
  Report report_;
};

}  // namespace

Report compare_builds(Session& session, const BuildsToCompare& builds) {
  return BuildComparison(session, builds).run();
}

}  // namespace reprdiff
