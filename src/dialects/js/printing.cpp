#include "dialects/js/printing.hpp"

#include <cmath>

#include "number/digits.hpp"
#include "number/layout.hpp"

namespace reprdiff::js {
namespace {

/// Fixed notation covers 1e-6 up to, but not including, 1e21.
constexpr int lowest_fixed_exponent = -6;
constexpr int plain_exponent_limit = 21;

/// "If there are two such n, pick the larger n", where n is the magnitude.
constexpr Rounding ties = Rounding::half_up;

Decimal& scratch_digits() {
  thread_local Decimal digits;
  return digits;
}

/// Fixed notation for exponents below `limit`, and zeros up to `count` significant digits.
void append_either(std::string& out, const Decimal& digits, int count, int limit) {
  const int exponent = digits.scientific_exponent();
  if (exponent < lowest_fixed_exponent || exponent >= limit) {
    return append_exponential(out, digits, count - 1);
  }
  if (digits.negative && !digits.is_zero()) out += '-';
  append_fixed(out, digits, count - 1 - exponent);
}

/// Sets a RangeError, and says so, unless the argument is absent or from `least` to max_digits.
bool refuses_digits(const Case& item, int least, Result& out) {
  if (item.args.empty()) return false;
  const bool refused = item.integer_arg(0) < least || item.integer_arg(0) > max_digits;
  if (refused) out.set_error("RangeError");
  return refused;
}

}  // namespace

void append_plain(std::string& out, const Decimal& digits) {
  append_either(out, digits, 1, plain_exponent_limit);
}

void append_exponential(std::string& out, const Decimal& digits, int decimals) {
  if (digits.negative && !digits.is_zero()) out += '-';
  append_scientific(out, digits, decimals, false, {'e', 1});
}

void model_to_string(const Case& item, Version /*version*/, Result& out) {
  const double x = as_double(item.bits);
  if (std::isnan(x)) return out.set(Result::Form::text, "NaN");
  if (std::isinf(x)) return out.set(Result::Form::text, x < 0 ? "-Infinity" : "Infinity");
  Decimal& digits = scratch_digits();
  shortest_digits(formats::f64, item.bits, digits);
  append_plain(out.start_text(), digits);
}

// toFixed looks at its argument before the value. The other two do the reverse.
void model_to_fixed(const Case& item, Version version, Result& out) {
  if (refuses_digits(item, 0, out)) return;
  const double x = as_double(item.bits);
  if (!(std::abs(x) < to_fixed_limit)) return model_to_string(item, version, out);
  const int decimals = item.args.empty() ? 0 : item.integer_arg(0);
  Decimal& digits = scratch_digits();
  fixed_digits(formats::f64, item.bits, decimals, digits, ties);
  // A negative value keeps its sign when it rounds to zero, but -0 has none.
  out.set(Result::Form::text, x < 0 ? "-" : "");
  append_fixed(out.text, digits, decimals);
}

void model_to_precision(const Case& item, Version version, Result& out) {
  if (item.args.empty() || !std::isfinite(as_double(item.bits))) {
    return model_to_string(item, version, out);
  }
  if (refuses_digits(item, 1, out)) return;
  const int count = item.integer_arg(0);
  Decimal& digits = scratch_digits();
  significant_digits(formats::f64, item.bits, count, digits, ties);
  append_either(out.start_text(), digits, count, count);
}

void model_to_exponential(const Case& item, Version version, Result& out) {
  if (!std::isfinite(as_double(item.bits))) return model_to_string(item, version, out);
  if (refuses_digits(item, 0, out)) return;
  Decimal& digits = scratch_digits();
  if (item.args.empty()) {
    shortest_digits(formats::f64, item.bits, digits);
    return append_exponential(out.start_text(), digits);
  }
  significant_digits(formats::f64, item.bits, item.integer_arg(0) + 1, digits, ties);
  append_exponential(out.start_text(), digits, item.integer_arg(0));
}

}  // namespace reprdiff::js
