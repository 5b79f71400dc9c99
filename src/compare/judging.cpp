#include "compare/judging.hpp"

#include <algorithm>

#include "compare/second_opinion.hpp"
#include "dialects/registry.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

/// Puts diverging cases to the subject's own run-time parser: a printed text, to see whether it
/// comes back as the value; a literal, to see whether the parser does better than the lexer.
class ParserQuestions {
 public:
  ParserQuestions(const Party& subject, const Policy& policy, const Tally& tally)
      : subject_(subject) {
    const Surface& surface = *tally.surface;
    if (!tally.rules->parser.empty() && (policy.is_thorough || surface.input == Medium::text)) {
      parser_ = find_surface(tally.rules->parser);
    }
  }

  void add(const Comparison& comparison, Finding& finding) {
    const auto [item, expected, actual] = comparison;
    if (parser_ == nullptr || !actual.is_answer()) return;
    const bool is_literal = item.surface->input == Medium::text;
    if (is_literal ? expected.form != Form::bits : actual.form != Form::text) return;
    const bool has_type = std::ranges::count(parser_->types, item.type) > 0;
    Case question{.surface = parser_,
                  .type = has_type ? item.type : parser_->types.front(),
                  .text = is_literal ? item.text : std::string(trim(expected.text))};
    Result wanted = expected;
    if (!is_literal) wanted.set_bits(item.type, item.bits);
    // Only what works in the real implementation can be held against the subject.
    Result by_reference;
    if (fault_in(question).empty()) parser_->reference(question, {}, by_reference);
    if (!is_literal) question.text = trim(actual.text);
    if (!is_value(by_reference, wanted) || !fault_in(question).empty()) return;
    questions_.push_back(std::move(question));
    wanted_.emplace_back(std::move(wanted), &finding);
  }

  void ask() {
    if (questions_.empty() || subject_.is_filter(*parser_)) return;
    const Link* link = subject_.link_for(questions_.front());
    if (link == nullptr || !link->channel) return;
    const std::vector<Result> answers = link->channel->answer(questions_);
    for (std::size_t at = 0; at < answers.size(); ++at) {
      if (answers[at].form >= Form::unsupported) continue;
      const auto& [wanted, finding] = wanted_[at];
      ++finding->parser_checks;
      finding->parser_failures += is_value(answers[at], wanted) ? 0 : 1;
    }
  }

 private:
  /// No text carries a NaN's bits, so any NaN will do for one.
  static bool is_value(Result parsed, const Result& wanted) {
    if (parsed.form != Form::bits) return false;
    const Format& format = format_of(wanted.type);
    parsed.bits = convert(format_of(parsed.type), parsed.bits, format);
    parsed.type = wanted.type;
    parsed.text = wanted.text;
    parsed.coarse |= unpack(format, wanted.bits).category == Category::nan;
    return same_answer(parsed, wanted);
  }

  const Party& subject_;
  const Surface* parser_ = nullptr;
  std::vector<Case> questions_;
  std::vector<std::pair<Result, Finding*>> wanted_;
};

bool is_tolerated(const Policy& policy, const Rules& rules, const Comparison& comparison,
                  Kind kind) {
  if (policy.ignores_layout && is_layout(kind)) return true;
  return !policy.is_strict && rules.tolerates && comparison.expected.is_answer() &&
         comparison.actual.is_answer() && rules.tolerates(comparison);
}

void call_flaky(Tally& tally, Kind kind, const Divergence& example, const Result& second_answer) {
  Finding finding = std::move(tally.findings.extract(kind).mapped());
  Divergence shown = example;
  become_flaky(shown.actual, second_answer);
  finding.kind = Kind::flaky;
  finding.hypotheses.clear();
  finding.examples = {shown};
  finding.parser_checks = finding.parser_failures = finding.oracle_inexact = 0;
  tally.findings[Kind::flaky].merge(finding);
}

}  // namespace

Tally empty_tally(const Surface& surface, Type type) {
  return {.surface = &surface, .rules = &conversion_of(surface).rules, .type = type};
}

std::vector<Tally> empty_tallies(const Selection& selection) {
  std::vector<Tally> tallies;
  for (const auto& [surface, types] : selection.chosen) {
    for (const Type type : types) tallies.push_back(empty_tally(*surface, type));
  }
  return tallies;
}

