#include "cases/families.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "cases/near_midpoints.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/number_block.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"
#include "number/vector_unit.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct Range {
  int low;
  int high;

  int size() const { return high - low + 1; }
  Range within(int limit) const { return {std::max(low, -limit), std::min(high, limit)}; }
  int pick(Random& random) const { return random.between(low, high); }
  /// Consecutive indices visit every member, and a few are already spread over the range.
  int visit(std::uint64_t index) const {
    constexpr std::uint64_t large_prime = 1'000'003;
    return low + static_cast<int>(index % size() * large_prime % size());
  }
};

/// The exponents of the powers of two that the format holds.
Range binary_range(const Format& format) {
  const int lowest =
      format.min_exponent + (format.encoding == Encoding::mbf ? format.precision - 1 : 0);
  const int scale = format.decimal_scale * 10 / 3;
  return {lowest - scale, format.max_exponent + format.precision - 1 - scale};
}

Range decimal_range(const Format& format) {
  const auto [low, high] = binary_range(format);
  return {(low - 1) * 30103 / 100000, (high + 1) * 30103 / 100000};
}

/// Half the time from the part of the range where fixed notation is used.
int pick_exponent(Range range, int ordinary, Random& random) {
  return (random.one_in(2) ? range.within(ordinary) : range).pick(random);
}

Uint128 random_bits(Random& random, int width) {
  Uint128 bits = random.next();
  if (width > 64) bits = bits << 64 | random.next();
  return bits & low_mask(width);
}

/// A number of exactly `length` bits.
Uint128 random_of_length(Random& random, int length) {
  return random_bits(random, length) | Uint128{1} << (length - 1);
}

void append_random_digits(std::string& digits, int count, Random& random) {
  for (std::uint64_t pool = 0; count > 0; --count, pool /= 10) {
    if (pool < 1000) pool = random.next();
    digits += static_cast<char>('0' + (digits.empty() ? 1 + pool % 9 : pool % 10));
  }
}

std::string& start_decimal(Sample& sample, Random& random) {
  sample.is_decimal = true;
  sample.decimal.negative = random.one_in(4);
  sample.decimal.digits.clear();
  return sample.decimal.digits;
}

void finish_decimal(Sample& sample, int point) {
  sample.decimal.exponent = point - sample.decimal.size();
  sample.decimal.normalise();
}

/// The value nearest to significand * 2^exponent.
Bits dyadic(const Format& format, Uint128 significand, int exponent, bool negative) {
  const int room = formats::f128.precision - bit_length(significand);
  if (room >= 0 && std::abs(exponent) < 16000) {
    const Unpacked wide{Category::finite, negative, significand << room, exponent - room};
    return convert(formats::f128, pack(formats::f128, wide), format);
  }
  Unpacked value = round_unpacked(format, to_integer(significand), 1, exponent);
  value.negative = negative;
  return pack(format, value);
}

/// The first lap of an enumeration gives the values themselves; later laps add their neighbours.
void vary_after_first_lap(const Draw& draw, Range range, Sample& sample) {
  if (draw.index < static_cast<std::uint64_t>(range.size())) return;
  if (sample.is_decimal) sample.bits = nearest(draw.format, sample.decimal);
  sample.is_decimal = false;
  sample.bits = step_outward(draw.format, sample.bits, draw.random.between(-2, 2));
  if (draw.random.one_in(4)) sample.bits = with_sign(draw.format, sample.bits, true);
}

void draw_special(const Draw& draw, Sample& sample) {
  const Format& format = draw.format;
  const bool negative = draw.index % 2 == 1;
  const Uint128 leading_bit = Uint128{1} << (format.precision - 1);
  const std::uint64_t which = draw.index / 2 % 6;
  const std::array<Unpacked, 6> anchors = {
      {{Category::zero, negative},
       {Category::infinity, negative},
       {Category::nan, negative},
       {Category::zero, negative},
       {Category::finite, negative, leading_bit, format.min_exponent},
       {Category::infinity, negative}}};
  sample.bits = pack(format, anchors.at(which));
  const int lap = static_cast<int>(draw.index / 12 % 4);
  if (which == 3) sample.bits = with_sign(format, step_outward(format, {}, 1 + lap), negative);
  if (which == 4)
    sample.bits = step_outward(format, sample.bits, lap == 3 ? -2 : lap == 2 ? -1 : lap);
  if (which == 5) sample.bits = step_outward(format, largest(format, negative), -lap);
}

void draw_power_of_two(const Draw& draw, Sample& sample) {
  const Range range = binary_range(draw.format);
  sample.bits = dyadic(draw.format, 1, range.visit(draw.index), false);
  vary_after_first_lap(draw, range, sample);
}

void draw_power_of_ten(const Draw& draw, Sample& sample) {
  const Range range = decimal_range(draw.format);
  sample.is_decimal = true;
  sample.decimal = {false, "1", range.visit(draw.index)};
  vary_after_first_lap(draw, range, sample);
}

