#pragma once

#include <string>

namespace reprdiff::fpc {

/// SysUtils' DecimalSeparator. Its ThousandSeparator is the other of the two.
enum class Point { dot, comma };

/// These exchange dots and commas if the point is a comma, so they also undo themselves.
constexpr char with_point(char c, Point point) {
  if (point == Point::dot) return c;
  return c == '.' ? ',' : c == ',' ? '.' : c;
}

inline std::string with_point(std::string text, Point point) {
  if (point == Point::dot) return text;
  for (char& c : text) c = with_point(c, point);
  return text;
}

}  // namespace reprdiff::fpc
