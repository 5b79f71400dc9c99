#pragma once

#include <string>
#include <vector>

#include "util/random.hpp"

// Texts for the functions that read integers. `base` is 0 or 2 to 36.

namespace reprdiff::c {

/// Each digit and the characters beside the digits, and both sides of the ends of each word. Some
/// overflow to a value that looks right, and some go on after they overflow.
std::vector<std::string> texts_in_base(int base);

/// The shared grammar, each kind of white space, and long runs of zeros and spaces.
std::vector<std::string> integer_shapes();

/// Both sides of each power of two and of ten, and numbers of hundreds of digits.
std::vector<std::string> decimal_boundaries();

/// Appends an integer of about `max_bits` bits, with any sign, prefix and letter case.
void append_integer_spelling(Random& random, int base, int max_bits, std::string& out);

/// One time in two, cuts the text short or puts a stray character in.
void damage_text(Random& random, std::string& text);

}  // namespace reprdiff::c
