#pragma once

#include <optional>
#include <string_view>

#include "cases/surface.hpp"
#include "number/integer.hpp"

// How CPython turns text into an integer.

namespace reprdiff::python {

/// int(text, base), with the digits of that version of Unicode. Nothing for a ValueError.
std::optional<Integer> read_integer(std::string_view text, int base, Version unicode);

/// Whether the text is an optional minus and one word that can only be meant as an integer,
/// well-formed or not. A well-formed one has the value read_integer(text, 0).
bool is_integer_token(std::string_view text);

}  // namespace reprdiff::python
