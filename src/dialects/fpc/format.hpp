#pragma once

#include <string>
#include <string_view>

#include "cases/surface.hpp"

// SysUtils' Format, given one number.

namespace reprdiff::fpc {

/// Format(pattern, [x]) of a real or an integer. It raises EConvertError for an unfinished
/// specifier, one that wants another type, or one that wants another argument.
void format_reference(const Case& item, Version version, Result& out);

/// The base in which a format string prints an integer, or 1 if it prints more than that.
int base_of_pattern(std::string_view pattern);

struct Demands {
  int largest_count = 0;  ///< of all indexes, widths and precisions; saturates as consume_count()
  /// Whether the pattern means the same with more arguments around the value: it is well formed,
  /// has no index, and asks for one argument at most.
  bool one_argument = true;
};

Demands demands_of(std::string_view pattern);

}  // namespace reprdiff::fpc
