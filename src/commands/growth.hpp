#pragma once

#include "compare/answerers.hpp"
#include "report/report.hpp"

// `check --growth`: times the index loops of the selected dialects.

namespace reprdiff {

bool has_index_loop(const Selection& selection);

/// Times each selected index loop over ASCII and over non-ASCII text, for the report's last
/// subject. Each gets a note, and quadratic growth is a finding too. A loop that cannot be timed
/// leaves the report without a pass. Nothing else should be running.
void add_growth(const Answerers& subject, const Selection& selection, Report& report);

}  // namespace reprdiff
