#pragma once

#include <span>
#include <string_view>

#include "cases/surface.hpp"

// The general category of each code point, in any version of Unicode from 13.0. It comes from
// tables/unicode.txt, so neither cases nor references change with the machine's libraries.

namespace reprdiff {

/// Consecutive code points of one category that were assigned together.
struct CharacterRun {
  char32_t first;
  char32_t last;
  std::string_view category;  ///< "Lu", "Nd", "Cn"
  Version since;              ///< {0, 0} for 13.0 and earlier
};

/// Every code point, in order.
std::span<const CharacterRun> character_runs();

/// "Cn" if the code point is unassigned in that version of Unicode. It must be at most U+10FFFF.
std::string_view general_category(char32_t code_point, Version unicode = {});

/// The value of a character of the category Nd in that version, or -1 for any other.
int decimal_digit_value(char32_t code_point, Version unicode = {});

}  // namespace reprdiff
