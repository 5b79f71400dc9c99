#include "judge/bugs/shrinking.hpp"

#include <algorithm>
#include <utility>

#include "judge/bugs/attribution.hpp"
#include "judge/simpler_cases.hpp"

namespace reprdiff {
namespace {

/// A case that stops its probe costs a process, or even a compile.
constexpr std::size_t dear_tries_a_round = 4;
constexpr std::size_t tries_a_round = 96;

}  // namespace

Shrinking::Shrinking(const FailedCase& start) : start_(start) {
  const Kind kind = start.diagnosis.kind;
  // Every try at a hang would cost a timeout.
  is_over_ =
      kind == Kind::hang || kind == Kind::flaky || kind == Kind::quadratic || is_absence(kind);
}

/// Whether all that the report may say of the start, it may also say of this.
bool Shrinking::fails_alike(const Divergence& observed) const {
  if (!has_failed(observed)) return false;
  const FailedCase other = examine(observed, *start_.tally);
  return other.diagnosis.kind == start_.diagnosis.kind && other.symptom == start_.symptom &&
         other.detail == start_.detail &&
         other.diagnosis.breaks_round_trip == start_.diagnosis.breaks_round_trip &&
         other.diagnosis.oracle_is_inexact == start_.diagnosis.oracle_is_inexact &&
         (start_.cause == nullptr || explains(*start_.cause, other));
}

void Shrinking::ask(Round& round, const Condition& when) {
  if (std::exchange(is_over_, true)) return;
  const Divergence& last = simpler_ ? *simpler_ : *start_.divergence;
  const Surface& surface = *last.item.surface;
  std::vector<Case> simpler = simpler_cases(last.item);
  Result expected;
  std::erase_if(simpler, [&](const Case& item) {
    if (surface.reference) surface.reference(item, {}, expected);
    return !when.matches(item) || (surface.reference && expected.form != last.expected.form);
  });
  if (simpler.empty()) return;
  const bool is_compiled = (surface.compiled_routes >> last.item.route & 1) != 0;
  const bool is_dear =
      !last.actual.is_answer() || (last.actual.form == Result::Form::error && is_compiled);
  const std::size_t count = std::min(simpler.size(), is_dear ? dear_tries_a_round : tries_a_round);

  // The last step is asked again: it must repeat, and an expectation that is a table's own says
  // nothing of other cases.
  std::vector<Case> tries = {last.item};
  for (std::size_t at = 0; at < count; ++at) tries.push_back(simpler[at * simpler.size() / count]);
  round.add(std::move(tries), [this, expected = last.expected](std::span<const Divergence> seen) {
    if (!same_answer(seen.front().expected, expected) || !fails_alike(seen.front())) {
      simpler_.reset();
      return;
    }
    const auto step =
        std::ranges::find_if(seen.subspan(1), [&](auto& one) { return fails_alike(one); });
    if (step == seen.end()) return;
    simpler_ = *step;
    is_over_ = false;
  });
}

}  // namespace reprdiff
