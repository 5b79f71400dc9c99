#pragma once

#include <vector>

#include "cases/surface.hpp"

// The cases of the surfaces on integers: by rule for the built-in tables, and drawn for sweeps.

namespace reprdiff::fpc {

/// Each list of arguments on the ends of the type and a few small values, and the usual arguments
/// on both sides of every power of two and of ten that the type holds.
void add_integer_cases(Surface& surface, std::vector<Args> (*make_arguments)() = nullptr);

/// Integers in each base and spelling, in and out of range, and texts that leave the grammar.
void add_integer_text_cases(Surface& surface);
void add_integer_literal_cases(Surface& surface);

/// Reals at and around integers and halves.
void add_rounding_cases(Surface& surface);

/// Integers at and around the midpoints of the surface's result type.
void add_integer_to_real_cases(Surface& surface);

/// Format strings in which all parts of %d, %u and %x meet.
std::vector<Args> integer_patterns();

/// These fit Surface::draw_args.
void draw_integer_field(Random& random, Case& item);
void draw_hex_digits(Random& random, Case& item);
void draw_radix(Random& random, Case& item);
void draw_integer_pattern(Random& random, Case& item);

}  // namespace reprdiff::fpc
