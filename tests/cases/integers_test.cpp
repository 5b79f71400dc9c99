#include "cases/integers.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "cases/characters.hpp"
#include "cases/unicode.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using std::ranges::contains;

TEST(Integers, BoundariesHaveBothSidesOfEveryPower) {
  const std::vector<Integer> values = boundary_integers();
  for (const int step : {-1, 0, 1}) {
    for (int bits = 1; bits <= 130; ++bits)
      EXPECT_TRUE(contains(values, Integer(-power(2, bits) + step))) << bits;
    for (int digits = 1; digits <= 39; ++digits)
      EXPECT_TRUE(contains(values, Integer(power(10, digits) + step))) << digits;
  }
}

TEST(Integers, ThoseHardForAFloatIncludeTiesAndItsOverflow) {
  const std::vector<Integer> values = integers_hard_for(formats::f64);
  EXPECT_TRUE(contains(values, Integer(power(2, 64) + 2049)));
  EXPECT_TRUE(contains(values, Integer(power(2, 62) - 1)));
  EXPECT_TRUE(contains(values, Integer(power(2, 1024) - power(2, 970))));
  EXPECT_TRUE(contains(values, Integer(power(2, 1024) - power(2, 970) - 1)));
  EXPECT_TRUE(contains(floats_near_integers(formats::f64), bits_of(-2147483648.5)));
  EXPECT_TRUE(contains(floats_near_integers(formats::f32), bits_of(0.49999997F)));
}

TEST(Integers, WordsWrapAndSaturate) {
  EXPECT_EQ((Word{32, true}.wrapped(Integer("10000000000"))), 1410065408);
  EXPECT_EQ((Word{8, true}.wrapped(128)), -128);
  EXPECT_EQ((Word{8, false}.wrapped(-1)), 255);
  EXPECT_EQ((Word{8, true}.saturated(-129)), -128);
  EXPECT_TRUE((Word{8, true}.holds(-128)));
}

TEST(Integers, DigitsReadBackInEveryBaseAndShrinkingEnds) {
  Random random(1, 0);
  for (int base = 2; base <= max_base; ++base) {
    Integer value = draw_integer(random, 300);
    std::string digits;
    append_digits(digits, value, base, base % 2 == 0);
    std::string_view rest = digits += '!';
    EXPECT_EQ(integer_from_digits(consume_digits_in_base(rest, base), base), abs(value));
    EXPECT_EQ(rest, "!");
    for (const Integer& simpler : simpler_integers(value))
      EXPECT_TRUE(abs(simpler) < abs(value) || (value < 0 && simpler == -value));
  }
}

TEST(Characters, CategoriesFollowTheVersion) {
  EXPECT_EQ(general_category(0x1FAE8, {14, 0}), "Cn");
  EXPECT_EQ(general_category(0x1FAE8, {15, 0}), "So");
  EXPECT_EQ(decimal_digit_value(0x11F53, {14, 0}), -1);
  EXPECT_EQ(decimal_digit_value(0x11F53, {15, 0}), 3);
  EXPECT_EQ(decimal_digit_value(0x1D7FF), 9);
}

TEST(Characters, EveryCategoryOfEveryPlaneIsListed) {
  std::set<std::pair<char32_t, std::string_view>> listed;
  for (const char32_t character : characters_of_each_category())
    listed.emplace(character >> 16, general_category(character));
  for (const CharacterRun& run : character_runs())
    EXPECT_TRUE(listed.contains({run.last >> 16, run.category})) << unsigned{run.last};
}

TEST(Characters, MalformedBytesHaveEachShape) {
  const std::vector<std::string> shapes = malformed_utf8();
  for (const char* bytes : {"\xE0\xA0", "\xC0\x80", "\xED\xA0\xA0", "\xF4\x90\x90\x90", "a\x80z"})
    EXPECT_TRUE(contains(shapes, bytes)) << printable(bytes);
}

}  // namespace
}  // namespace reprdiff
