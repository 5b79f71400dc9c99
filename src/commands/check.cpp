#include "commands/check.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "commands/growth.hpp"
#include "compare/gate.hpp"
#include "compare/tallying.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

/// A subject on its way through a check.
struct SubjectCheck {
  SubjectCheck(Session& session, const CheckedSubject& checked, const Policy& common)
      : given(checked),
        subject(session, checked.implementation, checked.choice.selection, true, policy(common)) {}

  /// With what the baseline knows now.
  Policy policy(Policy common) const {
    common.demands = given.demands;
    if (given.update) common.confirms = Policy::Confirm::all;
    if (given.baseline == nullptr) return common;
    return policy_under(*given.baseline, given.implementation.name, std::move(common));
  }

  std::unique_ptr<PinAudit> audit(Policy common) const {
    common.demands = given.demands;
    return audit_run(*given.baseline, given.choice, given.tables_in_baseline, subject.answerers(),
                     common, run);
  }

  const CheckedSubject& given;
  Subject subject;
  const CaseTable* table = nullptr;
  TableRun run;
};

/// Subjects that are held to the same cases share one table, and the oracle's answers.
class SharedTables {
 public:
  const CaseTable& table_for(const CaseChoice& choice, Expectations& expectations,
                             ProgressTracker& progress, Report& report) {
    Key key{{}, choice.tables, choice.has_routes};
    for (const auto& [surface, types] : choice.selection.chosen)
      std::get<0>(key).emplace_back(surface, types);
    if (const auto found = tables_.find(key); found != tables_.end()) return found->second;
    auto [table, not_tested] = load_cases(expectations.session(), choice);
    for (const std::string& line : not_tested) add_once(report.not_tested, line);
    expectations.fill(table, progress.tick("asking the oracle"));
    return tables_[key] = std::move(table);
  }

 private:
  using Key = std::tuple<std::vector<std::pair<const Surface*, std::vector<Type>>>,
                         std::vector<std::string>, bool>;
  std::map<Key, CaseTable> tables_;
};

std::vector<Divergence> list_differences(const TableRun& run) {
  std::vector<Divergence> listing = run.differences;
  std::erase_if(listing, [](const Divergence& one) { return !was_asked(one.comparison()); });
  return listing;
}

/// An empty tally makes the verdict line name the surface.
void add_surfaces_without_cases(const Selection& selection, std::vector<Tally>& tallies) {
  for (const auto& [surface, types] : selection.chosen) {
    if (!std::ranges::contains(tallies, surface, &Tally::surface))
      tallies.push_back(empty_tally(*surface, types.front()));
  }
}

void add_subject(Expectations& expectations, SubjectCheck& check, const CheckOptions& options,
                 bool is_only_subject, Report& report) {
  const Answerers& answerers = check.subject.answerers();
  const Policy policy = check.policy(options.policy);
  if (check.given.baseline != nullptr && !report.is_partial)
    check.audit(options.policy)->report_on(*check.given.baseline, report);
  check.subject.report_on(tally_run(answerers, policy, check.run), report);
  report.subjects.back().rerun = check.given.rerun;
  if (options.lists) report.subjects.back().listing = list_differences(check.run);
  if (options.times_growth && interrupt_signal() == 0)
    add_growth(answerers, check.given.choice.selection, report);
  add_bugs(std::move(check.run), policy, observer_of(expectations, answerers, policy),
           options.follow_up.shrinks, report);
  add_surfaces_without_cases(check.given.choice.selection, report.subjects.back().tallies);
  add_repros(expectations.session(), check.subject, options.follow_up, is_only_subject, report);
}

}  // namespace

TableRun run_until_interrupted(const Answerers& subject, const Policy& policy,
                               const CaseTable& table, const RunObserver& observer,
                               Report& report) {
  TableRun run;
  try {
    run_table(subject, policy, table, observer, run);
  } catch (const Interrupted&) {
    report.is_partial = true;
  }
  return run;
}

CheckOutcome check_subjects(Session& session, std::span<const CheckedSubject> subjects,
                            const CheckOptions& options) {
  const auto has_loop = [](const CheckedSubject& one) {
    return has_index_loop(one.choice.selection);
  };
  if (options.times_growth && std::ranges::none_of(subjects, has_loop))
    throw Error("--growth times python.str.loop and fpc.string.loop, and neither is selected");
  std::deque<SubjectCheck> checks;
  for (const CheckedSubject& subject : subjects)
    checks.emplace_back(session, subject, options.policy);

  CheckOutcome outcome;
  Report& report = outcome.report;
  Expectations expectations(session, true);
  ProgressTracker progress(options.on_progress);
  SharedTables tables;
  for (SubjectCheck& check : checks) {
    check.table = &tables.table_for(check.given.choice, expectations, progress, report);
    progress.plan(check.table->size());
  }
  for (SubjectCheck& check : checks) {
    const Policy policy = check.policy(options.policy);
    check.run = run_until_interrupted(check.subject.answerers(), policy, *check.table,
                                      progress.observer(policy), report);
  }
  outcome.has_updated = std::ranges::all_of(checks, [&](const SubjectCheck& check) {
    return check.given.update && !report.is_partial && check.run.is_conclusive();
  });
  for (SubjectCheck& check : checks) {
    if (outcome.has_updated) check.given.update(*check.audit(options.policy));
    progress.during("sorting the divergences into bugs",
                    [&] { add_subject(expectations, check, options, checks.size() == 1, report); });
  }
  for (const CheckedSubject& subject : subjects)
    expectations.report_on(subject.choice.selection, report);
  return outcome;
}

Report check_references(Session& session, const CaseChoice& choice, const CheckOptions& options) {
  const Dialect* against = session.options().against;
  Policy policy = options.policy;
  policy.is_strict = true;
  policy.ignores_error_names = against != nullptr;

  Report report;
  Expectations expectations(session, false);
  ProgressTracker progress(options.on_progress);
  SharedTables tables;
  const CaseTable& table = tables.table_for(choice, expectations, progress, report);
  progress.plan(table.size());
  const Answerers& reference = session.reference();
  TableRun run = run_until_interrupted(reference, policy, table, progress.observer(policy), report);
  const std::string name =
      against != nullptr ? dialects_in(choice.selection).front()->name : reference.name();
  report.subjects.push_back({{.name = name}, tally_run(reference, policy, run)});
  if (options.lists || (against != nullptr && !choice.tables.empty()))
    report.subjects.back().listing = list_differences(run);
  add_bugs(std::move(run), policy, observer_of(expectations, reference, policy),
           options.follow_up.shrinks, report);
  expectations.report_on(choice.selection, report);
  return report;
}

}  // namespace reprdiff
