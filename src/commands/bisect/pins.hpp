#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/bisect/bench.hpp"

namespace reprdiff {

/// Which end of the history an answer is like.
enum class Side { old_end, new_end, unknown };

/// A case whose output differs between the ends.
struct PinnedCase {
  Direction direction = Direction::broke;
  Answer at_old;
  Answer at_new;
  /// If set, only this kind is the fault, and a divergence of another kind counts as its absence.
  std::optional<Kind> sought;

  /// The kind at the faulty end.
  Kind kind() const;

  /// The end whose very output this is; unknown for a third output.
  Side match(const Answer& answer) const;

  /// The end that the answer sides with, by whether it shows the fault. A crash or a hang is a
  /// fault unless that is what the sound end does. Unknown if the case was not really tested.
  Side lean(const Answer& answer) const;
};

/// The pin for a case with these answers, if the two are reliable and differ, and one diverges (by
/// the kind `sought`, if that is set).
std::optional<PinnedCase> make_pin(const Answer& at_old, const Answer& at_new,
                                   std::optional<Kind> sought);

}  // namespace reprdiff
