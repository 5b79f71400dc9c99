#pragma once

#include "cases/surface.hpp"
#include "dialects/c/numeral.hpp"

// glibc's strtof, strtod and strtold. reading_status.hpp says what stands beside the bits.

namespace reprdiff::c {

Bits strtod_value(const Format& format, const Numeral& numeral, Version glibc);

void model_strtod(const Case& item, Version glibc, Result& out);

}  // namespace reprdiff::c
