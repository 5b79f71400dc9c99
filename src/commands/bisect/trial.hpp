#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "answer/provenance.hpp"
#include "cases/case.hpp"
#include "judge/kind.hpp"
#include "report/bisection.hpp"

namespace reprdiff {

/// Places of cases in the table of a bisect, ascending.
using Places = std::vector<std::size_t>;

/// What a subject made of one case.
struct Answer {
  Result result;
  std::optional<Kind> kind;   ///< of the divergence, if there is one
  bool is_confirmed = false;  ///< it was asked many times
};

/// One commit, built and asked.
struct Trial {
  TrialRecord record;
  /// By place. There are none if the build failed or the subject did not start.
  std::map<std::size_t, Answer> answers;
  Provenance provenance;
};

}  // namespace reprdiff
