#pragma once

#include <vector>

#include "cases/surface.hpp"

namespace reprdiff::mbasic {

/// "unscaled": short decimals about the limits of E and D notation. "ieee": values that an IEEE
/// double holds, so that they reach a clone that computes in those.
std::vector<Generator> value_generators();

/// "singles": constants of at most seven digits. "spellings": suffixes, spaces, radixes, wild
/// exponents, and for VAL text that is no number.
std::vector<Generator> text_generators(bool for_literal);

/// Fit Surface::draw_args and Surface::spell.
void draw_format(Random& random, Case& item);
void draw_operation(Random& random, Case& item);
void draw_expression(Random& random, Case& item);
void spell_constant(Case& item);

}  // namespace reprdiff::mbasic
