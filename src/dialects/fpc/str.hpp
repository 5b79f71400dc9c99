#pragma once

#include <string>

#include "dialects/fpc/real.hpp"

// Str and Write, on which all of SysUtils is built.

namespace reprdiff::fpc {

/// Str builds its text in a ShortString.
inline constexpr int short_string_size = 255;

/// The parts of x:width:decimals. Negative decimals ask for the exponent form.
struct Field {
  static constexpr int no_width = -32767;
  int width = no_width;
  int decimals = -1;
};

/// The width at which the exponent form of a type has `digits` digits, as far as it can.
constexpr int width_for_digits(Type type, int digits) {
  return digits + profile_of(type).exponent_digits + 4;
}

/// Puts spaces in front of a text that is shorter than the width.
void pad_left(std::string& text, int width);

/// Replaces `out` with what Str(value:width:decimals, out) gives.
void str(std::string& out, const Real& value, Field field);

/// The same for Write, which pads further than a ShortString holds.
void write(std::string& out, const Real& value, Field field);

}  // namespace reprdiff::fpc
