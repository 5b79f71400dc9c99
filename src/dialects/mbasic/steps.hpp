#pragma once

#include <string>
#include <string_view>

#include "dialects/mbasic/arithmetic.hpp"
#include "util/steps.hpp"

// The steps that `explain` shows of MBASIC's arithmetic.

namespace reprdiff::mbasic {

/// "333333.344 (single 9322C2AB)": enough digits to tell the value from its neighbours.
std::string format_real(Real value);

/// Notes that `operation` gave the value, and returns the value.
inline Real noted(std::string_view label, std::string_view operation, Real value) {
  note_step(label, [&] { return std::string(operation) + " gives " + format_real(value); });
  return value;
}

}  // namespace reprdiff::mbasic
