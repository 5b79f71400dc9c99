#pragma once

#include <cstddef>
#include <string_view>

#include "cases/surface.hpp"

// What MBASIC answers on each surface. All but the last two fit Reference.

namespace reprdiff::mbasic {

/// A literal stands twice on a program line of at most 255 characters.
inline constexpr std::size_t max_text_length = 100;
/// Keeps an answer inside the 80 columns at which MBASIC wraps its output.
inline constexpr std::size_t max_format_length = 44;

/// The error of a literal that stops the program from loading.
inline constexpr std::string_view refused_literal = "Bad constant";
/// The error of a line after which INPUT asks again.
inline constexpr std::string_view refused_input = "Redo from start";

void model_print(const Case& item, Version version, Result& out);
void model_str(const Case& item, Version version, Result& out);
void model_write(const Case& item, Version version, Result& out);
void model_using(const Case& item, Version version, Result& out);
void model_expression(const Case& item, Version version, Result& out);
void model_arith(const Case& item, Version version, Result& out);
void model_val(const Case& item, Version version, Result& out);
void model_literal(const Case& item, Version version, Result& out);
void model_read(const Case& item, Version version, Result& out);
void model_input(const Case& item, Version version, Result& out);

/// A PRINT or WRITE statement at the start of a line, without the line end that closes it. Its
/// items are strings of one letter and variables, which all hold the case's value.
void model_statement(std::string_view statement, const Case& item, Result& out);

/// Whether the surface's reference says that the case ends the program with an error.
bool stops_the_program(const Case& item);

}  // namespace reprdiff::mbasic
