#pragma once

#include <string>
#include <string_view>

#include "dialects/fpc/point.hpp"
#include "dialects/fpc/real.hpp"

// FormatFloat and its pictures, such as '#,##0.00;(#,##0.00);"nil"'.

namespace reprdiff::fpc {

/// For positive values, negative values and zero. With more, FPC reads past the end of an array.
inline constexpr int max_sections = 3;

int count_sections(std::string_view picture);

/// Replaces `out` with FormatFloat(picture, value), for a picture of at most max_sections.
void format_float(std::string& out, std::string_view picture, Real value, Point point = Point::dot);

}  // namespace reprdiff::fpc
