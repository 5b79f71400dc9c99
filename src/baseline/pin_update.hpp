#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "baseline/baseline.hpp"

namespace reprdiff {

/// A pinned divergence in words.
struct PinExample {
  std::size_t rank = 0;  ///< the simplest of a surface and type has the lowest
  std::string text;
};

/// What one run changes in one subject's pins. It names each change, so that it can also be applied
/// to a baseline that others have changed since the run began.
struct PinUpdate {
  std::string subject;
  std::vector<std::string> tables;  ///< of the added pins
  std::map<PinTarget, std::set<Pin>> removed;
  std::map<PinTarget, std::map<Pin, Kind>> added;
  std::map<PinTarget, std::map<Pin, PinExample>> examples;  ///< for each pin that the run met
};

struct PinChanges {
  std::map<Kind, std::uint64_t> added;
  std::uint64_t removed = 0;
};

/// Applies the updates, and sorts all pins into entries anew, so that a pin which several subjects
/// share stands once. Reasons stay, and a new pin takes that of its finding.
PinChanges apply_updates(Baseline& baseline, std::span<const PinUpdate> updates);

}  // namespace reprdiff
