#include "commands/bisect/pins.hpp"

namespace reprdiff {
namespace {

/// What a crash prints may hold an address or a line number, so only its form is compared.
bool is_same_outcome(const Answer& a, const Answer& b) {
  if (a.kind != b.kind) return false;
  return !a.kind || !a.result.is_answer() || same_answer(a.result, b.result);
}

bool is_reliable(const Answer& answer, std::optional<Kind> sought) {
  if (answer.result.form == Result::Form::untested || answer.kind == Kind::flaky) return false;
  return !answer.kind || !is_absence(*answer.kind) || answer.kind == sought;
}

bool has_fault(const Answer& answer, std::optional<Kind> sought) {
  return sought ? answer.kind == sought : answer.kind.has_value();
}

}  // namespace

Kind PinnedCase::kind() const {
  return (direction == Direction::fixed ? at_old : at_new).kind.value_or(Kind::other);
}

Side PinnedCase::match(const Answer& answer) const {
  return is_same_outcome(answer, at_old)   ? Side::old_end
         : is_same_outcome(answer, at_new) ? Side::new_end
                                           : Side::unknown;
}

Side PinnedCase::lean(const Answer& answer) const {
  if (!is_reliable(answer, sought)) return Side::unknown;
  if (const Side side = match(answer); side != Side::unknown) return side;
  if (direction == Direction::changed) return Side::old_end;
  const bool is_faulty = has_fault(answer, sought) || !answer.result.is_answer();
  return is_faulty == (direction == Direction::broke) ? Side::new_end : Side::old_end;
}

std::optional<PinnedCase> make_pin(const Answer& at_old, const Answer& at_new,
                                   std::optional<Kind> sought) {
  const bool was_faulty = has_fault(at_old, sought);
  const bool is_faulty = has_fault(at_new, sought);
  if (!is_reliable(at_old, sought) || !is_reliable(at_new, sought) || (!was_faulty && !is_faulty) ||
      is_same_outcome(at_old, at_new)) {
    return std::nullopt;
  }
  const Direction direction = !was_faulty  ? Direction::broke
                              : !is_faulty ? Direction::fixed
                                           : Direction::changed;
  return PinnedCase{direction, at_old, at_new, sought};
}

}  // namespace reprdiff
