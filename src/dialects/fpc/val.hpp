#pragma once

#include <optional>
#include <string_view>

#include "dialects/fpc/point.hpp"
#include "dialects/fpc/real.hpp"

// Reading. Val makes an Extended, not quite correctly rounded, and everything else narrows that.

namespace reprdiff::fpc {

constexpr bool is_control_or_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

/// What Val makes of a text.
struct Reading {
  Bits extended;
  int code = 0;  ///< 0, or the position of the fault, counted from 1
};

Reading val(std::string_view text);

/// The Extended that StrToFloat returns, or nothing where it raises EConvertError.
std::optional<Bits> str_to_float(std::string_view text, Point point = Point::dot);

/// Whether the text is [-]digits[.digits][e[+-]digits], in at most 255 characters.
bool is_literal(std::string_view text);

/// What `x := text` leaves in a variable of the type, or nothing where the compiler reports a range
/// error. The text must pass is_literal().
std::optional<Bits> literal(std::string_view text, Type type);

}  // namespace reprdiff::fpc
