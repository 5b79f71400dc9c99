#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cases/surface.hpp"
#include "judge/evidence.hpp"

namespace reprdiff {

/// A Cause as the judge tries it. Some come in families that differ only by a number.
struct Hypothesis {
  std::string pattern;  ///< the text, with {} for `number`
  int number = 0;
  std::function<bool(const Evidence&)> predicts;
  bool holds_everywhere = false;
  const Cause* cause = nullptr;  ///< if it is one of the dialect's own
  /// Optional: whether an output rules the fault out, even one that is wrong for another reason.
  std::function<bool(const Decimal& printed)> is_ruled_out_by;

  /// What a fault of this sort can do to an answer.
  enum class Effect : unsigned char { anything, digits_and_their_count, digits };
  Effect effect = Effect::anything;
  /// Whether it rounds in several steps. Zero, infinity and a correctly rounded answer may fit
  /// it, but are no sign of it.
  bool is_roundabout = false;

  std::string text() const;
  bool can_give(Kind kind) const;
};

/// The dialect's causes and then the common ones that fit the surface, simplest first.
std::vector<const Hypothesis*> hypotheses_for(const Surface& surface, const Rules& rules);

/// The first of the hypotheses that survive. If others of its family do too, gives their range.
std::string name_cause(std::span<const Hypothesis* const> survivors);

}  // namespace reprdiff