void draw_threshold(const Draw& draw, Sample& sample) {
  const Range range = {std::max(decimal_range(draw.format).low, -8),
                       std::min(decimal_range(draw.format).high, 23)};
  const int exponent = range.low + static_cast<int>(draw.index / 4 % range.size());
  const bool negative = draw.index / 4 / range.size() % 2 == 1;
  const int side = static_cast<int>(draw.index % 4);
  sample.is_decimal = side == 3;
  sample.decimal = {negative, side == 3 ? "99" : "1", side == 3 ? exponent - 2 : exponent};
  sample.bits = step_outward(draw.format, nearest(draw.format, sample.decimal), side - 1);
}

void draw_nines(const Draw& draw, Sample& sample) {
  std::string& digits = start_decimal(sample, draw.random);
  if (draw.random.one_in(3)) append_random_digits(digits, draw.random.between(1, 3), draw.random);
  digits.append(draw.random.between(1, draw.format.max_digits() + 1), '9');
  if (draw.random.one_in(2)) digits += draw.random.pick({'4', '5', '6'});
  finish_decimal(sample, pick_exponent(decimal_range(draw.format), 18, draw.random));
}

void draw_short_decimal(const Draw& draw, Sample& sample) {
  std::string& digits = start_decimal(sample, draw.random);
  const int longest = draw.random.one_in(2) ? 3 : draw.format.max_digits();
  append_random_digits(digits, draw.random.between(1, longest), draw.random);
  finish_decimal(sample, decimal_range(draw.format).visit(draw.index) + 1);
}

void draw_everyday(const Draw& draw, Sample& sample) {
  std::string& digits = start_decimal(sample, draw.random);
  append_random_digits(digits, draw.random.between(1, 7), draw.random);
  finish_decimal(sample, sample.decimal.size() - draw.random.between(1, 4));
}

void draw_integer(const Draw& draw, Sample& sample) {
  const int longest = draw.random.one_in(2) ? 10 : std::min(binary_range(draw.format).high + 1, 70);
  const Uint128 magnitude = random_of_length(draw.random, draw.random.between(1, longest));
  sample.bits = dyadic(draw.format, magnitude, 0, draw.random.one_in(4));
}

void draw_tie(const Draw& draw, Sample& sample) {
  Random& random = draw.random;
  if (random.one_in(2)) {
    std::string& digits = start_decimal(sample, random);
    append_random_digits(digits, random.between(0, 6), random);
    digits += '5';
    return finish_decimal(sample, sample.decimal.size() - random.between(0, 7));
  }
  // With all the bits in use and few after the point, two shortest spellings are equally close.
  const int precision = std::min(draw.format.precision, binary_range(draw.format).high + 1);
  const int length = random.one_in(2) ? random.between(1, 10) : precision - random.between(0, 3);
  const Uint128 odd = random_of_length(random, length) | 1;
  const int exponent = -random.between(1, random.one_in(4) ? 30 : 6);
  sample.bits = dyadic(draw.format, odd, exponent, random.one_in(4));
}

/// A value beside a midpoint that is a short decimal, as 1e23 is for doubles. Whether that decimal
/// belongs to the value decides its shortest spelling.
void draw_beside_short_midpoint(const Draw& draw, Sample& sample) {
  const int length = draw.format.precision + 1;
  const int fives = draw.random.between(length * 3 / 10, (length - 1) * 43 / 100);
  Uint128 power_of_five = 1;
  for (int step = 0; step < fives; ++step) power_of_five *= 5;
  const Uint128 midpoint =
      (random_of_length(draw.random, length) / power_of_five | 1) * power_of_five;
  const Uint128 neighbour = draw.random.one_in(2) ? midpoint + 1 : midpoint - 1;
  sample.bits = dyadic(draw.format, neighbour, fives + draw.random.between(0, 6), false);
}

void draw_midpoint(const Draw& draw, Sample& sample) {
  if (draw.input == Medium::bits) return draw_beside_short_midpoint(draw, sample);
  const Format& format = draw.format;
  Random& random = draw.random;
  const int leading = binary_range(format).within(random.one_in(8) ? 1100 : 70).pick(random);
  const Unpacked below = unpack(format, dyadic(format, random_of_length(random, format.precision),
                                               leading - format.precision + 1, false));
  // (2s + 1) * 2^(e - 1) is an odd integer times a power of five or two, over a power of ten.
  const int exponent = below.exponent - 1;
  const Integer digits =
      to_integer(below.significand * 2 + 1) * power(exponent < 0 ? 5 : 2, std::abs(exponent));
  Decimal& decimal = sample.decimal;
  const int side = random.between(-1, 1);
  const int depth = side == 0 ? 0 : random.between(1, random.one_in(8) ? 60 : 4);
  start_decimal(sample, random) = Integer(digits * power(10, depth) + side).get_str();
  decimal.exponent = std::min(exponent, 0) - depth - format.decimal_scale;
  decimal.normalise();
}

