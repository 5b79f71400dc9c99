#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"

// What CPython makes of a character. That follows the Unicode version that it was built with.

namespace reprdiff::python {

/// The Unicode version of a CPython version. Without an oracle it is that of 3.14.
Version unicode_of(Version cpython);

bool is_space(char32_t character);
bool is_printable(char32_t character, Version unicode);

/// int() and float() take any space or decimal digit for its twin in ASCII. Any other character
/// past ASCII becomes "?".
void assign_ascii_twins(std::string& out, std::string_view text, Version unicode);

/// For tables: `plain` with each sort of space on either side, and with the digits of each script
/// in place of its 7.
std::vector<std::string> with_other_spaces_and_digits(std::string_view plain);

/// "\xe9", "\u20ac" or "\U0001f600".
void append_hex_escape(std::string& out, char32_t character);

}  // namespace reprdiff::python
