#pragma once

#include <vector>

#include "dialects/dialect.hpp"
#include "dialects/mbasic/routine.hpp"

namespace reprdiff::mbasic {

/// Programs that show a case, for Conversion::repros: one with plain constants if MBASIC reads them
/// as the case's values, then one that builds the values from small integers.
std::vector<Repro> repros(const Routine& routine, const Case& item, const Result& expected);

}  // namespace reprdiff::mbasic
