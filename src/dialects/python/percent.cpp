#include <algorithm>
#include <cmath>

#include "dialects/python/printing.hpp"
#include "number/layout.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

/// Appends one field, or returns the name of the error.
const char* append_field(std::string& text, double value, PrintfSpec spec) {
  const std::size_t start = text.size();
  if (std::string_view("sra").contains(spec.conversion)) {
    thread_local Result repr;
    print_repr(value, repr);
    text.append(repr.text, 0, spec.precision.value_or(max_precision));
    spec.zero = false;
    pad_printf_field(text, start, 0, spec);
    return nullptr;
  }
  const bool is_integer = std::string_view("diu").contains(spec.conversion);
  if (is_integer && !std::isfinite(value))
    return std::isnan(value) ? "ValueError" : "OverflowError";
  if (!is_integer && !std::string_view("eEfFgG").contains(spec.conversion)) {
    return std::string_view("oxXc").contains(spec.conversion) ? "TypeError" : "ValueError";
  }
  append_printf_sign(text, spec,
                     is_integer ? value <= -1 : std::signbit(value) && !std::isnan(value));
  const std::size_t sign_size = text.size() - start;
  if (is_integer) {
    append_printf_magnitude(text, formats::f64, bits_of(std::trunc(value)), 'f', 0, false);
    pad_printf_field(text, start + sign_size, 0,
                     {.zero = true, .width = spec.precision.value_or(0)});
  } else {
    append_printf_magnitude(text, formats::f64, bits_of(value), spec.conversion,
                            spec.precision.value_or(6), spec.alternate);
  }
  pad_printf_field(text, start, sign_size, spec);
  return nullptr;
}

}  // namespace

void print_percent(double value, std::string_view pattern, Result& out) {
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
      // A key wants a mapping, and a star an integer. Elsewhere they are unknown conversions.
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

}  // namespace reprdiff::python
