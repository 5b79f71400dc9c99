#include "commands/bisect/pins.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "judge/finding.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t sampled_pins_a_finding = 4;

/// An answer that is always wrong, if in varying ways, is as good as a steady one.
bool is_reliable(const Answer& answer, std::optional<Kind> sought) {
  const Result::Form form = answer.result.form;
  if (!answer.result.was_asked() || form == Result::Form::flaky || form == Result::Form::unsteady)
    return false;
  return !answer.kind || !is_absence(*answer.kind) || answer.kind == sought;
}

bool has_fault(const Answer& answer, std::optional<Kind> sought) {
  return sought ? answer.kind == sought : answer.kind.has_value();
}

}  // namespace

bool is_same_outcome(const Answer& a, const Answer& b) {
  if (a.kind != b.kind) return false;
  return !a.kind || !a.result.is_answer() || same_answer(a.result, b.result) ||
         (a.result.is_compile_error && b.result.is_compile_error);
}

bool PinnedCase::is_masked(const Answer& answer) const {
  return is_reliable(answer, sought) && !answer.result.is_answer() &&
         answer.result.form != Result::Form::varying && !is_same_outcome(answer, at_old) &&
         !is_same_outcome(answer, at_new);
}

CommitSide PinnedCase::by_fault(const Answer& answer) const {
  if (!is_reliable(answer, sought)) return CommitSide::unknown;
  if (is_same_outcome(answer, at_new)) return CommitSide::new_end;
  if (is_same_outcome(answer, at_old) || is_masked(answer) || direction == ChangeDirection::changed)
    return CommitSide::old_end;
  return has_fault(answer, sought) == (direction == ChangeDirection::broken) ? CommitSide::new_end
                                                                             : CommitSide::old_end;
}

CommitSide PinnedCase::by_failure(const Answer& answer) const {
  return is_masked(answer) ? CommitSide::new_end : by_fault(answer);
}

CommitSide PinnedCase::by_new_output(const Answer& answer) const {
  if (!is_reliable(answer, sought)) return CommitSide::unknown;
  return is_same_outcome(answer, at_new) ? CommitSide::new_end : CommitSide::old_end;
}

CommitSide PinnedCase::by_old_output(const Answer& answer) const {
  if (!is_reliable(answer, sought)) return CommitSide::unknown;
  return is_same_outcome(answer, at_old) ? CommitSide::old_end : CommitSide::new_end;
}

std::optional<PinnedCase> make_pin(const Case& item, const Answer& at_old, const Answer& at_new,
                                   std::optional<Kind> sought) {
  const bool was_faulty = has_fault(at_old, sought);
  const bool is_faulty = has_fault(at_new, sought);
  if (!is_reliable(at_old, sought) || !is_reliable(at_new, sought) || (!was_faulty && !is_faulty) ||
      is_same_outcome(at_old, at_new)) {
    return std::nullopt;
  }
  const ChangeDirection direction = !was_faulty  ? ChangeDirection::broken
                                    : !is_faulty ? ChangeDirection::fixed
                                                 : ChangeDirection::changed;
  const Kind kind = (is_faulty ? at_new : at_old).kind.value_or(Kind::other);
  return PinnedCase{direction, at_old, at_new, sought, finding_id(*item.surface, item.type, kind)};
}

Places sample_of(const PinnedCases& pins, const Places& places) {
  std::map<std::pair<ChangeDirection, std::string>, Places> groups;
  for (const std::size_t place : places)
    groups[{pins.at(place).direction, pins.at(place).finding}].push_back(place);
  Places sample;
  for (const Places& group : groups | std::views::values) {
    const std::size_t stride = (group.size() - 1) / sampled_pins_a_finding + 1;
    sample.append_range(group | std::views::stride(static_cast<std::ptrdiff_t>(stride)));
  }
  std::ranges::sort(sample);
  return sample;
}

}  // namespace reprdiff
