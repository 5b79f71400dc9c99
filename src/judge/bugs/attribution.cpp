#include "judge/bugs/attribution.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

#include "judge/bugs/fresh_cases.hpp"
#include "judge/bugs/round.hpp"
#include "judge/fingerprint.hpp"

namespace reprdiff {
namespace {

/// Of each symptom, this many failures choose the models that are worth a trial.
constexpr std::size_t voters_a_symptom = 12;
constexpr std::size_t most_witnesses = 20'000;
/// A model's siblings, which differ only by a number, meet fewer.
constexpr std::size_t witnesses_for_siblings = 1'000;
constexpr std::size_t most_models_a_scope = 4;
constexpr std::size_t fresh_cases_a_model = 16;
constexpr std::size_t controls_a_model = 6;
/// The wrong answers to different inputs that a model must predict: in all, and in a scope if it
/// was refuted in another scope of the same surface and type.
constexpr std::size_t least_inputs = 3;
constexpr std::size_t least_inputs_against_doubt = 12;
/// There are a hundred common models, so one of them needs more.
constexpr std::size_t least_inputs_of_common_model = 10;
/// A model that predicts this many has had its fresh cases once it has had them in one scope.
constexpr std::size_t ample_inputs = 40;
/// Where a model calls for a wrong answer, another fault may change one in this many.
constexpr std::size_t hits_a_miss = 5;

/// Cases that very likely run the same code: one route, and one conversion if there are several.
using ScopeKey = std::tuple<const Surface*, Type, int, FieldValue>;

ScopeKey scope_of(const Case& item) {
  CaseFields fields;
  read_fields(item, FieldSource::arguments, fields);
  return {item.surface, item.type, item.route, std::move(fields[CaseField::conversion])};
}

/// One model's trial in one scope.
struct Trial {
  const Hypothesis* hypothesis = nullptr;
  std::vector<const Hypothesis*> siblings;  ///< those of its family that fit as well, itself first
  std::vector<FailedCase*> hits;
  std::set<std::uint64_t> inputs;  ///< of all hits, fresh ones too
  std::size_t misses = 0;
  int held_controls = 0;  ///< less those whose value or digits were wrong
  bool is_refuted = false;
};

struct Scope {
  Tally* tally = nullptr;
  std::vector<FailedCase*> failures;
  std::vector<std::vector<const Hypothesis*>> candidates;  ///< families, the likeliest first
  std::vector<std::pair<std::uint64_t, Divergence>> passes;
  std::vector<Trial> trials;
};

Evidence& evidence_for(const Rules& rules, const Comparison& comparison) {
  thread_local Evidence evidence;
  evidence.read(rules, comparison);
  return evidence;
}

/// Whether the model calls for a wrong answer here.
bool is_active(const Hypothesis& hypothesis, const Rules& rules, const Case& item,
               const Result& expected) {
  return hypothesis.holds_everywhere && expected.is_answer() &&
         !hypothesis.predicts(evidence_for(rules, {item, expected, expected}));
}

bool may_explain(const Hypothesis& hypothesis, const FailedCase& failure) {
  const auto [item, expected, actual] = failure.comparison();
  return expected.is_answer() && actual.is_answer() && hypothesis.can_give(failure.diagnosis.kind);
}

/// Weighs a wrong answer, and says whether the model predicts it.
bool weigh_failure(Trial& trial, const FailedCase& failure) {
  const Hypothesis& hypothesis = *trial.hypothesis;
  const Rules& rules = *failure.tally->rules;
  if (explains(hypothesis, failure)) {
    const Diagnosis& diagnosis = failure.diagnosis;
    const bool fits_any_model = diagnosis.oracle_is_inexact || diagnosis.is_tie ||
                                diagnosis.kind == Kind::false_zero ||
                                diagnosis.kind == Kind::false_infinity;
    if (!hypothesis.is_roundabout || !fits_any_model)
      trial.inputs.insert(input_fingerprint(failure.item()));
    return true;
  }
  const SymptomFamily family = family_of(failure.symptom);
  if (!hypothesis.holds_everywhere || family == SymptomFamily::stop) return false;
  const Evidence& evidence = evidence_for(rules, failure.comparison());
  trial.is_refuted |= hypothesis.is_ruled_out_by && evidence.prints_finite_value() &&
                      !evidence.actual.is_hex && hypothesis.is_ruled_out_by(evidence.actual.value);
  const bool has_right_digits =
      evidence.is_printing() && evidence.expected.value.same_magnitude(evidence.actual.value);
  const bool is_rival =
      family == SymptomFamily::digits && hypothesis.can_give(failure.diagnosis.kind);
  if ((is_rival || (has_right_digits && hypothesis.cause == nullptr)) &&
      is_active(hypothesis, rules, failure.item(), failure.divergence->expected)) {
    trial.is_refuted |= !is_rival;
    ++trial.misses;
  }
  return false;
}

/// Families of models, by how many of a sample of the failures they predict.
void choose_candidates(Scope& scope) {
  const std::vector<const Hypothesis*> all =
      hypotheses_for(*scope.tally->surface, *scope.tally->rules);
  std::vector<int> votes(all.size());
  std::map<Symptom, std::size_t> voters;
  for (const FailedCase* failure : scope.failures) {
    if (++voters[failure->symptom] > voters_a_symptom) continue;
    const Evidence& evidence = evidence_for(*scope.tally->rules, failure->comparison());
    for (std::size_t at = 0; at < all.size(); ++at)
      votes[at] += may_explain(*all[at], *failure) && all[at]->predicts(evidence) ? 1 : 0;
  }
  std::vector<std::size_t> order(std::from_range, std::views::iota(std::size_t{0}, all.size()));
  std::erase_if(order, [&](std::size_t at) { return votes[at] == 0; });
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return votes[at]; });
  const auto are_siblings = [&](std::size_t a, std::size_t b) {
    return votes[a] == votes[b] && all[a]->pattern == all[b]->pattern && all[a]->number != 0;
  };
  for (const auto family : order | std::views::chunk_by(are_siblings)) {
    scope.candidates.emplace_back();
    for (const std::size_t at : family) scope.candidates.back().push_back(all[at]);
  }
}

