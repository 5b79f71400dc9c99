#include "cases/integers.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "cases/integer_value.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

constexpr int longest_boundary = 130;
constexpr int longest_drawn_bigint = 1400;

Integer two_to(int exponent) { return Integer(1) << exponent; }

/// Keeps the order in which values first came.
class IntegerList {
 public:
  void add(const Integer& value) {
    if (seen_.insert(value).second) values_.push_back(value);
  }
  void add_both_signs(const Integer& value) {
    add(value);
    add(-value);
  }
  void add_with_neighbours(const Integer& value) {
    for (const int step : {0, -1, 1}) add_both_signs(value + step);
  }
  void add_powers_of(int base) {
    for (Integer value = base; value <= two_to(longest_boundary); value *= base)
      add_with_neighbours(value);
  }
  std::vector<Integer> values() const { return values_; }

 private:
  std::set<Integer> seen_;
  std::vector<Integer> values_;
};

Integer random_integer_of_length(Random& random, int length) {
  Integer value = 1;
  for (int left = length - 1; left > 0; left -= 64) {
    const int count = std::min(left, 64);
    value = (value << count) + (random.next() >> (64 - count));
  }
  return value;
}

/// Mostly short, since the long ones are slow and their faults are few.
int draw_bit_length(Random& random, int max_bits) {
  return random.between(1, random.one_in(16) ? max_bits : std::min(max_bits, longest_boundary));
}

Integer draw_small_magnitude(Random& random, int) { return random.between(0, 1100); }

Integer draw_power_magnitude(Random& random, int max_bits) {
  const int base = random.one_in(4) ? random.between(3, max_base) : random.pick({2, 10});
  const int exponent = draw_bit_length(random, max_bits) / bit_length(Uint128(base - 1));
  return power(base, exponent) + random.between(-2, 2);
}

Integer draw_nines_magnitude(Random& random, int max_bits) {
  const int count = draw_bit_length(random, max_bits) * 3 / 10;
  std::string digits = "1";
  while (std::ssize(digits) < count) {
    const int length = random.between(1, count - static_cast<int>(digits.size()));
    digits.append(length, random.pick(std::string_view("00991235")));
  }
  return integer_from_digits(digits, 10) - 1;
}

Integer draw_bit_runs_magnitude(Random& random, int max_bits) {
  Integer value = 0;
  bool is_set = true;
  for (int left = draw_bit_length(random, max_bits); left > 0; is_set = !is_set) {
    const int length = random.between(1, left);
    value = is_set ? Integer(((value + 1) << length) - 1) : Integer(value << length);
    left -= length;
  }
  return value;
}

Integer draw_float_tie_magnitude(Random& random, int max_bits) {
  const int length = draw_bit_length(random, max_bits);
  const int kept = std::min(length, random.pick({25, 54, 54, 65}));
  const Integer midpoint = (random_integer_of_length(random, kept) | 1) << (length - kept);
  return midpoint + random.between(-1, 1);
}

Integer draw_uniform_magnitude(Random& random, int max_bits) {
  return random_integer_of_length(random, draw_bit_length(random, max_bits));
}

struct IntegerFamily {
  const char* name;
  Integer (*magnitude)(Random&, int max_bits);

  Integer draw(Random& random, int max_bits) const {
    const Integer value = magnitude(random, max_bits) & (two_to(max_bits) - 1);
    return random.one_in(3) ? Integer(-value) : value;
  }
};

constexpr std::array<IntegerFamily, 6> integer_families = {{
    {"small", draw_small_magnitude},
    {"powers", draw_power_magnitude},
    {"nines", draw_nines_magnitude},
    {"bit-runs", draw_bit_runs_magnitude},
    {"float-ties", draw_float_tie_magnitude},
    {"uniform", draw_uniform_magnitude},
}};

}  // namespace

std::vector<Integer> word_edge_integers() {
  IntegerList list;
  for (const int value : {0, 1, 42, 1234567}) list.add_both_signs(value);
  for (const int bits : {31, 32, 63, 64, 7, 8, 15, 16}) list.add_with_neighbours(two_to(bits));
  return list.values();
}

std::vector<Integer> boundary_integers() {
  IntegerList list;
  for (const Integer& value : word_edge_integers()) list.add(value);
  list.add_powers_of(2);
  list.add_powers_of(10);
  return list.values();
}

std::vector<Integer> integers_in_base(int base) {
  IntegerList list;
  list.add_both_signs(integer_from_digits(digit_characters.substr(0, base), base));
  list.add_powers_of(base);
  return list.values();
}

