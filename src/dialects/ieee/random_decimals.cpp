#include "dialects/ieee/random_decimals.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "number/number_block.hpp"
#include "number/vector_unit.hpp"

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

/// The pieces of "-d.ddde-dd" as words, which are made without a branch so that vector code can.
class DecimalPieces {
 public:
  explicit DecimalPieces(const Format& format)
      : decimals_(format.max_digits() - 1),
        lowest_(format.min_exponent * 30103 / 100000),
        exponents_((format.max_exponent + format.precision) * 30103 / 100000 - lowest_) {}

  /// "-d." or "d.".
  static std::uint64_t head(std::uint64_t choices) {
    const std::uint64_t digit = '1' + ((choices >> 16 & 0xFFFF) * 9 >> 16);
    const std::uint64_t text = digit | '.' << 8;
    return choices % 2 == 1 ? text << 8 | '-' : text;
  }

  /// "e-dd" or "edd".
  std::uint64_t tail(std::uint64_t choices) const {
    const auto exponent = lowest_ + static_cast<std::int64_t>((choices >> 32) * exponents_ >> 32);
    const std::uint64_t magnitude = std::abs(exponent);
    const std::uint64_t hundreds = magnitude * 5243 >> 19;
    const std::uint64_t pairs = hundreds | (magnitude - hundreds * 100) << 16;
    const std::uint64_t tens = pairs * 103 >> 10 & 0x000F000F;
    const std::uint64_t zeros = (magnitude < 10) + (magnitude < 100) + (magnitude < 1000);
    const std::uint64_t digits = (tens | (pairs - tens * 10) << 8 | 0x30303030) >> 8 * zeros;
    return exponent < 0 ? digits << 16 | '-' << 8 | 'e' : digits << 8 | 'e';
  }

  /// Returns the size. A NUL follows the text, and a few more bytes are spoilt.
  template <std::size_t count>
  std::size_t join(std::uint64_t head, const std::array<std::uint64_t, count>& digits,
                   std::uint64_t tail, char* out) const {
    const std::size_t start = head >> 16 != 0 ? 3 : 2;
    std::memcpy(out, &head, sizeof head);
    for (std::size_t at = 0; at < count; ++at)
      std::memcpy(out + start + 8 * at, &digits[at], sizeof digits[at]);
    std::memcpy(out + start + decimals_, &tail, sizeof tail);
    return start + decimals_ + (std::bit_width(tail) + 7) / 8;
  }

 private:
  std::size_t decimals_;
  std::int64_t lowest_;
  std::uint64_t exponents_;
};

void draw_decimal(std::uint64_t /*number*/, Random& random, Case& item) {
  const DecimalPieces pieces(item.format());
  const std::uint64_t choices = random.next();
  std::array<std::uint64_t, 5> digits;
  for (std::uint64_t& word : digits) word = eight_digits(random.next());
  std::array<char, 64> text;
  item.text.assign(text.data(), pieces.join(DecimalPieces::head(choices), digits,
                                            pieces.tail(choices), text.data()));
  item.bits = {};
}

/// The types of a block have at most 16 decimals.
void draw_decimal_block(Type type, std::uint64_t seed, std::uint64_t first, NumberBlock& block) {
  const DecimalPieces pieces(format_of(type));
  run_on(best_vector_unit(), [pieces, seed, first, &block] {
    NumberBlock::Column<std::uint64_t> heads;
    NumberBlock::Column<std::uint64_t> highs;
    NumberBlock::Column<std::uint64_t> lows;
    NumberBlock::Column<std::uint64_t> tails;
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
      Random random(seed, first + at);
      const std::uint64_t choices = random.next();
      heads[at] = DecimalPieces::head(choices);
      tails[at] = pieces.tail(choices);
      highs[at] = eight_digits(random.next());
      lows[at] = eight_digits(random.next());
    }
    const DecimalPieces own = pieces;  // no store to the block can change this one
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
      block.sizes[at] = static_cast<std::uint8_t>(
          own.join(heads[at], std::array{highs[at], lows[at]}, tails[at], block.rows[at].data()));
    }
  });
}

}  // namespace

Generator random_decimals() {
  return {.name = "uniform", .draw = draw_decimal, .draw_block = draw_decimal_block};
}

}  // namespace reprdiff::ieee
