#include "dialects/mbasic/digits.hpp"

#include <format>

#include "dialects/mbasic/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// Scaling stops from `low` up to, but not including, `high`.
struct Window {
  Real low;
  Real high;
};

// About 99999.95 to 999999.5, and 999999999999999.5 to 9999999999999999.5.
constexpr Window single_window{single_from(0x91434FF9), single_from(0x947423F8)};
constexpr Window double_window{double_from(0xB2635FA9319FFFE1), double_from(0xB60E1BC9BF03FFFE)};

constexpr Real ten_to_the_ten = double_from(0xA21502F900000000);
constexpr Real two_to_the_sixteen = double_from(0x9100000000000000);

}  // namespace

Scaled scale(Real value) {
  value.negative = false;
  if (value.is_zero()) return {value};
  int exponent = 0;
  for (; value.is_double && is_smaller(value, two_to_the_sixteen); exponent -= 10) {
    value = noted("scale", "times 1D10", multiply(value, ten_to_the_ten));
  }
  const Window& window = value.is_double ? double_window : single_window;
  if (is_smaller(value, window.high)) {
    for (; is_smaller(value, window.low); --exponent) {
      value = noted("scale", "times 10", times_ten(value));
    }
  } else {
    for (; !is_smaller(value, window.high); ++exponent) {
      value = noted("scale", "divided by 10", tenth(value));
    }
  }
  note_step("scale", [&] {
    return std::format("{} has {} digits before the point, and stands for that times 10^{}",
                       format_real(value), digit_count(value.is_double), exponent);
  });
  return {value, exponent};
}

void drop_digits(Scaled& scaled, int count) {
  for (; count > 0; --count, ++scaled.exponent) {
    scaled.value = noted("drop digit", "divided by 10", tenth(scaled.value));
  }
}

void round_scaled(const Scaled& scaled, Decimal& out) {
  const Real sum = noted("round", "plus 0.5", add(scaled.value, one_half(scaled.value.is_double)));
  out.negative = false;
  out.digits.clear();
  append_integer(out.digits, static_cast<std::int64_t>(truncate(sum)));
  note_step("round", [&] { return "dropping the fraction leaves " + out.digits; });
  out.exponent = scaled.exponent;
  out.normalise();
}

}  // namespace reprdiff::mbasic
