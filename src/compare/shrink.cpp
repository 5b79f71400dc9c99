#include "compare/shrink.hpp"

#include <algorithm>

#include "baseline/pin.hpp"
#include "compare/check.hpp"
#include "dialects/registry.hpp"
#include "judge/simpler_cases.hpp"

namespace reprdiff {
namespace {

constexpr int max_shrink_rounds = 12;
/// A case that stops its probe, or is kept out of a batch, costs a process or even a compile.
constexpr std::size_t dear_cases_a_round = 4;

/// One finding's way from its first example to simpler ones.
struct Descent {
  const Tally* tally;
  Finding* finding;
  std::vector<Divergence> steps;  ///< the example first
  bool is_over = false;
};

/// What a finding would say if this were its only case.
Finding finding_of_one(const Rules& rules, const Comparison& comparison) {
  Evidence evidence;
  evidence.read(rules, comparison);
  Finding finding;
  finding.add(evidence, diagnose(evidence));
  return finding;
}

/// Whether all that the report may say of the example, it may also say of `other`.
bool diverges_alike(const Policy& policy, const Descent& descent, const Comparison& other) {
  if (!counted_diagnosis(policy, other)) return false;
  const Rules& rules = *descent.tally->rules;
  const Finding first = finding_of_one(rules, descent.steps.front().comparison());
  const Finding next = finding_of_one(rules, other);
  const bool shows_distance = rules.promise == Promise::shortest ||
                              descent.tally->surface->output == Medium::bits ||
                              first.round_trip_failures > 0;
  const auto still_fits = [&](const Hypothesis* hypothesis) {
    return std::ranges::count(next.hypotheses, hypothesis) > 0;
  };
  return next.kind == first.kind && (first.tags & ~next.tags).none() &&
         next.round_trip_failures == first.round_trip_failures &&
         next.oracle_inexact == first.oracle_inexact &&
         (!shows_distance || next.max_ulp <= first.max_ulp) &&
         std::ranges::all_of(first.hypotheses, still_fits);
}

/// The cases to try next, easiest first, with the reference's answers.
Exam next_tries(Session& session, const Party& subject, const Divergence& last) {
  const std::vector<Case> cases = simpler_cases(last.item);
  const std::vector<Result> expected = session.reference().ask(cases);
  const Channel& channel = *subject.link_for(last.item)->channel;
  const bool stops_probe = !last.actual.is_answer() ||
                           (last.actual.form == Result::Form::error && channel.probe().embeds != 0);
  std::vector<std::size_t> places;
  std::vector<std::size_t> dear;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (expected[at].form != last.expected.form) continue;
    (stops_probe || channel.sets_apart(cases[at]) ? dear : places).push_back(at);
  }
  const std::size_t affordable = std::min(dear.size(), dear_cases_a_round);
  for (std::size_t at = 0; at < affordable; ++at)
    places.push_back(dear[at * dear.size() / affordable]);
  std::ranges::sort(places);
  Exam tries;
  for (const std::size_t at : places) {
    tries.cases.push_back(cases[at]);
    tries.expected.push_back(expected[at]);
  }
  return tries;
}

/// All findings share a round, so that it starts each probe once.
void descend_once(Session& session, const Party& subject, const Policy& policy,
                  std::vector<Descent>& descents) {
  Exam tries;
  std::vector<Descent*> owners;
  for (Descent& descent : descents) {
    if (std::exchange(descent.is_over, true)) continue;
    Exam own = next_tries(session, subject, descent.steps.back());
    std::ranges::move(own.cases, std::back_inserter(tries.cases));
    std::ranges::move(own.expected, std::back_inserter(tries.expected));
    owners.resize(tries.cases.size(), &descent);
  }
  const std::vector<Result> actual = subject.ask(tries.cases);
  for (std::size_t at = 0; at < actual.size(); ++at) {
    Descent& descent = *owners[at];
    const Divergence step{tries.cases[at], tries.expected[at], actual[at]};
    if (!descent.is_over || !diverges_alike(policy, descent, step.comparison())) continue;
    descent.steps.push_back(step);
    descent.is_over = false;
  }
}

/// Whether the subject's run-time parser takes the same side on both literals.
bool blames_same_stage(const Party& subject, const Divergence& first, const Divergence& last) {
  const auto parser_failures = [&](const Divergence& step) {
    Tally tally = empty_tally(*step.item.surface, step.item.type);
    judge_cases(subject, {.is_strict = true, .is_thorough = false}, {&step.item, 1},
                {&step.expected, 1}, {&step.actual, 1}, tally);
    return tally.findings.begin()->second.parser_failures;
  };
  return parser_failures(first) == parser_failures(last);
}

/// The rounds trust the reference and the transport. This asks the oracle, the echoes, and the
/// subject once more.
void keep_confirmed(Session& session, const Party& subject, std::vector<Descent>& descents) {
  std::erase_if(descents, [](const Descent& descent) { return descent.steps.size() == 1; });
  Exam exam;
  for (const Descent& descent : descents) {
    exam.cases.push_back(descent.steps.back().item);
    exam.expected.push_back(descent.steps.back().expected);
  }
  const std::vector<Result> truth = session.oracle().ask(exam.cases);
  const std::vector<Result> again = take_exam(subject, exam);
  for (std::size_t at = 0; at < descents.size(); ++at) {
    const Divergence& last = descents[at].steps.back();
    const bool is_expected = !session.has_oracle(dialect_of(*last.item.surface)) ||
                             same_answer(truth[at], last.expected);
    const bool repeats = last.actual.is_answer() ? same_answer(again[at], last.actual)
                                                 : again[at].form == last.actual.form;
    if (is_expected && repeats && blames_same_stage(subject, descents[at].steps.front(), last))
      descents[at].finding->shrunk = last;
  }
}

}  // namespace

void shrink_examples(Session& session, const Party& subject, const Policy& policy,
                     std::span<Tally> tallies) {
  std::vector<Descent> descents;
  for (Tally& tally : tallies) {
    for (auto& [kind, finding] : tally.findings) {
      // Every try at a hang would cost a timeout.
      if (kind == Kind::hang || kind == Kind::flaky || is_absence(kind)) continue;
      const Divergence& example = finding.examples.front();
      // An expectation that is the table's or the oracle's own says nothing of other cases.
      if (same_answer(session.reference().ask({&example.item, 1}).front(), example.expected))
        descents.push_back({&tally, &finding, {example}});
    }
  }
  // take_exam() needs the cases of a stream side by side.
  std::ranges::stable_sort(descents, {}, [](const Descent& descent) {
    return std::pair(descent.tally, descent.steps.front().item.route);
  });
  for (int round = 0; round < max_shrink_rounds; ++round)
    descend_once(session, subject, policy, descents);
  keep_confirmed(session, subject, descents);
}

}  // namespace reprdiff