void draw_near_midpoint(const Draw& draw, Sample& sample) {
  const Format& format = draw.format;
  const int leading = pick_exponent(decimal_range(format), 30, draw.random);
  const bool for_reading = draw.input == Medium::text;
  const int count = draw.random.between(std::max(format.max_digits() - 8, 1),
                                        format.max_digits() + (for_reading ? 8 : 1));
  sample.is_decimal = true;
  near_midpoint(format.precision, count, leading - count + 1, for_reading, draw.random,
                sample.decimal);
}

void draw_subnormal(const Draw& draw, Sample& sample) {
  const Format& format = draw.format;
  const int length = 1 + static_cast<int>(draw.index % (format.precision - 1));
  Uint128 significand = random_of_length(draw.random, length);
  if (format.encoding == Encoding::mbf) significand |= Uint128{1} << (format.precision - 1);
  sample.bits =
      pack(format, {Category::finite, draw.random.one_in(4), significand, format.min_exponent});
}

void draw_long_spelling(const Draw& draw, Sample& sample) {
  Random& random = draw.random;
  std::string& digits = start_decimal(sample, random);
  append_random_digits(digits, random.between(1, random.one_in(8) ? 800 : 40), random);
  if (random.one_in(2)) digits.append(random.between(1, 60), '0').push_back('1');
  const Range range = decimal_range(draw.format);
  const int past_the_edge = random.between(-2, random.one_in(4) ? 99'999 : 3);
  const int anywhere = range.pick(random);
  finish_decimal(sample,
                 random.pick({range.low - past_the_edge, range.high + past_the_edge, anywhere}));
}

void draw_uniform(const Draw& draw, Sample& sample) {
  const Format& format = draw.format;
  sample.bits = {random_bits(draw.random, format.width)};
  if (format.encoding == Encoding::x87) {
    // Keep to encodings that arithmetic can produce: the leading bit is set unless subnormal.
    const bool is_normal = (sample.bits.high() & 0x7FFF) != 0;
    sample.bits.value = (sample.bits.value & ~(Uint128{1} << 63)) | Uint128{is_normal} << 63;
  } else if (format.encoding == Encoding::double_double) {
    const int exponent = draw.random.between(format.min_exponent, format.max_exponent - 1);
    sample.bits = pack(format, {Category::finite, sample.bits.low() % 2 == 1,
                                random_of_length(draw.random, format.precision), exponent});
  }
}

void draw_every_value(const Draw& draw, Sample& sample) {
  sample.bits = {draw.index & low_mask(draw.format.width)};
}

template <typename BitsOf>
void fill_block(Type type, std::uint64_t first, NumberBlock& block, BitsOf bits_of_number) {
  const auto mask = static_cast<std::uint64_t>(low_mask(format_of(type).width));
  run_on(best_vector_unit(), [&] {
    const auto fill = [=](std::uint64_t* __restrict bits) {
      for (std::size_t at = 0; at < NumberBlock::capacity; ++at)
        bits[at] = bits_of_number(first + at) & mask;
    };
    fill(block.bits.data());
  });
}

void draw_uniform_block(Type type, std::uint64_t seed, std::uint64_t first, NumberBlock& block) {
  fill_block(type, first, block, [seed](std::uint64_t at) { return Random(seed, at).next(); });
}

void draw_every_value_block(Type type, std::uint64_t, std::uint64_t first, NumberBlock& block) {
  fill_block(type, first, block, std::identity());
}

constexpr std::array<Family, 15> families = {{
    {"specials", "zeros, infinities, NaN and the ends of the range", 1, draw_special},
    {"powers-of-two", "every power of two, then their neighbours", 6, draw_power_of_two},
    {"powers-of-ten", "every power of ten, then their neighbours", 4, draw_power_of_ten},
    {"thresholds", "both sides of each place where notation may change", 1, draw_threshold},
    {"nines", "runs of nines, which carry", 4, draw_nines},
    {"short-decimals", "few digits, at every exponent", 10, draw_short_decimal},
    {"everyday", "prices and measurements", 10, draw_everyday},
    {"integers", "small and large whole numbers", 4, draw_integer},
    {"ties", "n/2^k, and decimals that end in 5", 10, draw_tie},
    {"midpoints", "halfway between two values, and just to either side", 6, draw_midpoint},
    {"near-midpoints", "the hardest cases to round, by continued fractions", 1, draw_near_midpoint},
    {"subnormals", "subnormals of every bit length", 3, draw_subnormal},
    {"spellings", "long, odd and invalid text, and huge exponents", 6, draw_long_spelling, true},
    {"uniform", "uniformly random bits", 24, draw_uniform, false, draw_uniform_block},
    {"exhaustive", "every value of a type of up to 32 bits, in order", 0, draw_every_value, false,
     draw_every_value_block},
}};

}  // namespace

std::span<const Family> number_families() { return families; }

}  // namespace reprdiff
