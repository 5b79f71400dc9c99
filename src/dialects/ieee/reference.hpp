#pragma once

#include <string>

#include "cases/surface.hpp"

// Each reference writes one of the spellings of the right value, which fits every grammar.

namespace reprdiff::ieee {

void model_shortest(const Case& item, Version, Result& out);
void model_fixed(const Case& item, Version, Result& out);
void model_scientific(const Case& item, Version, Result& out);
void model_parse(const Case& item, Version, Result& out);

/// The same answers from MPFR, for a case of any of the four surfaces.
void answer_by_mpfr(const Case& item, Version, Result& out);

/// "MPFR 4.2.0".
std::string describe_mpfr();

}  // namespace reprdiff::ieee
