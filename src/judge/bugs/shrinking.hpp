#pragma once

#include <optional>

#include "judge/bugs/round.hpp"

namespace reprdiff {

/// One bug's way from its simplest case to simpler ones that fail alike.
class Shrinking {
 public:
  /// It must not move while a round holds its questions.
  explicit Shrinking(const FailedCase& start);

  /// Tries the next step, among the cases that fit `when`.
  void ask(Round& round, const Condition& when);
  const std::optional<Divergence>& simpler() const { return simpler_; }

 private:
  bool fails_alike(const Divergence& observed) const;

  const FailedCase& start_;
  std::optional<Divergence> simpler_;
  bool is_over_ = false;
};

}  // namespace reprdiff
