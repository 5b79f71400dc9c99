#include <algorithm>
#include <cmath>

#include "dialects/python/format_spec.hpp"
#include "dialects/python/printing.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

/// Without a type it is like repr, or with a precision like g, but fixed notation keeps a decimal,
/// and that takes one of the places.
void append_untyped(std::string& text, double value, const FormatSpec& spec) {
  thread_local Decimal digits;
  const int count = std::max(spec.precision.value_or(17), 1);
  if (spec.precision) {
    significant_digits(formats::f64, bits_of(value), count, digits);
  } else {
    shortest_digits(formats::f64, bits_of(value), digits);
  }
  const int exponent = digits.scientific_exponent();
  const int shown = spec.alternate && spec.precision ? count : 1;
  if (exponent < -4 || exponent >= count - 1)
    return append_scientific(text, digits, shown - 1, spec.alternate);
  append_fixed(text, digits, std::max(shown - 1 - exponent, shown == 1 ? 1 : 0));
}

void append_magnitude(std::string& text, double value, const FormatSpec& spec) {
  if (spec.type == 0 && std::isfinite(value)) return append_untyped(text, value, spec);
  const char conversion = spec.type == '%'                     ? 'f'
                          : spec.type == 0 || spec.type == 'n' ? 'g'
                                                               : spec.type;
  append_printf_magnitude(text, formats::f64, bits_of(spec.type == '%' ? value * 100 : value),
                          conversion, spec.precision.value_or(6), spec.alternate);
  if (spec.type == '%') text += '%';
}

std::size_t end_of_digits(const std::string& text, std::size_t from) {
  return std::min(text.find_first_not_of("0123456789", from), text.size());
}

void group_fraction(std::string& text, char separator) {
  const std::size_t point = text.find('.');
  if (point == std::string::npos) return;
  for (std::size_t at = point + 4, end = end_of_digits(text, point + 1); at < end; at += 4, ++end) {
    text.insert(at, 1, separator);
  }
}

}  // namespace

void print_formatted(double value, FormatSpec spec, NumericLocale locale, Result& out) {
  thread_local std::string body;
  body.clear();
  append_magnitude(body, value, spec);
  const std::size_t first_nonzero = body.find_first_not_of("0.");
  const bool shows_zero =
      first_nonzero == std::string::npos || std::string_view("eE%").contains(body[first_nonzero]);
  const bool negative =
      std::signbit(value) && !std::isnan(value) && !(shows_zero && spec.drops_negative_zero);
  if (spec.fraction_grouping != 0) group_fraction(body, spec.fraction_grouping);
  if (spec.type == 'n') {
    std::ranges::replace(body, '.', locale.point);
    spec.grouping = locale.thousands;
  }
  write_number_field(sign_for(negative, spec), body, end_of_digits(body, 0), spec, out);
}

void print_formatted(double value, std::string_view spec, Version version, Result& out,
                     NumericLocale locale) {
  const std::optional<FormatSpec> parsed = parse_format_spec(spec, version);
  return parsed ? print_formatted(value, *parsed, locale, out) : out.set_error("ValueError");
}

}  // namespace reprdiff::python
