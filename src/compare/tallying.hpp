#pragma once

#include <span>
#include <vector>

#include "compare/answerers.hpp"
#include "compare/policy.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

Tally empty_tally(const Surface& surface, Type type);
std::vector<Tally> empty_tallies(const Selection& selection);

/// The one for the case's surface and type, which must be there.
Tally& tally_for(std::span<Tally> tallies, const Surface& surface, Type type);

/// Judges differences of the tally's surface and type, and counts them. It may put questions about
/// them to the subject's own parser, but not after an interruption.
void tally_differences(const Answerers& subject, const Policy& policy,
                       std::span<const Divergence> differences, Tally& tally);

}  // namespace reprdiff
