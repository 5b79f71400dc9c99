#pragma once

#include "number/decimal.hpp"
#include "number/format.hpp"

namespace reprdiff::llvm {

inline constexpr int printed_digits = 6;

/// The digits that LLVM's printer tries for a finite value. They are not correctly rounded: a first
/// step cuts the exact digits to about 20 bits, and may cut off the digit that decides the
/// rounding. The double 0.7 gives 6.99999e-1. An infinity or a NaN gets no digits.
void llvm_six_digits(const Format& format, Bits bits, Decimal& out);

}  // namespace reprdiff::llvm
