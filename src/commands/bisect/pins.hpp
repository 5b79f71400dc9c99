#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "commands/bisect/trial.hpp"

namespace reprdiff {

/// Which end of the history an answer is like. It is unknown if the case was not really tested.
enum class CommitSide : unsigned char { old_end, new_end, unknown };

/// What a crash or a compiler prints may hold an address or a line number, so it is not compared.
bool is_same_outcome(const Answer& a, const Answer& b);

/// A case whose output differs between the ends.
struct PinnedCase {
  ChangeDirection direction = ChangeDirection::broken;
  Answer at_old;
  Answer at_new;
  /// If set, only this kind is the fault, and a divergence of another kind counts as its absence.
  std::optional<Kind> sought;
  std::string finding;  ///< its id at the faulty end

  /// Whether the answer is a crash or a hang that neither end has. That hides the commit's side.
  bool is_masked(const Answer& answer) const;

  /// By whether the answer shows the fault. A masked one counts as old.
  CommitSide by_fault(const Answer& answer) const;
  /// The same, but a masked one counts as new.
  CommitSide by_failure(const Answer& answer) const;
  /// These two count a third output as old, and as new.
  CommitSide by_new_output(const Answer& answer) const;
  CommitSide by_old_output(const Answer& answer) const;
};

/// By place.
using PinnedCases = std::map<std::size_t, PinnedCase>;

/// The pin for a case with these answers, if the two are reliable and differ, and one diverges (by
/// the kind `sought`, if that is set).
std::optional<PinnedCase> make_pin(const Case& item, const Answer& at_old, const Answer& at_new,
                                   std::optional<Kind> sought);

/// A few of the places for each finding and direction, spread evenly.
Places sample_of(const PinnedCases& pins, const Places& places);

}  // namespace reprdiff
