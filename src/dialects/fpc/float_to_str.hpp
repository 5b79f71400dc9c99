#pragma once

#include <array>
#include <string>
#include <string_view>

#include "dialects/fpc/point.hpp"
#include "dialects/fpc/real.hpp"

// FloatToStrF and FloatToStr, with the format settings of a program that does not use clocale.

namespace reprdiff::fpc {

/// TFloatFormat, in the order of float_format_names.
enum class FloatFormat { general, exponent, fixed, number, currency };

inline constexpr std::array<std::string_view, 5> float_format_names = {
    "ffGeneral", "ffExponent", "ffFixed", "ffNumber", "ffCurrency"};

/// Replaces `out` with FloatToStrF(value, format, precision, digits). Either number may be -1 for
/// its default.
void float_to_str_f(std::string& out, Real value, FloatFormat format, int precision, int digits,
                    Point point = Point::dot);

/// Replaces `out` with FloatToStr(value).
inline void float_to_str(std::string& out, Real value, Point point = Point::dot) {
  float_to_str_f(out, value, FloatFormat::general, 15, 0, point);
}

}  // namespace reprdiff::fpc
