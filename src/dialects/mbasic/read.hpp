#pragma once

#include <string_view>

#include "dialects/mbasic/arithmetic.hpp"

// MBASIC's one routine for reading numbers, which serves both VAL and the program's own text.

namespace reprdiff::mbasic {

struct Reading {
  Real value;              ///< an integer is given as a single; the warning is of any step
  std::string_view error;  ///< if not empty, the error that stops the program
  std::string_view rest;   ///< the text after the number
};

/// VAL(text), which works in double from the first digit.
Reading read_val(std::string_view text);

/// A constant in a program, with a sign in front if any. It is a single until it has too many
/// digits, a D or a #.
Reading read_literal(std::string_view text);

/// An item of DATA or a line of INPUT, for a variable of the type.
Reading read_item(std::string_view text, Type type);

}  // namespace reprdiff::mbasic
