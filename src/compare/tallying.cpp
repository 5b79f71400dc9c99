#include "compare/tallying.hpp"

#include <algorithm>

#include "dialects/registry.hpp"
#include "number/ulp.hpp"
#include "util/interrupt.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

/// Puts diverging cases to the subject's own run-time parser: a printed text, to see whether it
/// comes back as the value; a literal, to see whether the parser does better than the lexer.
class ParserQuestions {
 public:
  ParserQuestions(const Answerers& subject, const Policy& policy, const Tally& tally)
      : subject_(subject) {
    const Surface& surface = *tally.surface;
    if (subject.has_routes() && !tally.rules->parser.empty() &&
        (policy.is_thorough || surface.input == Medium::text)) {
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
    if (questions_.empty()) return;
    std::vector<Result> answers;
    try {
      const Answerer& parser = subject_.of(target_of(questions_.front()));
      if (parser.is_live()) answers = parser.ask(questions_);
    } catch (const Interrupted&) {
      return;  // the counts are complete without this
    }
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

  const Answerers& subject_;
  const Surface* parser_ = nullptr;
  std::vector<Case> questions_;
  std::vector<std::pair<Result, Finding*>> wanted_;
};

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

Tally& tally_for(std::span<Tally> tallies, const Surface& surface, Type type) {
  return *std::ranges::find_if(
      tallies, [&](const Tally& tally) { return tally.surface == &surface && tally.type == type; });
}

void tally_differences(const Answerers& subject, const Policy& policy,
                       std::span<const Divergence> differences, Tally& tally) {
  thread_local Evidence evidence;
  ParserQuestions questions(subject, policy, tally);
  for (const Divergence& difference : differences) {
    const Comparison comparison = difference.comparison();
    if (!difference.actual.was_asked()) {
      tally.count_untested(difference.actual);
      continue;
    }
    evidence.read(*tally.rules, comparison);
    const std::optional<Diagnosis> diagnosis = policy.fault_of(evidence);
    if (!diagnosis) {
      ++tally.tolerated;
    } else if (policy.is_known && policy.is_known(comparison, *diagnosis)) {
      ++tally.known;
    } else {
      Finding& finding = tally.findings[diagnosis->kind];
      finding.add(evidence, *diagnosis);
      questions.add(comparison, finding);
    }
    tally.count_case(difference.item, difference.expected, difference.actual,
                     diagnosis.has_value());
  }
  questions.ask();
}

}  // namespace reprdiff
