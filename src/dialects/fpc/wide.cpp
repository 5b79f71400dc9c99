#include "dialects/fpc/wide.hpp"

#include <format>

#include "number/exact.hpp"
#include "number/layout.hpp"

namespace reprdiff::fpc {

std::string format_wide(Wide x) {
  const mpf_class value(to_integer(x.significand) * rational_power(2, x.exponent), 256);
  mp_exp_t point = 0;
  Decimal decimal{.digits = value.get_str(point, 10, 32)};
  decimal.exponent = static_cast<int>(point) - decimal.size();
  return std::format("{:X} * 2^{} = {}", x.significand, x.exponent, format_decimal(decimal));
}

std::vector<Wide> rounded_powers(int first, int last, int step) {
  static constexpr Format unbounded{"wide", Encoding::ieee, 128, wide_precision, -20'000, 20'000};
  std::vector<Wide> powers;
  for (int exponent = first; exponent <= last; exponent += step) {
    const Unpacked power = round_unpacked(unbounded, rational_power(10, exponent));
    powers.push_back({power.significand, power.exponent});
  }
  return powers;
}

}  // namespace reprdiff::fpc
