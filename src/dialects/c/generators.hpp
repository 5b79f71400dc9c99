#pragma once

#include <string>
#include <vector>

#include "cases/surface.hpp"

namespace reprdiff::c {

/// Fits Surface::draw_args: a format, often with the precision at which the value is nearest a tie.
void draw_format(Random& random, Case& item);

/// Appends a decimal, a hex float, an infinity or a NaN, with any sign and leading space.
void append_any_numeral(Random& random, const Format& format, std::string& out);

/// Texts for strtod, well formed or not.
std::vector<Generator> strtod_generators();

/// Floating constants, all well formed.
std::vector<Generator> literal_generators();

}  // namespace reprdiff::c