std::vector<Integer> long_integers() {
  IntegerList list;
  Random random(0, 0);
  for (const int digits : {100, 40, 64, 255, 256, 300, 1000}) {
    list.add_with_neighbours(power(10, digits));
    list.add_with_neighbours(two_to(digits * 10 / 3));
    list.add_both_signs(random_integer_of_length(random, digits * 10 / 3));
  }
  return list.values();
}

std::vector<Integer> integers_hard_for(const Format& target) {
  IntegerList list;
  const int precision = target.precision;
  const int longest = target.max_exponent + precision;
  const auto add_midpoints = [&](int length) {
    const Integer half_step = two_to(length - precision - 1);
    // Above an even value, above an odd one, and where rounding up carries to a power of two.
    for (const Integer& midpoint :
         {Integer(two_to(length - 1) + half_step), Integer(two_to(length - 1) + 3 * half_step),
          Integer(two_to(length) - half_step)}) {
      for (const int step : {0, 1, -1}) list.add((midpoint + step) * (length % 4 == 3 ? -1 : 1));
    }
    list.add(two_to(length) - 1);
  };
  list.add_with_neighbours(two_to(precision));
  list.add_with_neighbours(two_to(longest) - two_to(target.max_exponent));
  list.add_with_neighbours(two_to(longest) - two_to(target.max_exponent - 1));
  list.add_with_neighbours(two_to(longest));
  for (int length = precision + 1; length < longest;
       length += length <= longest_boundary ? 1 : length / 2) {
    add_midpoints(length);
  }
  return list.values();
}

std::vector<Bits> floats_near_integers(const Format& format) {
  std::vector<Bits> values;
  std::set<Bits> seen;
  const auto add = [&](Bits bits) {
    for (const Bits value : {bits, with_sign(format, bits, true)}) {
      if (seen.insert(value).second) values.push_back(value);
    }
  };
  const auto add_around = [&](const Rational& value) {
    const Bits bits = nearest(format, value);
    if (unpack(format, bits).is_special()) return;
    for (const int step : {0, -1, 1}) add(step_outward(format, bits, step));
  };
  for (const int halves : {0, 1, 2, 3, 5, 7}) add_around(Rational(halves) / 2);
  add(largest(format));
  if (format.has_specials()) {
    add(pack(format, {Category::infinity}));
    add(pack(format, {Category::nan}));
  }
  for (const int bits : {31, 32, 63, 64, 7, 8, 15, 16, format.precision - 1}) {
    for (const int halves : {0, -1, 1, -2, 2}) add_around(two_to(bits) + Rational(halves) / 2);
  }
  for (int bits = 2; bits <= longest_boundary; ++bits) {
    add_around(two_to(bits));
    add(nearest(format, Rational(two_to(bits) * 4) / 3));
  }
  for (int digits = 1; digits < 40; ++digits) add(nearest(format, Rational(power(10, digits))));
  return values;
}

Integer draw_integer(Random& random, int max_bits) {
  return random.pick(integer_families).draw(random, max_bits);
}

std::vector<Generator> integer_generators() {
  std::vector<Generator> generators;
  for (const IntegerFamily& family : integer_families) {
    const auto draw = [&family](std::uint64_t, Random& random, Case& item) {
      const int max_bits = is_number(item.type) ? item.format().width : longest_drawn_bigint;
      set_integer(item, family.draw(random, max_bits));
    };
    generators.push_back({family.name, draw});
  }
  return generators;
}

std::vector<Integer> simpler_integers(const Integer& value) {
  const Integer magnitude = abs(value);
  std::set<Integer> magnitudes = {0, 1, magnitude / 10, magnitude / 2, magnitude - 1};
  const int digits = static_cast<int>(magnitude.get_str().size());
  // Big steps and small ones, so that a few rounds close in on a threshold.
  for (int cut = bit_length(magnitude); cut > 0; cut /= 2) {
    const int length = bit_length(magnitude) - cut;
    magnitudes.insert({magnitude >> cut, two_to(length), two_to(length) + 1, two_to(length) - 1});
  }
  for (int cut = digits - 1; cut > 0; cut /= 2) {
    const Integer unit = power(10, cut);
    magnitudes.insert({magnitude / unit, magnitude / unit * unit, magnitude % unit, unit});
  }
  std::vector<Integer> simpler;
  for (const Integer& smaller : magnitudes) {
    if (smaller >= 0 && smaller < magnitude) simpler.emplace_back(smaller * sgn(value));
  }
  if (value < 0) simpler.push_back(magnitude);
  return simpler;
}

}  // namespace reprdiff