bool is_refuted_by(const Hypothesis& hypothesis, const Scope& scope, std::size_t most) {
  return std::ranges::any_of(scope.passes | std::views::take(most), [&](const auto& entry) {
    return is_active(hypothesis, *scope.tally->rules, entry.second.item, entry.second.expected);
  });
}

Trial try_model(const Hypothesis& hypothesis, const Scope& scope) {
  Trial trial{&hypothesis, {&hypothesis}};
  trial.is_refuted = is_refuted_by(hypothesis, scope, most_witnesses);
  for (FailedCase* failure : scope.failures) {
    if (trial.is_refuted) break;
    if (weigh_failure(trial, *failure)) trial.hits.push_back(failure);
    trial.is_refuted |= trial.misses > trial.hits.size() + voters_a_symptom;
  }
  trial.is_refuted |= trial.misses * hits_a_miss > trial.hits.size();
  return trial;
}

bool fits_as_well(const Hypothesis& sibling, const Trial& trial, const Scope& scope) {
  return !is_refuted_by(sibling, scope, witnesses_for_siblings) &&
         std::ranges::all_of(trial.hits | std::views::take(witnesses_for_siblings),
                             [&](const FailedCase* hit) { return explains(sibling, *hit); });
}

void hold_trials(Scope& scope) {
  std::size_t survivors = 0;
  for (const std::vector<const Hypothesis*>& family : scope.candidates) {
    for (std::size_t at = 0; at < family.size() && survivors < most_models_a_scope; ++at) {
      Trial& trial = scope.trials.emplace_back(try_model(*family[at], scope));
      if (trial.is_refuted) continue;
      for (++at; at < family.size() && fits_as_well(*family[at], trial, scope); ++at)
        trial.siblings.push_back(family[at]);
      --at;
      survivors += trial.hypothesis->holds_everywhere ? 1 : 0;
    }
  }
  scope.passes = {};
}

void gather_passes(const Study& study, std::map<ScopeKey, Scope>& scopes) {
  std::set<std::pair<const Surface*, Type>> wanted;
  for (const auto& [key, scope] : scopes) {
    for (const std::vector<const Hypothesis*>& family : scope.candidates) {
      if (family.front()->holds_everywhere)
        wanted.insert({scope.tally->surface, scope.tally->type});
    }
  }
  if (wanted.empty() || !study.record().for_each_pass) return;
  const auto keep_first = [](Scope& scope) {
    std::ranges::sort(scope.passes, {}, [](const auto& entry) { return entry.first; });
    scope.passes.resize(std::min(scope.passes.size(), most_witnesses));
  };
  study.record().for_each_pass([&](const Case& item, const Result& expected) {
    if (!wanted.contains({item.surface, item.type})) return;
    const auto scope = scopes.find(scope_of(item));
    if (scope == scopes.end() || scope->second.candidates.empty()) return;
    scope->second.passes.push_back({fingerprint(item), {item, expected}});
    if (scope->second.passes.size() == 2 * most_witnesses) keep_first(scope->second);
  });
  for (auto& [key, scope] : scopes) keep_first(scope);
}

