#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/surface.hpp"

namespace reprdiff::python {

/// [[fill]align][sign][z][#][0][width][grouping][.[precision][grouping]][type]
struct FormatSpec {
  std::string_view fill = " ";  ///< one code point
  char align = 0;
  char sign = 0;
  bool drops_negative_zero = false;
  bool alternate = false;
  int width = 0;
  char grouping = 0;
  std::optional<int> precision;
  char fraction_grouping = 0;
  char type = 0;
};

inline constexpr std::string_view float_presentations = "eEfFgGn%";

/// Nothing if that version of CPython raises ValueError for the spec on a type that has these
/// presentation types.
std::optional<FormatSpec> parse_format_spec(std::string_view text, Version version,
                                            std::string_view types = float_presentations);

/// The separators of the type "n".
struct NumericLocale {
  char point = '.';
  char thousands = 0;
};

/// A number as format() pads it. `body` starts with `digits` digits, which get the spec's grouping.
/// `lead` is the sign and the prefix.
void write_number_field(std::string_view lead, std::string& body, std::size_t digits,
                        const FormatSpec& spec, Result& out);

/// The sign that the spec shows.
std::string_view sign_for(bool negative, const FormatSpec& spec);

}  // namespace reprdiff::python
