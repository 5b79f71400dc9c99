#include "dialects/ieee/random_decimals.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "number/number_block.hpp"

namespace reprdiff::ieee {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t eight_zeros = 0x3030303030303030;

/// Each byte of the random bits becomes a digit.
std::uint64_t eight_digits(std::uint64_t bits) {
  constexpr std::uint64_t even_bytes = 0x00FF00FF00FF00FF;
  return ((bits & even_bytes) * 10 >> 8 & even_bytes) |
         ((bits >> 8 & even_bytes) * 10 & ~even_bytes) | eight_zeros;
}

/// Writes "-d.ddde-dd" without a branch on anything random, since a sweep can spare no time.
class DecimalWriter {
 public:
  explicit DecimalWriter(const Format& format)
      : decimals_(format.max_digits() - 1),
        lowest_(format.min_exponent * 30103 / 100000),
        highest_((format.max_exponent + format.precision) * 30103 / 100000 - 1) {}

  /// Returns the size. A NUL follows the text, and at most 7 more bytes are spoilt.
  std::size_t write(Random& random, char* start) const {
    const std::uint64_t choices = random.next();
    *start = '-';
    char* out = start + (choices & 1);
    out[0] = static_cast<char>('1' + ((choices >> 16 & 0xFFFF) * 9 >> 16));
    out[1] = '.';
    for (int at = 0; at < decimals_; at += 8) store(out + 2 + at, eight_digits(random.next()));
    out += 2 + decimals_;

    const int exponent =
        lowest_ + static_cast<int>((choices >> 32) * (highest_ - lowest_ + 1) >> 32);
    out[0] = 'e';
    out[1] = '-';
    out += exponent < 0 ? 2 : 1;
    const std::uint32_t magnitude = std::abs(exponent);
    const std::uint32_t pairs = magnitude / 100 | magnitude % 100 << 16;
    const std::uint32_t tens = pairs * 103 >> 10 & 0x000F000F;
    const std::uint32_t digits = tens | (pairs - tens * 10) << 8;
    const int leading_zeros = std::countr_zero(digits | 1 << 24) / 8;
    store(out, (digits | static_cast<std::uint32_t>(eight_zeros)) >> 8 * leading_zeros);
    return out + 4 - leading_zeros - start;
  }

 private:
  static void store(char* out, std::uint64_t word) { std::memcpy(out, &word, sizeof word); }

  int decimals_;
  int lowest_;
  int highest_;
};

}  // namespace

Generator random_decimals() {
  const auto draw = [](std::uint64_t, Random& random, Case& item) {
    std::array<char, 64> text;
    item.text.assign(text.data(), DecimalWriter(item.format()).write(random, text.data()));
    item.bits = {};
  };
  const auto draw_block = [](Type type, std::uint64_t seed, std::uint64_t first,
                             NumberBlock& block) {
    const DecimalWriter writer(format_of(type));
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
      Random random(seed, first + at);
      block.sizes[at] = static_cast<std::uint8_t>(writer.write(random, block.rows[at].data()));
    }
  };
  return {.name = "uniform", .draw = draw, .draw_block = draw_block};
}

}  // namespace reprdiff::ieee
