#include "number/shortest_double.hpp"

#include <dragonbox/dragonbox.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "number/powers_of_ten.hpp"

namespace reprdiff {
namespace {

static_assert(std::endian::native == std::endian::little);

struct ExponentText {
  std::array<char, 7> text;
  unsigned char size;
};

constexpr int lowest_exponent = -324;

/// "e-324" to "e+308", with at least two digits.
constexpr auto exponent_texts = [] {
  std::array<ExponentText, 633> texts{};
  for (int exponent = lowest_exponent; ExponentText& entry : texts) {
    const int magnitude = exponent < 0 ? -exponent : exponent;
    entry = {{'e', exponent++ < 0 ? '-' : '+'}, 2};
    for (int unit = magnitude < 100 ? 10 : 100; unit > 0; unit /= 10) {
      entry.text[entry.size++] = static_cast<char>('0' + magnitude / unit % 10);
    }
  }
  return texts;
}();

using Lanes16 [[gnu::vector_size(16)]] = std::uint16_t;
using Lanes32 [[gnu::vector_size(16)]] = std::uint32_t;
using Lanes64 [[gnu::vector_size(16)]] = std::uint64_t;

constexpr std::uint64_t least_of_16_digits = 1'000'000'000'000'000;

/// The number (10 * leading + last) * 10^place. Unless it is zero, `leading` has 15 or 16 digits.
struct PaddedDigits {
  std::uint64_t leading = 0;
  std::uint64_t last = 0;
  int place = 0;
};

PaddedDigits digits_by_dragonbox(double value) {
  if (value == 0) return {0, 0, -15};
  auto decimal = jkj::dragonbox::to_decimal(value, jkj::dragonbox::policy::trailing_zero::ignore);
  for (; decimal.significand < least_of_16_digits; --decimal.exponent) decimal.significand *= 10;
  return {decimal.significand / 10, decimal.significand % 10, decimal.exponent};
}

/// For each biased exponent, the step between doubles times the power of ten that brings it to
/// between 0.1 and 1, in units of 2^-128. The last 16 bits give way to the place of a tenth.
constexpr auto scaled_steps = [] {
  std::array<Uint128, 2047> steps{};
  for (int biased = 1; biased < std::ssize(steps); ++biased) {
    const int place = place_of_small_bit(biased - 1075);
    const int shift = 1074 - biased - bit_of_place(-place - 1);
    steps[biased] = powers_of_ten[-place - 1 - lowest_power_of_ten] >> shift >> 16 << 16 |
                    static_cast<std::uint16_t>(place);
  }
  return steps;
}();

/// So scaled, the shortest digits are a whole number if one is within half a step, and otherwise
/// the nearest tenth. Fractions have 64 bits and are off by at most 33 of their units. Returns
/// false for a close call, a power of two or a subnormal.
bool find_digits_quickly(double value, PaddedDigits& out) {
  constexpr std::uint64_t leading_bit = std::uint64_t{1} << 52;
  constexpr std::uint64_t one_half = std::uint64_t{1} << 63;
  constexpr std::uint64_t doubt = 512;
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const Uint128 step = scaled_steps[bits << 1 >> 53];
  const auto step_high = static_cast<std::uint64_t>(step >> 64);
  const Uint128 significand = bits % leading_bit + leading_bit;
  const Uint128 scaled =
      significand * step_high + (significand * static_cast<std::uint64_t>(step) >> 64);
  const auto fraction = static_cast<std::uint64_t>(scaled);
  const std::uint64_t upper_end = fraction + step_high / 2;
  const Uint128 tenths = Uint128{fraction} * 10 + one_half;
  // A subnormal's step is 0 here, which makes it a close call.
  if (bits % leading_bit == 0 || upper_end + doubt < 2 * doubt ||
      upper_end - step_high + doubt < 2 * doubt ||
      static_cast<std::uint64_t>(tenths) + doubt < 2 * doubt) {
    return false;
  }
  // Which way it goes is as good as random, so do not branch on it.
  const std::uint64_t is_whole = upper_end < step_high;
  out = {static_cast<std::uint64_t>((scaled + step_high / 2) >> 64),
         static_cast<std::uint64_t>(tenths >> 64) & (is_whole - 1),
         static_cast<std::int16_t>(step)};
  return true;
}

/// The values of the number's 16 digits, a byte each.
Lanes16 digit_values(std::uint64_t number) {
  // Three divisions that do not wait for each other give the groups of four digits.
  const std::uint64_t above_4 = number / 10'000;
  const std::uint64_t above_8 = number / 100'000'000;
  const std::uint64_t above_12 = number / 1'000'000'000'000;
  const auto fours = std::bit_cast<Lanes16>(
      Lanes64{above_12 + (above_8 << 32) - (above_12 << 32) * 10'000,
              above_4 + (number << 32) - (above_8 + (above_4 << 32)) * 10'000});
  const Lanes16 hundreds = fours / 100;
  const Lanes16 pairs =
      hundreds | std::bit_cast<Lanes16>(std::bit_cast<Lanes32>(fours - hundreds * 100) << 16);
  const Lanes16 tens = pairs / 10;
  return tens | (pairs - tens * 10) << 8;
}

/// Writes the digits from `out + 1` on, and may spoil `out[0]`. Returns how many there are up to
/// the last that is not zero.
int write_digits(char* out, const PaddedDigits& digits, int missing) {
  const Lanes16 values = digit_values(digits.leading);
  const Lanes16 text = values | ('0' << 8 | '0');
  std::memcpy(out + 1 - missing, &text, sizeof text);
  out[17 - missing] = static_cast<char>('0' + digits.last);
  const auto halves = std::bit_cast<Lanes64>(values);
  const int used_bits = halves[1] != 0 ? 64 + std::bit_width(halves[1])
                                       : std::bit_width(halves[0] | 1 << 8 * missing);
  const int has_last = -static_cast<int>(digits.last != 0);
  return (((used_bits + 7) / 8 & ~has_last) | (17 & has_last)) - missing;
}

/// The digits start at `out + 1`. Returns the end of the text.
char* lay_out_fixed(char* out, int size, int exponent, bool adds_point_zero) {
  std::array<char, 24> digits;
  digits.fill('0');
  std::memcpy(digits.data(), out + 1, size);
  if (exponent < 0) {
    std::memset(out, '0', 8);
    out[1] = '.';
    std::memcpy(out + 1 - exponent, digits.data(), 17);
    return out + 1 - exponent + size;
  }
  const int point = exponent + 1;
  std::memcpy(out, digits.data(), digits.size());
  if (size <= point && !adds_point_zero) return out + point;
  out[point] = '.';
  std::memcpy(out + point + 1, digits.data() + point, digits.size() - point);
  return out + (size > point ? size : point + 1) + 1;
}

int missing_in(const PaddedDigits& digits) { return digits.leading < least_of_16_digits ? 1 : 0; }

int exponent_of(const PaddedDigits& digits) { return digits.place + 16 - missing_in(digits); }

bool is_fixed(int exponent, ShortestLayout layout) {
  return static_cast<unsigned>(exponent - layout.lowest_fixed) <=
         static_cast<unsigned>(layout.highest_fixed - layout.lowest_fixed);
}

char* lay_out_scientific(char* out, int size, int exponent, bool pads_exponent) {
  out[0] = out[1];
  out[1] = '.';
  out += size > 1 ? size + 1 : 1;
  const ExponentText& ending = exponent_texts[exponent - lowest_exponent];
  std::memcpy(out, &ending, sizeof ending);
  out += ending.size;
  if (pads_exponent || ending.text[2] != '0') return out;
  out[-2] = out[-1];
  return out - 1;
}

constexpr std::size_t text_room = 30;

/// The text is written in place: copying bytes that were just stored would stall the processor.
void assign_digits(std::string& out, bool negative, PaddedDigits digits, ShortestLayout layout) {
  out.resize_and_overwrite(text_room, [=](char* start, std::size_t) {
    *start = '-';
    char* const text = start + (negative ? 1 : 0);
    const int size = write_digits(text, digits, missing_in(digits));
    const int exponent = exponent_of(digits);
    return (is_fixed(exponent, layout)
                ? lay_out_fixed(text, size, exponent, layout.adds_point_zero)
                : lay_out_scientific(text, size, exponent, layout.pads_exponent)) -
           start;
  });
}

[[gnu::noinline, gnu::flatten]] void assign_in_general(std::string& out, double value,
                                                       const ShortestLayout& layout) {
  PaddedDigits digits;
  if (!find_digits_quickly(value, digits)) digits = digits_by_dragonbox(value);
  assign_digits(out, std::signbit(value), digits, layout);
}

}  // namespace

// The usual path calls nothing, and so has no registers to save.
[[gnu::flatten]] void assign_shortest(std::string& out, double value,
                                      const ShortestLayout& layout) {
  PaddedDigits digits;
  if (out.capacity() < text_room || !find_digits_quickly(value, digits) ||
      is_fixed(exponent_of(digits), layout)) {
    return assign_in_general(out, value, layout);
  }
  assign_digits(out, std::signbit(value), digits, layout);
}

}  // namespace reprdiff
