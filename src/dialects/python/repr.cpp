#include <cmath>

#include "dialects/python/printing.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/shortest_double.hpp"

namespace reprdiff::python {

void print_repr(double value, Result& out) {
  if (std::isfinite(value)) return assign_shortest(out.start_text(), value, {-4, 15, true, true});
  out.start_text() = std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
}

void print_hex(double value, Result& out) {
  if (!std::isfinite(value)) return print_repr(value, out);
  std::string& text = out.start_text();
  const Unpacked fields = unpack(formats::f64, bits_of(value));
  if (fields.negative) text += '-';
  if (fields.category == Category::zero) {
    text += "0x0.0p+0";
    return;
  }
  const auto significand = static_cast<std::uint64_t>(fields.significand);
  text += significand >> 52 != 0 ? "0x1." : "0x0.";
  for (int shift = 48; shift >= 0; shift -= 4)
    text += "0123456789abcdef"[significand >> shift & 15];
  append_exponent(text, fields.exponent + 52, {'p', 1});
}

void print_rounded(double value, std::optional<int> decimals, Result& out) {
  if (!std::isfinite(value)) {
    return decimals ? print_repr(value, out)
                    : out.set_error(std::isnan(value) ? "ValueError" : "OverflowError");
  }
  // No double has a digit that matters outside these places.
  if (decimals > 323) return print_repr(value, out);
  if (decimals && *decimals < -308) return print_repr(std::copysign(0.0, value), out);
  thread_local Decimal digits;
  fixed_digits(formats::f64, bits_of(value), decimals.value_or(0), digits);
  if (!decimals) {
    out.start_text() = digits.negative && !digits.is_zero() ? "-" : "";
    return append_fixed(out.text, digits);
  }
  const double rounded = as_double(nearest(formats::f64, digits));
  return std::isinf(rounded) ? out.set_error("OverflowError") : print_repr(rounded, out);
}

}  // namespace reprdiff::python
