#include "compare/pipeline.hpp"

#include <bit>
#include <format>
#include <ranges>
#include <utility>

#include "compare/schedule.hpp"
#include "report/describe.hpp"
#include "util/interrupt.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

/// Confirming may start several processes, so differences wait until there are many, or for a
/// while.
constexpr std::size_t most_waiting_differences = 4096;
constexpr Seconds longest_wait{3};
constexpr std::size_t confirmed_sample_size = 32;

/// Differences that are not yet confirmed. The slots are reused, so that strings keep their memory.
class WaitingDifferences {
 public:
  void add(std::uint64_t number, const Case& item, Result& expected, Result& actual) {
    if (numbers_.empty()) watch_ = {};
    if (numbers_.size() == slots_.size()) slots_.emplace_back();
    Divergence& slot = slots_[numbers_.size()];
    slot.item = item;
    std::swap(slot.expected, expected);
    std::swap(slot.actual, actual);
    numbers_.push_back(number);
  }
  std::span<Divergence> all() { return std::span(slots_).first(numbers_.size()); }
  bool are_due() const {
    return numbers_.size() >= most_waiting_differences ||
           (!numbers_.empty() && watch_.elapsed() > longest_wait);
  }
  void hand_in(const PipelineSinks& sinks) {
    const std::span<Divergence> differences = all();
    const std::vector<std::uint64_t> numbers = std::exchange(numbers_, {});
    if (!numbers.empty()) sinks.differences(differences, numbers);
  }

 private:
  std::vector<Divergence> slots_;
  std::vector<std::uint64_t> numbers_;
  Stopwatch watch_;
};

}  // namespace

Result changed_answer(const Result& first, const Result& second, bool is_one_right) {
  return {
      .form = is_one_right ? Result::Form::unsteady : Result::Form::varying,
      .text = std::format("first {}, then {}", describe_result(first), describe_result(second))};
}

/// Returns whether any answer changed.
bool Pipeline::ask_again(const Answerer& answerer, std::span<Divergence* const> differences) const {
  const auto cases =
      differences | std::views::transform(&Divergence::item) | std::ranges::to<std::vector>();
  const Policy without_baseline = policy_.without_baseline();
  bool has_changed = false;
  for (auto&& [difference, second] : std::views::zip(differences, answerer.ask(cases))) {
    auto& [item, expected, first] = *difference;
    if (second.form >= Result::Form::unsupported || same_answer(first, second)) continue;
    const bool is_first_right = !counted_diagnosis(without_baseline, {item, expected, first});
    const bool is_second_right = !counted_diagnosis(without_baseline, {item, expected, second});
    if (is_first_right && is_second_right) continue;  // both are allowed
    has_changed = true;
    first = changed_answer(first, second, is_first_right || is_second_right);
  }
  return has_changed;
}

/// While a target's answers are steady, a sample is enough, and ever more rarely. A failure of a
/// run needs none, since a run of its case alone has shown it.
void Pipeline::confirm(Target target, std::span<Divergence> differences) {
  const Answerer& answerer = subject_.of(target);
  if (!answerer.is_live() || differences.empty()) return;
  std::vector<Mismatch> mismatches;
  for (auto& [item, expected, actual] : differences) mismatches.push_back({item, expected, actual});
  answerer.excuse_undelivered(mismatches, policy_.is_thorough);
  if (policy_.confirms == Policy::Confirm::none) return;

  Steadiness& steadiness = steadiness_.get(target, [] { return std::make_unique<Steadiness>(); });
  const auto outputs = [&](bool with_dear_ones) {
    std::vector<Divergence*> all;
    for (Divergence& difference : differences) {
      // A case that should be refused often needs a run of its own.
      if (difference.actual.form <= Result::Form::bits &&
          (with_dear_ones || difference.expected.form != Result::Form::error)) {
        all.push_back(&difference);
      }
    }
    return all;
  };
  if (policy_.confirms == Policy::Confirm::sample && !steadiness.has_varied) {
    if (!std::has_single_bit(++steadiness.rounds)) return;
    const std::vector<Divergence*> all = outputs(false);
    const auto stride = static_cast<std::ptrdiff_t>(all.size() / confirmed_sample_size + 1);
    if (!ask_again(answerer, all | std::views::stride(stride) | std::ranges::to<std::vector>()))
      return;
    steadiness.has_varied = true;
  }
  ask_again(answerer, outputs(true));
}

void Pipeline::run(Target target, const BatchSource& source, const DirectAnswerer& expected,
                   const PipelineSinks& sinks) {
  run(target, subject_.of(target), source, expected, sinks);
}

void Pipeline::run(Target target, const Answerer& actual, const BatchSource& source,
                   const DirectAnswerer& expected, const PipelineSinks& sinks) {
  WaitingDifferences waiting;
  const Rules& rules = *sinks.matches.rules;
  Result wanted;
  // An incident belongs to no case. It is shown on one that is right, so as to hide nothing.
  std::string incident;
  const auto compare = [&](Batch& batch) {
    if (waiting.are_due()) {
      confirm(target, waiting.all());
      waiting.hand_in(sinks);
    }
    if (incident.empty()) incident = batch.incident;
    for (std::size_t at = 0; const Case& item : CaseRange(batch.cases)) {
      const std::uint64_t number = batch.first + at;
      Result& answer = batch.answers[at++];
      expected.answer_one(number, item, wanted);
      const bool is_right = policy_.agrees(rules, {item, wanted, answer});
      if (is_right && incident.empty()) {
        sinks.matches.count_case(item, wanted, answer, false);
      } else if (!wanted.was_asked()) {
        sinks.matches.count_untested(wanted);
      } else {
        if (is_right) answer.set(Result::Form::flaky, std::exchange(incident, {}));
        waiting.add(number, item, wanted, answer);
      }
    }
    if (sinks.after_batch) sinks.after_batch(batch);
    throw_if_stopped();
  };
  try {
    actual.answer(target, source, compare);
    if (!incident.empty() && !waiting.all().empty())
      waiting.all().back().actual.set(Result::Form::flaky, incident);
    confirm(target, waiting.all());
  } catch (const Interrupted&) {
    waiting.hand_in(sinks);
    throw;
  }
  waiting.hand_in(sinks);
}

}  // namespace reprdiff
