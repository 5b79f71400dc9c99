#pragma once

#include <string_view>

#include "judge/demands.hpp"
#include "number/decimal.hpp"
#include "number/format.hpp"

// The ways in which a converter may write a value.

namespace reprdiff::ieee {

struct Spelt {
  Category category = Category::zero;
  Decimal value;  ///< only the sign, for an infinity or a NaN
};

/// Reads a decimal number, or an infinity or a NaN in any usual spelling, with or without blanks
/// around it. Returns false if the text is none of these.
bool read_spelling(std::string_view text, Spelt& out);

/// Whether the text of a finite number is in the grammar.
bool fits_grammar(std::string_view text, Grammar grammar);

}  // namespace reprdiff::ieee
