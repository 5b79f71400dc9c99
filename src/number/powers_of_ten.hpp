#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <ranges>

#include "number/format.hpp"

// The leading bits of the powers of ten that doubles need.

namespace reprdiff {

inline constexpr int lowest_power_of_ten = -350;
inline constexpr int highest_power_of_ten = 350;
inline constexpr int power_of_ten_count = highest_power_of_ten - lowest_power_of_ten + 1;

/// floor(log2(10^exponent)) and floor(log10(2^exponent)), for exponents of up to 1,200 either way.
constexpr int bit_of_place(int exponent) { return exponent * 1741647 >> 19; }
constexpr int place_of_small_bit(int exponent) { return exponent * 315653 >> 20; }

/// Least significant first. There is room for 5^350 * 2^192, and 2^1023 / 5^350 keeps 210 bits.
using PowerLimbs = std::array<std::uint64_t, 16>;

constexpr Uint128 leading_bits(const PowerLimbs& limbs) {
  std::size_t top = limbs.size() - 1;
  while (limbs[top] == 0) --top;
  const int spare = std::countl_zero(limbs[top]);
  return (Uint128{limbs[top]} << 64 | limbs[top - 1]) << spare |
         Uint128{limbs[top - 2]} << spare >> 64;
}

/// The first 128 bits of each power from the lowest on, cut off.
inline constexpr std::array<Uint128, power_of_ten_count> powers_of_ten = [] {
  std::array<Uint128, power_of_ten_count> powers{};
  PowerLimbs rising{0, 0, 1};
  PowerLimbs falling{};
  falling.back() = std::uint64_t{1} << 63;
  for (int exponent = 0; exponent <= highest_power_of_ten; ++exponent) {
    powers[exponent - lowest_power_of_ten] = leading_bits(rising);
    powers[-exponent - lowest_power_of_ten] = leading_bits(falling);
    for (Uint128 carry = 0; std::uint64_t& limb : rising) {
      carry = (carry >> 64) + Uint128{limb} * 5;
      limb = static_cast<std::uint64_t>(carry);
    }
    for (Uint128 rest = 0; std::uint64_t& limb : falling | std::views::reverse) {
      rest = rest % 5 << 64 | limb;
      limb = static_cast<std::uint64_t>(rest / 5);
    }
  }
  return powers;
}();

}  // namespace reprdiff
