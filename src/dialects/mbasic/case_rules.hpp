#pragma once

#include <vector>

#include "cases/surface.hpp"

// The cases of the built-in tables that are made by rule.

namespace reprdiff::mbasic {

std::vector<CaseRule> using_case_rules();
std::vector<CaseRule> expression_case_rules();

/// Whole numbers of each length, whose digits no BASIC gets wrong.
std::vector<CaseRule> items_case_rules();

/// Texts that walk the grammar, of which at most `most_refused` are errors.
std::vector<CaseRule> text_case_rules(int most_refused);

}  // namespace reprdiff::mbasic
