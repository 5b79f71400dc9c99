#pragma once

#include "judge/rules.hpp"

namespace reprdiff::ieee {

Rules shortest_rules();
Rules fixed_rules();
Rules scientific_rules();
Rules parse_rules();

}  // namespace reprdiff::ieee
