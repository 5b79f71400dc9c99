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

using PowerSums = std::array<PowerSum, power_of_ten_count>;

PowerSums power_sums() {
  PowerSums sums;
  std::ranges::transform(powers_of_ten, sums.begin(), [](Uint128 power) {
    const auto part = [&](int shift) {
      const auto bits = static_cast<std::int64_t>(power >> shift & low_mask(53));
      return std::ldexp(static_cast<double>(bits), shift - 127);
    };
    return PowerSum{part(75), part(22)};
  });
  return sums;
}

// Distances are in steps between neighbouring values, and each is off by less than 2^-48, or by
// less than 2^-48 of itself. A comparison proves something only if it holds by this margin.
constexpr double margin = 0x1p-40;
/// Below this significand, 9 and 10 can both read back, and are equally short.
constexpr double least_significand = 16;
constexpr int widest_shift = 100;

/// Leaves a zero as it is.
[[gnu::noinline]] void drop_trailing_zeros(DigitGroups& text) {
  const std::int32_t flags = text.high & -DigitGroups::minus;
  text.high -= flags;
  for (; text.low % 10 == 0 && (text.high | text.middle | text.low) != 0; ++text.exponent) {
    text.low = text.low / 10 + text.middle % 10 * 10'000'000;
    text.middle = text.middle / 10 + text.high % 10 * 10'000'000;
    text.high /= 10;
  }
  text.high += flags;
}

/// Has no branches, so that the compiler makes vector code of it.
void prove_claim(const Format& format, Claim claim, const BlockColumn<std::uint64_t>& values,
                 const BlockColumn<DigitGroups>& texts, const BlockColumn<PowerSum>& powers,
                 BlockColumn<std::int64_t>& __restrict proved) {
  const std::uint64_t fraction_width = format.precision - 1;
  const std::uint64_t sign_place = format.width - 1;
  const std::int64_t all_ones = format.max_exponent - format.min_exponent + 2;
  const std::int64_t below_least_exponent = format.min_exponent - 1;
  const double leading_bit = std::ldexp(1.0, format.precision - 1);
  const std::int64_t skips_length = claim == Claim::reads_back;
  const std::int64_t skips_distance = claim != Claim::closest;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    const std::uint64_t fraction = values[at] & ((std::uint64_t{1} << fraction_width) - 1);
    const std::int64_t biased = static_cast<std::int64_t>(values[at] >> fraction_width) & all_ones;
    const double significand =
        std::bit_cast<double>(fraction | std::bit_cast<std::uint64_t>(0x1p52)) - 0x1p52 +
        (biased == 0 ? 0 : leading_bit);

    const DigitGroups& text = texts[at];
    const double upper = std::fma(text.high & (DigitGroups::minus - 1), 1e8, text.middle);
    const double digits = std::fma(upper, 1e8, text.low);
    const double lost_digits = std::fma(upper, 1e8, -digits) + text.low;

    const std::int64_t shift =
        bit_of_place(text.exponent) - std::max<std::int64_t>(biased, 1) - below_least_exponent;
    const auto scale = std::bit_cast<double>(static_cast<std::uint64_t>(shift + 1023) << 52);
    const double unit = powers[at].leading * scale;  // of the last digit
    const double offset = std::fma(digits, unit, -significand) +
                          std::fma(digits, powers[at].trailing * scale, lost_digits * unit);

    const std::int64_t is_ordinary =
        (static_cast<std::uint64_t>(text.high / DigitGroups::minus) == values[at] >> sign_place) &
        (biased != all_ones) & (significand >= least_significand) & (shift < widest_shift) &
        (shift > -widest_shift);
    // Below a power of two, the neighbour is half as far.
    const std::int64_t reads_back = std::abs(offset) < (fraction == 0 ? 0.25 : 0.5) - margin;
    // A shorter decimal is a multiple of ten units.
    const double last_digit = static_cast<std::int32_t>(static_cast<std::uint32_t>(text.low) % 10);
    const std::int64_t has_no_ten = (std::fma(last_digit, unit, -offset) > 0.5 + margin) &
                                    (std::fma(10 - last_digit, unit, offset) > 0.5 + margin);
    const std::int64_t is_closest = std::abs(offset) < 0.5 * unit - margin;
    proved[at] =
        is_ordinary & reads_back & (skips_length | (has_no_ten & (skips_distance | is_closest)));
  }
}

}  // namespace

BlockProver::BlockProver(const Format& format, Claim claim, BlockReader::Syntax syntax,
                         VectorUnit unit)
    : format_(format), claim_(claim), unit_(unit), reader_(std::move(syntax), unit) {}

void BlockProver::prove(const NumberBlock& block, BlockColumn<std::uint8_t>& doubts) {
  static const PowerSums sums = power_sums();
  alignas(64) BlockColumn<DigitGroups> texts;
  alignas(64) BlockColumn<PowerSum> powers;
  alignas(64) BlockColumn<std::int64_t> proved;
  reader_.read(block, texts);
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    if (static_cast<std::uint32_t>(texts[at].low) % 10 == 0 && claim_ != Claim::reads_back)
      drop_trailing_zeros(texts[at]);
    auto index = static_cast<unsigned>(texts[at].exponent - lowest_power_of_ten);
    if (index >= sums.size()) [[unlikely]] {
      texts[at] = {DigitGroups::unread};
      index = 0;
    }
    powers[at] = sums[index];
  }
  run_on(unit_, [&] {
    prove_claim(format_, claim_, block.bits, texts, powers, proved);
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) doubts[at] = proved[at] ^ 1;
  });
}

}  // namespace reprdiff
