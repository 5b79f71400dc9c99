#include "number/block_prover.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "number/powers_of_ten.hpp"

namespace reprdiff {
namespace {

template <typename Entry>
using BlockColumn = NumberBlock::Column<Entry>;

/// A power of ten scaled to lie from 1 to 2, as a sum that has its first 106 bits.
struct PowerSum {
  double leading;
  double trailing;
};

/// By the exponent, modulo the size. Those that no double needs are 0, which proves nothing.
using PowerSums = std::array<PowerSum, 1024>;
constexpr int widest_exponent = 511;

PowerSums power_sums() {
  PowerSums sums{};
  for (unsigned exponent = lowest_power_of_ten; const Uint128 power : powers_of_ten) {
    const auto part = [&](int shift) {
      const auto bits = static_cast<std::int64_t>(power >> shift & low_mask(53));
      return std::ldexp(static_cast<double>(bits), shift - 127);
    };
    sums[exponent++ % sums.size()] = {part(75), part(22)};
  }
  return sums;
}

// Distances are in steps between neighbouring values, and each is off by less than 2^-48, or by
// less than 2^-48 of itself. A comparison proves something only if it holds by this margin.
constexpr double margin = 0x1p-40;
/// Below this significand, 9 and 10 can both read back, and are equally short.
constexpr double least_significand = 16;
constexpr int widest_shift = 100;
/// Within this many bits, two distances are either equal or more than twice the margin apart.
constexpr int coarse_bits = 30;

/// Leaves a zero as it is.
void drop_trailing_zeros(DigitGroups& text) {
  const std::int32_t flags = text.high & -DigitGroups::minus;
  text.high -= flags;
  for (; text.low % 10 == 0 && (text.high | text.middle | text.low) != 0; ++text.exponent) {
    text.low = text.low / 10 + text.middle % 10 * 10'000'000;
    text.middle = text.middle / 10 + text.high % 10 * 10'000'000;
    text.high /= 10;
  }
  text.high += flags;
}

/// Has no branches, so that the compiler makes vector code of it. Returns whether a text ends in 0.
bool prove_claim(const Format& format, Claim claim, const BlockColumn<std::uint64_t>& values,
                 const BlockColumn<DigitGroups>& texts, const BlockColumn<PowerSum>& powers,
                 BlockColumn<std::int32_t>& __restrict proved) {
  const std::uint64_t fraction_width = format.precision - 1;
  const std::uint64_t sign_place = format.width - 1;
  const std::int32_t all_ones = format.max_exponent - format.min_exponent + 2;
  const std::int32_t below_least_exponent = format.min_exponent - 1;
  const double leading_bit = std::ldexp(1.0, format.precision - 1);
  const std::int32_t skips_length = claim == Claim::reads_back;
  const std::int32_t skips_distance = claim != Claim::closest;
  std::int32_t has_zero = 0;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    const std::uint64_t fraction = values[at] & ((std::uint64_t{1} << fraction_width) - 1);
    const std::int32_t biased = static_cast<std::int32_t>(values[at] >> fraction_width) & all_ones;
    const std::int32_t twos = std::max(biased, 1) + below_least_exponent;
    const double significand =
        std::bit_cast<double>(fraction | std::bit_cast<std::uint64_t>(0x1p52)) - 0x1p52 +
        (biased == 0 ? 0 : leading_bit);

    const DigitGroups& text = texts[at];
    const std::int32_t tens = std::clamp(text.exponent, -widest_exponent, widest_exponent);
    const double upper = std::fma(text.high & (DigitGroups::minus - 1), 1e8, text.middle);
    const double digits = std::fma(upper, 1e8, text.low);
    const double lost_digits = std::fma(upper, 1e8, -digits) + text.low;
    const auto last_digit = static_cast<std::int32_t>(static_cast<std::uint32_t>(text.low) % 10);
    has_zero |= (last_digit == 0) & (text.high < DigitGroups::unread);

    const std::int32_t shift = bit_of_place(tens) - twos;
    const auto scale = std::bit_cast<double>(static_cast<std::uint64_t>(shift + 1023) << 52);
    const double unit = powers[at].leading * scale;  // of the last digit
    const double offset = std::fma(digits, unit, -significand) +
                          std::fma(digits, powers[at].trailing * scale, lost_digits * unit);
    const std::int32_t is_ordinary = (text.high >> std::countr_zero<unsigned>(DigitGroups::minus) ==
                                      static_cast<std::int32_t>(values[at] >> sign_place)) &
                                     (biased != all_ones) & (significand >= least_significand) &
                                     (std::abs(shift) < widest_shift);

    // An even significand owns the ends of its interval, and an even digit wins a tie.
    const std::int32_t is_coarse = std::abs(twos - tens) < coarse_bits;
    const std::int32_t knows_ends = is_coarse & (tens >= 0);
    const auto is_odd = static_cast<std::int32_t>(fraction & 1);
    const std::int32_t wins_tie = is_coarse & (tens <= 0) & ~last_digit;
    const double inside = (knows_ends & ~is_odd) != 0 ? 0.5 + margin : 0.5 - margin;
    const double outside = (knows_ends & is_odd) != 0 ? 0.5 - margin : 0.5 + margin;
    // Below a power of two, the neighbour is half as far.
    const std::int32_t reads_back = std::abs(offset) < (fraction == 0 ? 0.25 - margin : inside);
    // A shorter decimal is a multiple of ten units.
    const std::int32_t has_none_below = std::fma(last_digit, unit, -offset) > outside;
    const std::int32_t has_none_above = std::fma(10 - last_digit, unit, offset) > outside;
    const std::int32_t is_shortest = has_none_below & has_none_above;
    const std::int32_t is_closest =
        std::abs(offset) < std::fma(0.5, unit, wins_tie != 0 ? margin : -margin);
    proved[at] =
        is_ordinary & reads_back & (skips_length | (is_shortest & (skips_distance | is_closest)));
  }
  return has_zero != 0;
}

}  // namespace

BlockProver::BlockProver(const Format& format, Claim claim, BlockReader::Syntax syntax,
                         VectorUnit unit)
    : format_(format), claim_(claim), unit_(unit), reader_(std::move(syntax), unit) {}

void BlockProver::prove(const NumberBlock& block, BlockColumn<std::uint8_t>& doubts) {
  static const PowerSums sums = power_sums();
  alignas(64) BlockColumn<DigitGroups> texts;
  alignas(64) BlockColumn<PowerSum> powers;
  alignas(64) BlockColumn<std::int32_t> proved;
  const auto look_up_power = [&](std::size_t at) {
    powers[at] = sums[static_cast<unsigned>(texts[at].exponent) % sums.size()];
  };
  bool has_zero = false;
  const auto prove_all = [&] {
    has_zero = prove_claim(format_, claim_, block.bits, texts, powers, proved);
    BlockColumn<std::uint8_t> bytes;
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) bytes[at] = proved[at] ^ 1;
    doubts = bytes;
  };
  reader_.read(block, texts);
#pragma GCC unroll 8
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) look_up_power(at);
  run_on(unit_, prove_all);
  if (!has_zero || claim_ == Claim::reads_back) return;
  // Zeros at the end are no digits. Few layouts have any, so they cost a second pass.
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    if (proved[at] != 0) continue;
    drop_trailing_zeros(texts[at]);
    look_up_power(at);
  }
  run_on(unit_, prove_all);
}

}  // namespace reprdiff
