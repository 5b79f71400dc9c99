#pragma once

#include <climits>
#include <functional>
#include <string>
#include <vector>

#include "cases/surface.hpp"

// Rules for Surface::case_rules that suit every dialect. The functions that they are given are
// called only when a table is read.

namespace reprdiff {

/// Each text, with the surface's first `table_args` if it has any. Of the texts that the reference
/// refuses it keeps `most_refused`, evenly spread, since each may cost a build or a run of its own.
CaseRule text_rule(std::function<std::vector<std::string>()> make_texts,
                   int most_refused = INT_MAX);

/// Those of hard_texts() that the surface accepts.
CaseRule hard_text_rule();

/// Each list of arguments on each of argument_values(). For a surface that takes bits.
CaseRule argument_rule(std::function<std::vector<Args>(Type)> make_args);

/// For each precision up to the type's most digits, its carrying_ties() with each list of arguments
/// that `make_args` gives for it, such as ["%.2f"] and ["%.2e"]. Integer types get no cases.
CaseRule carrying_tie_rule(std::function<std::vector<Args>(int precision)> make_args);

}  // namespace reprdiff
