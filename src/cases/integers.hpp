#pragma once

#include <vector>

#include "cases/surface.hpp"
#include "number/integer.hpp"

// Integers for any dialect's tables and sweeps, each list made by a rule, most telling first.

namespace reprdiff {

/// Zero, a few small values, and the ends of each machine word with their neighbours, in both
/// signs. There are few enough to cross with arguments and routes.
std::vector<Integer> word_edge_integers();

/// Those, and then both sides of every power of two up to 2^130 and of every power of ten below
/// that, in both signs.
std::vector<Integer> boundary_integers();

/// Both sides of the powers of `base` up to 2^130, and a number that has each of its digits.
std::vector<Integer> integers_in_base(int base);

/// Numbers of 40 to 1,000 digits: powers, runs of nines, and runs of zeros inside.
std::vector<Integer> long_integers();

/// Halfway points between two values of a float format, and their neighbours, at each length up to
/// 2^130 and some beyond; then its largest value and the integers around its overflow.
std::vector<Integer> integers_hard_for(const Format& target);

/// For conversions to an integer: halves and their neighbours, the floats around each power of two
/// up to 2^130 and between two of them, the largest and the smallest, and the specials.
std::vector<Bits> floats_near_integers(const Format& format);

/// An integer of at most `max_bits` bits and either sign, out of all the families below.
Integer draw_integer(Random& random, int max_bits);

/// The families "small", "powers", "nines", "bit-runs", "float-ties" and "uniform" for a surface
/// whose input is an integer type. They wrap what does not fit the type.
std::vector<Generator> integer_generators();

/// Integers that are easier to read than `value`, easiest first, for shrinking.
std::vector<Integer> simpler_integers(const Integer& value);

}  // namespace reprdiff
