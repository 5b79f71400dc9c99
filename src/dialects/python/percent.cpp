#include <algorithm>
#include <cmath>

#include "dialects/python/printing.hpp"
#include "judge/strings/units.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

bool converts_by(const PrintfSpec& spec, std::string_view letters) {
  return letters.contains(spec.conversion);
}

void append_string_field(std::string& text, std::string_view string, PrintfSpec spec) {
  const std::size_t start = text.size();
  text += string;
  spec.zero = false;
  spec.width += static_cast<int>(std::ranges::count_if(string, is_continuation));
  pad_printf_field(text, start, 0, spec);
}

void append_integer_field(std::string& text, const Integer& value, const PrintfSpec& spec) {
  const std::size_t start = text.size();
  append_printf_sign(text, spec, value < 0);
  if (spec.alternate) text += prefix_of_letter(spec.conversion);
  const std::size_t first_digit = text.size();
  append_digits(text, value, base_of_letter(spec.conversion), spec.conversion == 'X');
  pad_printf_field(text, first_digit, 0, {.zero = true, .width = spec.precision.value_or(0)});
  pad_printf_field(text, start, first_digit - start, spec);
}

/// Appends one field, or returns the name of the error.
const char* append_field(std::string& text, double value, const PrintfSpec& spec) {
  if (converts_by(spec, "eEfFgG")) {
    const std::size_t start = text.size();
    append_printf_sign(text, spec, std::signbit(value) && !std::isnan(value));
    const std::size_t sign_size = text.size() - start;
    append_printf_magnitude(text, formats::f64, bits_of(value), spec.conversion,
                            spec.precision.value_or(6), spec.alternate);
    pad_printf_field(text, start, sign_size, spec);
  } else if (converts_by(spec, "sra")) {
    thread_local Result repr;
    print_repr(value, repr);
    append_string_field(text, repr.text.substr(0, spec.precision.value_or(max_precision)), spec);
  } else if (converts_by(spec, "diu")) {
    if (!std::isfinite(value)) return std::isnan(value) ? "ValueError" : "OverflowError";
    append_integer_field(text, Integer(value), spec);
  } else {
    return converts_by(spec, "oxXc") ? "TypeError" : "ValueError";
  }
  return nullptr;
}

const char* append_field(std::string& text, const Integer& value, const PrintfSpec& spec) {
  if (converts_by(spec, "diusra") && has_too_many_digits(value)) return "ValueError";
  if (converts_by(spec, "diuoxX")) {
    append_integer_field(text, value, spec);
  } else if (converts_by(spec, "sra")) {
    append_string_field(text, value.get_str().substr(0, spec.precision.value_or(max_precision)),
                        spec);
  } else if (converts_by(spec, "c")) {
    if (value < 0 || value > unsigned{last_code_point}) return "OverflowError";
    std::string character;
    append_utf8(character, value.get_ui());
    append_string_field(text, character, spec);
  } else if (converts_by(spec, "eEfFgG")) {
    const std::optional<double> real = float_of(value);
    return real ? append_field(text, *real, spec) : "OverflowError";
  } else {
    return "ValueError";
  }
  return nullptr;
}

template <typename Number>
void print_pattern(const Number& value, std::string_view pattern, Result& out) {
  std::string& text = out.start_text();
  bool is_used = false;
  while (!pattern.empty()) {
    if (consume(pattern, "%%")) {
      text += '%';
    } else if (!consume(pattern, "%")) {
      text += pattern.front();
      pattern.remove_prefix(1);
    } else {
      const std::string_view field = pattern;
      const std::optional<PrintfSpec> spec = consume_printf_spec(pattern);
      if (!spec) return out.set_error("ValueError");
      // A key wants a mapping, and a star another value. Elsewhere they are unknown conversions.
      const std::string_view before = field.substr(0, field.size() - pattern.size() - 1);
      const bool is_star =
          spec->conversion == '*' &&
          (before.ends_with('.') || before.find_first_not_of("-+ #0") == std::string_view::npos);
      if (is_used || is_star || field.starts_with('(')) return out.set_error("TypeError");
      if (const char* error = append_field(text, value, *spec)) return out.set_error(error);
      is_used = true;
    }
  }
  if (!is_used) out.set_error("TypeError");
}

}  // namespace

void print_percent(double value, std::string_view pattern, Result& out) {
  print_pattern(value, pattern, out);
}

void print_percent(const Integer& value, std::string_view pattern, Result& out) {
  print_pattern(value, pattern, out);
}

}  // namespace reprdiff::python
