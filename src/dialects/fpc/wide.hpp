#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "number/format.hpp"

// The 96-bit arithmetic through which FPC on x86-64 both prints and reads every float.

namespace reprdiff::fpc {

inline constexpr int wide_precision = 96;

/// FPC stores every 37th power of ten between these.
inline constexpr int power_step = 37;
inline constexpr int min_stored_power = -136 * power_step;
inline constexpr int max_stored_power = 135 * power_step;

/// The positive number significand * 2^exponent, with significand < 2^96.
struct Wide {
  Uint128 significand = 0;
  int exponent = 0;
};

/// Shifts a significand that is not zero up to 96 bits.
constexpr Wide normalised(Wide x) {
  const int room = wide_precision - bit_length(x.significand);
  return {x.significand << room, x.exponent - room};
}

/// The top 96 bits of the 192-bit product, rounded half up. It may be one bit short of normalised.
constexpr Wide operator*(Wide a, Wide b) {
  const Uint128 a_low = static_cast<std::uint64_t>(a.significand);
  const Uint128 b_low = static_cast<std::uint64_t>(b.significand);
  const auto a_high = static_cast<std::uint64_t>(a.significand >> 64);
  const auto b_high = static_cast<std::uint64_t>(b.significand >> 64);
  const Uint128 middle = a_high * b_low + b_high * a_low + (a_low * b_low >> 64) + (1U << 31);
  return {(Uint128{a_high * b_high} << 32) + (middle >> 32),
          a.exponent + b.exponent + wide_precision};
}

/// For a step: "C00000000000000000000000 * 2^-95 = 1.5", to 32 digits at most.
std::string format_wide(Wide x);

/// The first multiple of 37 that is not below `exponent`.
constexpr int stored_power_from(int exponent) {
  return (exponent > 0 ? exponent + power_step - 1 : exponent) / power_step * power_step;
}

/// 10^first, 10^(first + step) and so on to 10^last, each correctly rounded.
std::vector<Wide> rounded_powers(int first, int last, int step);

/// 10^exponent correctly rounded. The exponent must be that of a stored power.
inline const Wide& stored_power(int exponent) {
  static const std::vector<Wide> powers =
      rounded_powers(min_stored_power, max_stored_power, power_step);
  return powers[(exponent - min_stored_power) / power_step];
}

/// 10^exponent correctly rounded, for any exponent from -340 to 340: enough to bring any Double to
/// 17 digits.
inline const Wide& near_power(int exponent) {
  constexpr int reach = 340;
  static const std::vector<Wide> powers = rounded_powers(-reach, reach, 1);
  return powers[exponent + reach];
}

}  // namespace reprdiff::fpc