/// Cases of the scope where the model calls for a wrong answer, as far as can be told unasked, and
/// then a few controls, where it calls for the right one.
std::vector<Case> challenges_for(const Trial& trial, const Scope& scope) {
  const Surface& surface = *scope.tally->surface;
  std::vector<Case> like;
  for (const FailedCase* hit : trial.hits | std::views::take(fresh_cases_a_model))
    like.push_back(hit->item());
  const ScopeKey key = scope_of(like.front());
  Result expected;
  const auto cases_where = [&](bool is_wrong, std::size_t count) {
    return fresh_cases(like, count, [&](const Case& item) {
      if (trial.inputs.contains(input_fingerprint(item)) || scope_of(item) != key) return false;
      if (!surface.reference) return is_wrong;
      surface.reference(item, {}, expected);
      return is_active(*trial.hypothesis, *scope.tally->rules, item, expected) == is_wrong;
    });
  };
  std::vector<Case> cases = cases_where(true, fresh_cases_a_model);
  cases.append_range(cases_where(false, controls_a_model));
  return cases;
}

void weigh_fresh_case(Trial& trial, const Divergence& observed, Tally& tally) {
  if (!has_passed(observed) && !has_failed(observed)) return;
  const bool is_control =
      !is_active(*trial.hypothesis, *tally.rules, observed.item, observed.expected);
  if (has_passed(observed)) {
    trial.is_refuted |= !is_control;
    trial.held_controls += is_control ? 1 : 0;
    return;
  }
  const FailedCase failure = examine(observed, tally);
  if (weigh_failure(trial, failure)) {
    std::erase_if(trial.siblings, [&](auto* sibling) { return !explains(*sibling, failure); });
  } else if (is_control) {
    const SymptomFamily family = family_of(failure.symptom);
    const bool is_off = family == SymptomFamily::value || family == SymptomFamily::digits;
    trial.held_controls += is_off ? -1 : 1;
  }
}

void challenge(const Study& study, std::span<Scope* const> scopes) {
  if (!study.record().observe) return;
  Round round;
  std::set<std::pair<const Surface*, const Hypothesis*>> challenged;
  for (Scope* scope : scopes) {
    for (Trial& trial : scope->trials) {
      if (trial.is_refuted || trial.hits.empty() || !trial.hypothesis->holds_everywhere) continue;
      const bool is_first = challenged.insert({scope->tally->surface, trial.hypothesis}).second;
      if (!is_first && trial.inputs.size() >= ample_inputs) continue;
      round.add(challenges_for(trial, *scope), [&trial, scope](std::span<const Divergence> seen) {
        for (const Divergence& observed : seen) weigh_fresh_case(trial, observed, *scope->tally);
      });
    }
  }
  round.ask(study);
}

/// A cause that only recognises wrong answers cannot be refuted, so it has to fit several, or all
/// that are alike.
bool is_convincing(const Trial& trial, const Scope& scope, bool is_doubted) {
  if (trial.is_refuted || trial.hits.empty()) return false;
  const bool fits_all_alike = std::ranges::count(scope.failures, trial.hits.front()->symptom,
                                                 &FailedCase::symptom) <= std::ssize(trial.hits);
  if (!trial.hypothesis->holds_everywhere)
    return fits_all_alike || trial.inputs.size() >= least_inputs;
  if (trial.misses * hits_a_miss > std::max(trial.hits.size(), trial.inputs.size())) return false;
  // Whatever spoils many last digits spoils some of them just as a second rounding would.
  const auto is_misrounded = [&](const FailedCase* failure) {
    return family_of(failure->symptom) == SymptomFamily::digits &&
           trial.hypothesis->can_give(failure->diagnosis.kind);
  };
  if (trial.hypothesis->is_roundabout &&
      2 * std::ssize(trial.hits) < std::ranges::count_if(scope.failures, is_misrounded))
    return false;
  // A common model fits a few answers of a wider fault by chance.
  const bool is_thin = trial.hypothesis->cause == nullptr && trial.hits.size() < ample_inputs;
  if (is_thin && (trial.held_controls < 0 || (is_doubted && trial.misses > 0))) return false;
  if (is_doubted) return trial.inputs.size() >= least_inputs_against_doubt;
  // A dialect's own model may be about so few inputs as the NaNs.
  return trial.inputs.size() >= least_inputs ||
         (trial.hypothesis->cause != nullptr && fits_all_alike);
}

/// The convincing trials of one model, over all scopes.
struct Account {
  std::vector<const Trial*> trials;
  std::size_t simplicity = 0;  ///< lower is simpler

  std::uint64_t unexplained_hits() const {
    std::uint64_t count = 0;
    for (const Trial* trial : trials)
      count += std::ranges::count(trial->hits, nullptr, &FailedCase::cause);
    return count;
  }
};

