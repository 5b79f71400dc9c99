#include "commands/follow_up.hpp"

#include <utility>

#include "commands/repro.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {

Observe observer_of(Expectations& expectations, const Answerers& subject, const Policy& policy) {
  return [&](std::span<const Case> cases) {
    std::vector<Divergence> seen = observe_cases(expectations, subject, policy, cases);
    const Policy without_baseline = policy.without_baseline();
    for (Divergence& one : seen) {
      if (!was_asked(one.comparison())) {
        one.actual.set(Result::Form::untested, "not asked");
      } else if (!counted_diagnosis(without_baseline, one.comparison())) {
        one.actual = one.expected;
      } else if (policy.is_known && !counted_diagnosis(policy, one.comparison())) {
        one.actual.set(Result::Form::untested, "known to the baseline");
      }
    }
    return seen;
  };
}

void add_bugs(RunRecord record, Report& report) {
  SubjectReport& subject = report.subjects.back();
  try {
    subject.bugs = find_bugs(subject.tallies, record);
  } catch (const Interrupted&) {
    record.observe = {};
    subject.bugs = find_bugs(subject.tallies, record);
    add_once(report.notes, "interrupted, so the examples are as they were found");
  }
}

void add_bugs(TableRun&& run, const Policy& policy, const Observe& observe, bool shrinks,
              Report& report) {
  std::vector<Divergence> failures = std::exchange(run.differences, {});
  std::erase_if(failures, [&](const Divergence& difference) {
    return !counted_diagnosis(policy, difference.comparison());
  });
  add_bugs(
      {failures, [&](const PassVisitor& visit) { run.for_each_match(visit); }, observe, shrinks},
      report);
}

void add_sweep_bugs(const SweepPlan& plan, const Observe& observe, bool shrinks, Report& report) {
  constexpr std::uint64_t sample_size = 2000;
  const std::vector<Tally>& tallies = report.subjects.back().tallies;
  std::vector<Case> sample;
  for (const Tally& tally : tallies) {
    if (tally.findings.empty()) continue;
    const PlannedCases cases(plan, *tally.surface, tally.type);
    // They are the first of the whole sweep, so that every shard has the same.
    for (std::uint64_t number = 0; number < std::min(sample_size, cases.size()); ++number)
      cases.visit(number, [&](const Case& item) { sample.push_back(item); });
  }
  std::vector<Divergence> seen;
  try {
    seen = observe(sample);
  } catch (const Interrupted&) {
    seen.clear();
  }
  const auto for_each_pass = [&](const PassVisitor& visit) {
    for (const auto& [item, expected, actual] : seen) {
      if (same_answer(expected, actual)) visit(item, expected);
    }
  };
  add_bugs({{}, for_each_pass, observe, shrinks}, report);
}

void add_repros(Session& session, const Subject& subject, const FollowUp& follow_up,
                bool is_only_subject, Report& report) {
  if (follow_up.repro_folder.empty()) return;
  try {
    for (const std::string& note :
         write_repros(session, subject, report.subjects.back(), follow_up.repro_folder,
                      is_only_subject ? "" : subject.name() + "_")) {
      add_once(report.notes, note);
    }
  } catch (const Interrupted&) {
    add_once(report.notes, "interrupted before the repros were written");
  }
}

}  // namespace reprdiff
