#include "judge/find_bugs.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

#include "judge/bugs/attribution.hpp"
#include "judge/bugs/extent.hpp"
#include "judge/bugs/grouping.hpp"
#include "judge/bugs/shrinking.hpp"
#include "judge/bugs/title.hpp"
#include "judge/simpler_cases.hpp"
#include "util/hash.hpp"

namespace reprdiff {
namespace {

/// After the rounds for causes and for routes.
constexpr int boundary_rounds = 2;
constexpr int shrinking_rounds = 5;
constexpr std::size_t id_length = 8;

/// The simplest case that has the commonest symptom, with usual arguments if any has.
const FailedCase& simplest_of(const FailureGroup& group) {
  const Symptom symptom = typical_of(group).symptom;
  const auto oddness = [&](const FailedCase* failure) {
    return std::pair(failure->symptom != symptom, !has_usual_args(failure->item()));
  };
  return **std::ranges::min_element(group, [&](const FailedCase* a, const FailedCase* b) {
    return oddness(a) != oddness(b) ? oddness(a) < oddness(b)
                                    : is_simpler(a->comparison(), b->comparison());
  });
}

/// The distance, where it says something: a text of two decimals is always far from its value.
Ulps telling_distance(const FailedCase& failure) {
  const bool is_telling =
      failure.divergence->actual.form == Result::Form::bits || failure.diagnosis.breaks_round_trip;
  return is_telling && failure.diagnosis.kind != Kind::sign
             ? failure.diagnosis.ulps.value_or(Ulps())
             : Ulps();
}

const FailedCase& worst_of(const FailureGroup& group, const FailedCase& simplest) {
  const auto harm = [](const FailedCase* failure) {
    return std::pair(-std::to_underlying(failure->diagnosis.kind), telling_distance(*failure));
  };
  const FailedCase* worst = &simplest;
  for (const FailedCase* failure : group) {
    if (harm(failure) > harm(worst) || (harm(failure) == harm(worst) && worst != &simplest &&
                                        is_simpler(failure->comparison(), worst->comparison())))
      worst = failure;
  }
  return *worst;
}

Finding& finding_of(const FailedCase& failure) {
  return failure.tally->findings.at(failure.diagnosis.kind);
}

/// Whether the subject's run-time parser gets right every literal of the case's finding.
bool is_fault_of_lexer(const FailedCase* failure) {
  const Finding& finding = finding_of(*failure);
  return failure->tally->surface->input == Medium::text && finding.parser_checks == finding.count &&
         finding.parser_failures == 0;
}

std::string cause_of(const FailureGroup& group) {
  const std::string& model = group.front()->cause_text;
  if (!std::ranges::all_of(group, is_fault_of_lexer)) return model;
  return "the lexer disagrees with the run-time parser, which gets these right" +
         (model.empty() ? "" : "; " + model);
}

std::string cause_detail_of(const FailedCase& failure, const Divergence& shown) {
  const Cause* own = failure.cause == nullptr ? nullptr : failure.cause->cause;
  return own != nullptr && own->show && own->predicts(shown.comparison())
             ? own->show(shown.comparison())
             : "";
}

/// One group on its way to being a bug.
struct Draft {
  Draft(const Study& study, const FailureGroup& failures)
      : group(failures),
        simplest(simplest_of(failures)),
        extent(study, failures),
        shrinking(simplest) {}

