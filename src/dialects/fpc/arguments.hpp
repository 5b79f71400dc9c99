#pragma once

#include <string>

#include "cases/case.hpp"
#include "dialects/fpc/float_to_str.hpp"
#include "dialects/fpc/integers.hpp"
#include "dialects/fpc/str.hpp"

// The arguments of the printing surfaces. Each check_* fits Surface::check for a case that has one
// of the manifest's forms, and the rest need a case that has passed it.

namespace reprdiff::fpc {

inline Real real_of(const Case& item) { return {item.type, item.bits}; }

inline Ordinal ordinal_of(const Case& item) { return {item.type, item.bits}; }

/// Widths, precisions and other counts must be of a size that can be printed.
std::string check_counts(const Case& item);

inline Field field_of(const Case& item) {
  Field field;
  if (!item.args.empty()) field.width = item.integer_arg(0);
  if (item.args.size() > 1) field.decimals = item.integer_arg(1);
  return field;
}

/// ["ffFixed", precision, digits].
std::string check_float_format(const Case& item);
FloatFormat float_format_of(const Case& item);

/// ["%.2f"].
std::string check_pattern(const Case& item);

/// ["0.00"].
std::string check_picture(const Case& item);

}  // namespace reprdiff::fpc