void excuse_undelivered(const Party& subject, const Policy& policy, std::span<const Case> cases,
                        std::span<const Result> expected, std::span<Result> actual) {
  const Link* link = cases.empty() ? nullptr : subject.link_for(cases.front());
  if (link == nullptr || link->echoes.empty() || (!policy.is_thorough && !link->is_doubtful()))
    return;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (!same_answer(expected[at], actual[at])) places.push_back(at);
  }
  link->excuse_undelivered(cases, expected, actual, places);
}

std::optional<Diagnosis> counted_diagnosis(const Policy& policy, const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  if (same_answer(expected, actual) || expected.form == Form::untested ||
      actual.form == Form::untested)
    return std::nullopt;
  const Rules& rules = conversion_of(*item.surface).rules;
  const Diagnosis diagnosis = diagnose(rules, comparison);
  if (is_tolerated(policy, rules, comparison, diagnosis.kind) ||
      (policy.is_known && policy.is_known(comparison, diagnosis))) {
    return std::nullopt;
  }
  return diagnosis;
}

void judge_cases(const Party& subject, const Policy& policy, std::span<const Case> cases,
                 std::span<const Result> expected, std::span<const Result> actual, Tally& tally) {
  thread_local Evidence evidence;
  ParserQuestions questions(subject, policy, tally);
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const Comparison comparison{cases[at], expected[at], actual[at]};
    bool diverges = false;
    if (!same_answer(expected[at], actual[at])) {
      if (expected[at].form == Form::untested || actual[at].form == Form::untested) {
        ++tally.untested[(actual[at].form == Form::untested ? actual : expected)[at].text];
        continue;
      }
      evidence.read(*tally.rules, comparison);
      const Diagnosis diagnosis = diagnose(evidence);
      diverges = !is_tolerated(policy, *tally.rules, comparison, diagnosis.kind);
      if (!diverges) {
        ++tally.tolerated;
      } else if (policy.is_known && policy.is_known(comparison, diagnosis)) {
        ++tally.known;
      } else {
        Finding& finding = tally.findings[diagnosis.kind];
        finding.add(evidence, diagnosis);
        questions.add(comparison, finding);
      }
    }
    tally.count_case(cases[at], expected[at], actual[at], diverges);
  }
  questions.ask();
}

void confirm_findings(const Party& subject, std::span<Tally> tallies) {
  std::vector<Case> cases;
  std::vector<std::tuple<Tally*, Kind, Divergence>> sources;
  for (Tally& tally : tallies) {
    for (const auto& [kind, finding] : tally.findings) {
      for (const Divergence& example : finding.examples) {
        // An error from a run that failed was already given by a run of that case alone.
        if (example.actual.form != Form::text && example.actual.form != Form::bits) continue;
        if (kind == Kind::malformed || kind == Kind::accepted) continue;
        cases.push_back(example.item);
        sources.emplace_back(&tally, kind, example);
      }
    }
  }
  const std::vector<Result> answers = subject.ask(cases);
  for (std::size_t at = 0; at < answers.size(); ++at) {
    const auto& [tally, kind, example] = sources[at];
    if (answers[at].form == Form::untested || same_answer(answers[at], example.actual)) continue;
    if (tally->findings.contains(kind)) call_flaky(*tally, kind, example, answers[at]);
  }
}

bool has_refutable_cause(const Tally& tally) {
  return std::ranges::any_of(tally.findings, [](const auto& entry) {
    return std::ranges::any_of(entry.second.hypotheses, &Hypothesis::holds_everywhere);
  });
}

void drop_refuted_causes(std::span<const Case> cases, std::span<const Result> expected,
                         std::span<const Result> actual, Tally& tally) {
  Evidence evidence;
  for (std::size_t at = 0; at < cases.size() && has_refutable_cause(tally); ++at) {
    const bool is_right = same_answer(expected[at], actual[at]);
    evidence.read(*tally.rules, {cases[at], expected[at], actual[at]});
    for (auto& [kind, finding] : tally.findings) {
      if ((finding.routes >> cases[at].route & 1) == 0) continue;
      std::erase_if(finding.hypotheses, [&](const Hypothesis* hypothesis) {
        if (is_right) return hypothesis->holds_everywhere && !hypothesis->predicts(evidence);
        return hypothesis->is_ruled_out_by && evidence.prints_finite_value() &&
               !evidence.actual.is_hex && hypothesis->is_ruled_out_by(evidence.actual.value);
      });
    }
  }
}

}  // namespace reprdiff
