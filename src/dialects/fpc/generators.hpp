#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"

// Inputs and arguments aimed at the way FPC rounds and reads.

namespace reprdiff::fpc {

/// "near-halves", whose digits end in about 49+[89][0-9], and "digit-ties", which lie exactly
/// between two results of the first rounding.
std::vector<Generator> printing_generators();

/// These fit Surface::draw_args. Half of the time they cut the value where its rounding is close.
void draw_field(Random& random, Case& item);
void draw_float_format(Random& random, Case& item);
void draw_pattern(Random& random, Case& item);
void draw_picture(Random& random, Case& item);

/// These fit Surface::spell. Digits are dropped from a number that is too long for FPC.
void spell_for_val(Case& item);
void spell_literal(Case& item);

/// May cut a text that is not empty at either end, put spaces before it, or insert one of `strays`.
void damage_text(Random& random, std::string& text, std::string_view strays);

/// "spellings": odd ways to write a number, for Val also invalid ones.
Generator val_spellings();
Generator literal_spellings();

}  // namespace reprdiff::fpc
