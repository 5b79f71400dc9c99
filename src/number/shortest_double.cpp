#include "number/shortest_double.hpp"

#include <dragonbox/dragonbox.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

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

/// Writes a number of 17 - `missing` digits from `out + 1` on, and may spoil `out[0]`.
void write_digits(char* out, std::uint64_t number, int missing) {
  // Four divisions that do not wait for each other give the groups of four digits.
  const std::uint64_t above_4 = number / 10'000;
  const std::uint64_t above_8 = number / 100'000'000;
  const std::uint64_t above_12 = number / 1'000'000'000'000;
  const std::uint64_t above_16 = number / 10'000'000'000'000'000;
  const auto fours = std::bit_cast<Lanes16>(
      Lanes64{above_12 + (above_8 << 32) - (above_16 + (above_12 << 32)) * 10'000,
              above_4 + (number << 32) - (above_8 + (above_4 << 32)) * 10'000});
  const Lanes16 hundreds = fours / 100;
  const Lanes16 pairs =
      hundreds | std::bit_cast<Lanes16>(std::bit_cast<Lanes32>(fours - hundreds * 100) << 16);
  const Lanes16 tens = pairs / 10;
  const Lanes16 text = tens | (pairs - tens * 10) << 8 | ('0' << 8 | '0');
  out[1] = static_cast<char>('0' + above_16);
  std::memcpy(out + 2 - missing, &text, sizeof text);
}

/// The digits start at `out + 1`. Returns the end of the text.
char* lay_out_fixed(char* out, int size, int exponent, bool adds_point_zero) {
  std::array<char, 24> digits;
  digits.fill('0');
  std::memcpy(digits.data(), out + 1, 17);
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

}  // namespace

[[gnu::flatten]] void assign_shortest(std::string& out, double value, ShortestLayout layout) {
  namespace dragonbox = jkj::dragonbox;
  constexpr std::uint64_t least_of_17_digits = 10'000'000'000'000'000;
  std::uint64_t number = 0;
  int missing = 0;
  int size = 1;
  int exponent = 0;
  if (value != 0) {
    const auto decimal = dragonbox::to_decimal(value, dragonbox::policy::sign::ignore,
                                               dragonbox::policy::trailing_zero::ignore);
    number = decimal.significand;
    exponent = decimal.exponent;
    for (; number < least_of_17_digits / 100; --exponent) number *= 10;
    // That leaves 15 to 17 digits, and which is as good as random, so do not branch on it.
    missing = static_cast<int>(((number - least_of_17_digits) >> 63) +
                               ((number - least_of_17_digits / 10) >> 63));
    exponent += 16 - missing;
    size = 17 - missing;
    for (std::uint64_t rest = number; rest % 10 == 0; rest /= 10) --size;
  }

  // The text is written in place: copying bytes that were just stored would stall the processor.
  constexpr std::string_view room = "-000000000000000000000000000";
  out.clear();
  out += room;
  char* text = out.data() + (std::signbit(value) ? 1 : 0);
  write_digits(text, number, missing);
  if (static_cast<unsigned>(exponent - layout.lowest_fixed) <=
      static_cast<unsigned>(layout.highest_fixed - layout.lowest_fixed)) {
    text = lay_out_fixed(text, size, exponent, layout.adds_point_zero);
  } else {
    text[0] = text[1];
    text[1] = '.';
    text += size > 1 ? size + 1 : 1;
    const ExponentText& ending = exponent_texts[exponent - lowest_exponent];
    std::memcpy(text, &ending, sizeof ending);
    text += ending.size;
    if (!layout.pads_exponent && ending.text[2] == '0') {
      text[-2] = text[-1];
      --text;
    }
  }
  out.erase(text - out.data());
}

}  // namespace reprdiff
