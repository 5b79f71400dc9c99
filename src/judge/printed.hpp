#pragma once

#include <string>
#include <string_view>

#include "number/decimal.hpp"
#include "number/format.hpp"

namespace reprdiff {

/// A number as some dialect prints it, taken apart into value and layout.
struct Printed {
  bool is_number = false;
  Category category = Category::zero;
  Decimal value;  ///< only the sign, for an infinity or a NaN

  int last_place = 0;    ///< the power of ten of the last digit written, zeros included
  int last_bit = 0;      ///< for a hex float, the power of two of that digit
  int whole_digits = 0;  ///< digits written before the point
  int decimals = 0;      ///< and after it
  bool has_point = false;
  bool is_hex = false;
  std::string exponent;  ///< as written, with its letter

  bool is_special() const { return category == Category::infinity || category == Category::nan; }
  /// Significant digits, counting written zeros at the end.
  int written_digits() const { return value.point() - last_place; }
};

/// Reads a number in any common layout: padded, with a sign on either side, thousands separators,
/// a currency or percent sign, an E or D exponent, or as a hex float. Sets `out.is_number`.
void read_printed(std::string_view text, Printed& out);

/// Whether the texts differ only in that each has a point wherever the other has a comma.
bool swaps_point_and_comma(std::string_view a, std::string_view b);

}  // namespace reprdiff
