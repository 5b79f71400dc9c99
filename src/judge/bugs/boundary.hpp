#pragma once

#include <optional>
#include <vector>

#include "cases/condition.hpp"

namespace reprdiff {

/// Where a fault starts along one number, as far as the cases so far show.
struct FaultBoundary {
  CaseField field = CaseField::abs;
  bool is_lower = true;                ///< the fault lies above
  FieldNumber inside;                  ///< the outermost value that fails
  std::optional<FieldNumber> outside;  ///< the nearest beyond it that passes

  /// Whether values between the two could tell more.
  bool is_open() const;
  /// Copies of a failing case with round values between the two, and those next to them. Each
  /// comes with its value, from the inside out.
  std::vector<std::pair<FieldNumber, Case>> probes(const Case& failing) const;
  /// The comparison with the roundest number that divides the two.
  Condition comparison() const;
  /// The comparison with `inside` itself.
  Condition tight_comparison() const;
  /// The same at the next power of ten outwards, for a fault that only some cases show.
  Condition loose_comparison() const;
};

}  // namespace reprdiff