  const FailureGroup& group;
  const FailedCase& simplest;
  Extent extent;
  Shrinking shrinking;
};

void follow_up(const Study& study, std::deque<Draft>& drafts) {
  Round routes;
  for (Draft& draft : drafts) draft.extent.ask_routes(routes);
  routes.ask(study);
  for (Draft& draft : drafts) draft.extent.learn();
  for (int number = 0; number < shrinking_rounds && study.record().observe; ++number) {
    Round round;
    for (Draft& draft : drafts) {
      if (number < boundary_rounds) draft.extent.ask_boundaries(round);
      if (study.record().shrinks) draft.shrinking.ask(round, draft.extent.condition());
    }
    if (!round.ask(study)) break;
  }
}

std::vector<BugPart> parts_of(const Draft& draft) {
  std::map<std::pair<const Tally*, Kind>, std::uint64_t> counts;
  for (const FailedCase* failure : draft.group)
    counts[{failure->tally, failure->diagnosis.kind}] += failure->count;
  std::vector<BugPart> parts;
  for (const auto& [finding, count] : counts) {
    const auto [tally, kind] = finding;
    parts.push_back({tally->surface, tally->type, kind, count, draft.extent.routes(*tally),
                     draft.extent.spared_routes(*tally)});
  }
  return parts;
}

Bug bug_of(const Study& study, const Draft& draft) {
  const FailureGroup& group = draft.group;
  Bug bug{.kind = draft.simplest.diagnosis.kind,
          .symptom = draft.simplest.symptom,
          .when = draft.extent.condition(),
          .parts = parts_of(draft),
          .count = count_of(group),
          .is_estimate = study.is_estimated(group),
          .example = *draft.simplest.divergence,
          .worst = *worst_of(group, draft.simplest).divergence,
          .cause = cause_of(group)};
  bug.title = title_of(group, bug.when, draft.extent.is_sharp());
  if (study.record().for_each_pass) bug.fitting = draft.extent.fitting_cases();
  if (const auto& simpler = draft.shrinking.simpler(); simpler && bug.when.matches(simpler->item))
    bug.found_as = std::exchange(bug.example, *simpler);
  bug.cause_detail = cause_detail_of(draft.simplest, bug.example);
  for (const FailedCase* failure : group) {
    bug.max_ulp = std::max(bug.max_ulp, telling_distance(*failure));
    bug.round_trip_failures += failure->diagnosis.breaks_round_trip ? failure->count : 0;
    bug.oracle_inexact += failure->diagnosis.oracle_is_inexact ? failure->count : 0;
    bug.members.push_back(failure->key);
  }
  std::ranges::sort(bug.members);
  return bug;
}

/// An id names the fault and its first surface, and the condition only to tell two such apart.
void give_ids(std::vector<Bug>& bugs, const std::deque<Draft>& drafts) {
  std::vector<std::string> essences;
  for (const auto& [bug, draft] : std::views::zip(bugs, drafts)) {
    const FailedCase& example = draft.simplest;
    essences.push_back(bug.parts.front().surface->name + " " +
                       (example.cause != nullptr
                            ? example.cause->pattern
                            : std::string(traits_of(bug.symptom).name) + example.detail));
  }
  std::set<std::string> taken;
  for (const auto& [bug, essence] : std::views::zip(bugs, essences)) {
    const bool is_shared = std::ranges::count(essences, essence) > 1;
    std::string hash = sha256(is_shared ? essence + format_condition(bug.when) : essence);
    while (!taken.insert(hash.substr(0, id_length)).second) hash = sha256(hash);
    bug.id = hash.substr(0, id_length);
  }
}

/// Tells each finding what was learnt of its cases.
void inform_findings(const Draft& draft, const Bug& bug) {
  std::map<Finding*, FailureGroup> by_finding;
  for (const FailedCase* failure : draft.group)
    by_finding[&finding_of(*failure)].push_back(failure);
  for (const auto& [finding, failures] : by_finding) {
    const Case& example = finding->examples.front().item;
    if (bug.found_as && compare_cases(example, bug.found_as->item) == 0)
      finding->shrunk = bug.example;
    if (finding == &finding_of(draft.simplest) || failures.front()->tally->findings.size() == 1)
      finding->routes |= draft.extent.routes(*failures.front()->tally);
    if (count_of(failures) != finding->count) continue;
    finding->cause = cause_of(failures);
    if (const Hypothesis* model = failures.front()->cause)
      finding->possible_causes = {model->text()};
    finding->cause_detail = cause_detail_of(*failures.front(), finding->example());
  }
}

}  // namespace

std::vector<Bug> find_bugs(std::span<Tally> tallies, const RunRecord& record) {
  Study study(tallies, record);
  attribute_causes(study);
  const std::vector<FailureGroup> groups = group_failures(study);
  std::deque<Draft> drafts;
  for (const FailureGroup& group : groups) drafts.emplace_back(study, group);
  follow_up(study, drafts);

  std::vector<Bug> bugs;
  for (const Draft& draft : drafts) inform_findings(draft, bugs.emplace_back(bug_of(study, draft)));
  give_ids(bugs, drafts);
  sort_by_harm(bugs);
  return bugs;
}

}  // namespace reprdiff
