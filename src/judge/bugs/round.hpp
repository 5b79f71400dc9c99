#pragma once

#include <vector>

#include "judge/bugs/study.hpp"

namespace reprdiff {

/// Questions that many bugs put to the subject together, since each round may cost a compile.
class Round {
 public:
  using Listener = std::function<void(std::span<const Divergence>)>;

  /// `listener` gets the answers to these cases, unless there are none.
  void add(std::vector<Case> cases, Listener listener);
  /// Asks all, and says whether there was anything to ask.
  bool ask(const Study& study);

 private:
  std::vector<Case> cases_;
  std::vector<std::pair<std::size_t, Listener>> listeners_;  ///< each with its count of cases
};

}  // namespace reprdiff
