#include "dialects/mbasic/print.hpp"

#include <algorithm>
#include <format>

#include "dialects/mbasic/digits.hpp"
#include "number/layout.hpp"
#include "util/steps.hpp"

namespace reprdiff::mbasic {
namespace {

bool is_unscaled(const Decimal& value, bool is_double) {
  if (value.point() >= -1) return value.point() <= digit_count(is_double);
  // Below .01, what counts is the number of places after the point.
  const int places = -value.exponent;
  return is_double ? places <= 16 && value.scientific_exponent() >= -15 : places <= 7;
}

}  // namespace

void append_free_format(std::string& out, const Decimal& value, bool is_double) {
  out += value.negative ? '-' : ' ';
  const bool needs_exponent = !is_unscaled(value, is_double);
  note_step("layout", [&] {
    const std::string size =
        value.point() >= -1
            ? std::format("{} digits before the point, where up to {} go without an exponent",
                          std::max(value.point(), 0), digit_count(is_double))
            : std::format("below .01 with {} places, where up to {} go without an exponent",
                          -value.exponent, is_double ? "16, from 1D-15," : "7");
    return size + (needs_exponent ? ": it gets one" : ": it gets none");
  });
  if (needs_exponent) {
    append_scientific(out, value, 0, false, {is_double ? 'D' : 'E'});
    return;
  }
  const std::size_t start = out.size();
  append_fixed(out, value);
  if (!value.is_zero() && value.point() <= 0) out.erase(start, 1);
}

void append_str(std::string& out, Real value) {
  thread_local Decimal digits;
  round_scaled(scale(value), digits);
  digits.negative = value.negative && !value.is_zero();
  append_free_format(out, digits, value.is_double);
}

}  // namespace reprdiff::mbasic
