#pragma once

#include "cases/surface.hpp"

// The cases that the built-in tables of the surfaces on reals get by rule: arguments in
// combination, ties that carry into a new digit, and inputs closest to a rounding boundary.

namespace reprdiff::fpc {

void add_field_cases(Surface& surface);  ///< for Write and Str
void add_float_to_str_cases(Surface& surface);
void add_float_format_cases(Surface& surface);  ///< for FloatToStrF
void add_pattern_cases(Surface& surface);       ///< for Format
void add_picture_cases(Surface& surface);       ///< for FormatFloat

/// For a surface that reads a real at run time. On a route with a decimal comma, texts get one too.
void add_real_text_cases(Surface& surface);
void add_real_literal_cases(Surface& surface);

/// Each text as the only argument.
std::vector<Args> as_arguments(const std::vector<std::string>& texts);

}  // namespace reprdiff::fpc