std::map<std::string, Account> accounts_in(std::span<Scope* const> scopes) {
  std::set<std::pair<const Tally*, const Hypothesis*>> doubted;
  for (const Scope* scope : scopes) {
    for (const Trial& trial : scope->trials) {
      if (trial.is_refuted) doubted.insert({scope->tally, trial.hypothesis});
    }
  }
  std::map<std::string, Account> accounts;
  for (const Scope* scope : scopes) {
    for (const Trial& trial : scope->trials) {
      if (!is_convincing(trial, *scope, doubted.contains({scope->tally, trial.hypothesis})))
        continue;
      const std::vector<const Hypothesis*> all =
          hypotheses_for(*scope->tally->surface, *scope->tally->rules);
      for (const Hypothesis* sibling : trial.siblings) {
        Account& account = accounts[sibling->text()];
        account.trials.push_back(&trial);
        account.simplicity = std::ranges::find(all, sibling) - all.begin();
      }
    }
  }
  std::erase_if(accounts, [](const auto& entry) {
    std::size_t inputs = 0;
    for (const Trial* trial : entry.second.trials) inputs = std::max(inputs, trial->inputs.size());
    return entry.second.trials.front()->hypothesis->cause == nullptr &&
           inputs < least_inputs_of_common_model;
  });
  return accounts;
}

/// The models that have been named, each with a surface that it was named for.
using NamedModels = std::set<std::pair<const Surface*, const Hypothesis*>>;

/// Whether the trial has few hits, and a model that is already named predicts most of them too.
bool is_shadow(const Trial& trial, const NamedModels& named) {
  if (trial.hits.size() >= ample_inputs || !trial.hypothesis->holds_everywhere) return false;
  return std::ranges::any_of(named, [&](const auto& entry) {
    const auto is_predicted = [&](const FailedCase* hit) { return explains(*entry.second, *hit); };
    return entry.first == trial.hits.front()->tally->surface &&
           2 * std::ranges::count_if(trial.hits, is_predicted) > std::ssize(trial.hits);
  });
}

/// Gives the account's cause to its hits, with the range of the siblings that fit all of them.
void settle(const std::string& text, const Account& account, NamedModels& named) {
  const NamedModels earlier = named;
  std::vector<const Hypothesis*> siblings = account.trials.front()->siblings;
  for (const Trial* trial : account.trials) {
    std::erase_if(siblings, [&](const Hypothesis* sibling) {
      return !std::ranges::contains(trial->siblings, sibling->number, &Hypothesis::number);
    });
  }
  const std::string name = name_cause(siblings);
  for (const Trial* trial : account.trials) {
    if (is_shadow(*trial, earlier)) continue;
    // What a better model left over must be enough by itself.
    std::set<std::uint64_t> inputs;
    for (const FailedCase* hit : trial->hits) {
      if (hit->cause == nullptr) inputs.insert(input_fingerprint(hit->item()));
    }
    const bool is_runner_up = std::ranges::any_of(trial->hits, &FailedCase::cause);
    if (is_runner_up && trial->hypothesis->cause == nullptr && inputs.size() < least_inputs)
      continue;
    const Hypothesis* model = *std::ranges::find(trial->siblings, text, &Hypothesis::text);
    for (FailedCase* hit : trial->hits) {
      if (hit->cause != nullptr || (model != trial->hypothesis && !explains(*model, *hit)))
        continue;
      hit->cause = model;
      hit->cause_text = name;
      named.emplace(hit->tally->surface, model);
    }
  }
}

}  // namespace

bool explains(const Hypothesis& hypothesis, const FailedCase& failure) {
  return may_explain(hypothesis, failure) &&
         hypothesis.predicts(evidence_for(*failure.tally->rules, failure.comparison()));
}

void attribute_causes(Study& study) {
  // With no way to refute a model, none is named.
  if (!study.record().for_each_pass && !study.record().observe) return;
  std::map<ScopeKey, Scope> by_key;
  std::vector<Scope*> scopes;
  for (SurfaceCases& cases : study.surfaces()) {
    for (FailedCase& failure : cases.failures) {
      const auto [entry, is_new] = by_key.try_emplace(scope_of(failure.item()), failure.tally);
      if (is_new) scopes.push_back(&entry->second);
      entry->second.failures.push_back(&failure);
    }
  }
  for (Scope* scope : scopes) choose_candidates(*scope);
  gather_passes(study, by_key);
  for (Scope* scope : scopes) hold_trials(*scope);
  challenge(study, scopes);

  // The model that explains most goes first, and of equals the simplest.
  std::map<std::string, Account> accounts = accounts_in(scopes);
  NamedModels named;
  while (!accounts.empty()) {
    const auto best = std::ranges::max_element(accounts, {}, [](const auto& entry) {
      return std::pair(entry.second.unexplained_hits(), ~entry.second.simplicity);
    });
    settle(best->first, best->second, named);
    accounts.erase(best);
  }
}

}  // namespace reprdiff
