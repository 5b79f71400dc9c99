#pragma once

#include <string_view>

#include "cases/surface.hpp"

// How CPython turns text into a float. Each function sets `out` to bits or to an error.

namespace reprdiff::python {

/// float(text), with the digits of that version of Unicode. The text must be UTF-8.
void read_float(std::string_view text, Version unicode, Result& out);

/// float.fromhex(text).
void read_hex(std::string_view text, Result& out);

/// Whether the text is a number token after an optional sign, well-formed or not, and no integer.
/// Nothing else can stand in source code as a literal.
bool is_literal_token(std::string_view text);

/// The value of such a token in source code.
void read_literal(std::string_view text, Result& out);

}  // namespace reprdiff::python
