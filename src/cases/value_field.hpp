#pragma once

#include <string>
#include <string_view>

#include "cases/surface.hpp"

// Inputs and results as fields of a line, for filters and probes. By the surface's medium, a field
// is the bits in hex, a bigint as [-]HEX, bytes as pairs of hex digits, or the text itself.

namespace reprdiff {

void append_input_field(std::string& out, const Case& item);

/// Sets the input of a case that has its surface and type. Throws Error if the field is malformed.
void parse_input_field(std::string_view field, Case& item);

/// For an answer that has the surface's output medium; any other is written as its text.
void append_result_field(std::string& out, const Case& item, const Result& result);

/// Reads a result in the surface's output medium, which must not be text, and says whether it
/// could. Bits may have "TYPE:" or "0x" before them, and a detail after a blank. Without "TYPE:",
/// they have the first of the surface's result types that is as wide as they are.
bool parse_result_field(std::string_view field, const Case& item, Result& out);

/// The same for bits alone, and for a case that may have no surface.
bool parse_bits_field(std::string_view field, const Case& item, Result& out);

}  // namespace reprdiff
