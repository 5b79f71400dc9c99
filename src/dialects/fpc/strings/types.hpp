#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "cases/type.hpp"
#include "judge/strings/units.hpp"

namespace reprdiff::fpc::strings {

struct StringType {
  Type type;
  std::string_view element;  ///< what makes an element of an integer
  Unit unit;
  /// A UCS4String is a dynamic array: it starts at 0, and its last element is a terminator.
  bool is_array = false;

  int first_index() const { return is_array ? 0 : 1; }
};

inline constexpr std::array<StringType, 4> string_types = {{
    {Type::ansistring, "Chr", Unit::byte},
    {Type::utf8string, "Chr", Unit::byte},
    {Type::unicodestring, "WideChar", Unit::utf16},
    {Type::ucs4string, "UCS4Char", Unit::code_point, true},
}};

inline const StringType& string_type(Type type) {
  return *std::ranges::find(string_types, type, &StringType::type);
}

/// What a variable of the type holds for the text, if it counts in `unit`.
inline Units elements_of(std::string_view text, Type type, Unit unit) {
  Units elements = units_of(text, unit);
  if (string_type(type).is_array) elements += U'\0';
  return elements;
}

inline Units elements_of(std::string_view text, Type type) {
  return elements_of(text, type, string_type(type).unit);
}

}  // namespace reprdiff::fpc::strings
