#pragma once

#include <string>

#include "cases/surface.hpp"
#include "number/decimal.hpp"

// Number::toString and the three methods that take a number of digits, by ECMA-262.

namespace reprdiff::js {

/// The most digits that the methods take.
inline constexpr int max_digits = 100;

/// From here on, toFixed is toString.
inline constexpr double to_fixed_limit = 1e21;

void model_to_string(const Case& item, Version version, Result& out);
void model_to_fixed(const Case& item, Version version, Result& out);
void model_to_precision(const Case& item, Version version, Result& out);
void model_to_exponential(const Case& item, Version version, Result& out);

/// Number::toString's layout of digits, sign included.
void append_plain(std::string& out, const Decimal& digits);

/// toExponential's layout of rounded digits, sign included.
void append_exponential(std::string& out, const Decimal& digits, int decimals = 0);

}  // namespace reprdiff::js
