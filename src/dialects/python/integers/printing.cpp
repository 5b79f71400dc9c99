#include "dialects/python/printing.hpp"

#include <cmath>

#include "judge/strings/units.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {

bool has_too_many_digits(const Integer& value) {
  static const Integer least = power(10, max_integer_digits);
  return mpz_cmpabs(value.get_mpz_t(), least.get_mpz_t()) >= 0;
}

std::optional<double> float_of(const Integer& value) {
  const double real = as_double(nearest(formats::f64, Rational(value)));
  return std::isinf(real) ? std::nullopt : std::optional(real);
}

int base_of_letter(char letter) {
  return letter == 'x' || letter == 'X' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
}

std::string_view prefix_of_letter(char letter) {
  switch (letter) {
    case 'x': return "0x";
    case 'X': return "0X";
    case 'o': return "0o";
    case 'b': return "0b";
    default: return "";
  }
}

void print_formatted(const Integer& value, std::string_view spec_text, Version version, Result& out,
                     NumericLocale locale) {
  std::optional<FormatSpec> spec = parse_format_spec(spec_text, version, "bcdoxXeEfFgGn%");
  if (!spec) return out.set_error("ValueError");
  if (spec->type != 'n' && float_presentations.contains(spec->type)) {
    const std::optional<double> real = float_of(value);
    return real ? print_formatted(*real, *spec, locale, out) : out.set_error("OverflowError");
  }
  if (spec->precision || spec->drops_negative_zero) return out.set_error("ValueError");
  thread_local std::string body;
  body.clear();
  if (spec->type == 'c') {
    if (spec->sign != 0 || spec->alternate) return out.set_error("ValueError");
    if (value < 0 || value > unsigned{last_code_point}) return out.set_error("OverflowError");
    append_utf8(body, value.get_ui());
    return write_number_field("", body, 0, *spec, out);
  }
  if (base_of_letter(spec->type) == 10 && has_too_many_digits(value))
    return out.set_error("ValueError");
  if (spec->type == 'n') spec->grouping = locale.thousands;
  append_digits(body, value, base_of_letter(spec->type), spec->type == 'X');
  std::string lead(sign_for(value < 0, *spec));
  if (spec->alternate) lead += prefix_of_letter(spec->type);
  write_number_field(lead, body, body.size(), *spec, out);
}

}  // namespace reprdiff::python
