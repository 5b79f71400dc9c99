#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "judge/integers/rules.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Converter = std::function<Result(const Case&)>;

Result text_result(const std::string& text) { return {.form = Result::Form::text, .text = text}; }

Result double_result(double value) { return {.form = Result::Form::bits, .bits = bits_of(value)}; }

std::vector<Case> bigint_cases(const std::vector<Integer>& values) {
  std::vector<Case> cases;
  for (const Integer& value : values)
    cases.push_back({.type = Type::bigint, .text = value.get_str()});
  return cases;
}

/// The causes that predict every answer, right or wrong.
std::vector<std::string> fitting_causes(const Rules& rules, const std::vector<Case>& cases,
                                        const Converter& oracle, const Converter& subject) {
  std::vector<std::string> names;
  for (const Cause& cause : rules.causes) {
    const auto fits = [&](const Case& item) {
      return cause.predicts({item, oracle(item), subject(item)});
    };
    if (std::ranges::all_of(cases, fits)) names.push_back(cause.text);
  }
  return names;
}

Result nearest_double(const Case& item) {
  return double_result(as_double(nearest(formats::f64, Rational(integer_of(item)))));
}

TEST(IntegerRules, NameTheWordThatAPrinterUses) {
  const Rules rules = integer_printing_rules([](const Case&) { return 16; });
  const auto cases = bigint_cases(boundary_integers());
  const auto print = [](const Integer& value) { return text_result("**" + value.get_str(16)); };
  const Converter oracle = [&](const Case& item) { return print(integer_of(item)); };
  EXPECT_THAT(fitting_causes(rules, cases, oracle,
                             [&](const Case& item) {
                               return print(Word{32, true}.wrapped(integer_of(item)));
                             }),
              ElementsAre("wraps at 32 bits, signed"));
  EXPECT_THAT(fitting_causes(rules, cases, oracle,
                             [&](const Case& item) {
                               return print(Word{64, true}.saturated(integer_of(item)));
                             }),
              ElementsAre("saturates at 64 bits, signed"));
  // One wrapped value is no proof, since the subject gets the others right.
  EXPECT_THAT(fitting_causes(rules, cases, oracle,
                             [&](const Case& item) {
                               return item.text == "4294967297" ? print(1) : oracle(item);
                             }),
              IsEmpty());
}

TEST(IntegerRules, TellRoundingAtEachDigitFromTruncating) {
  std::vector<Integer> values = integers_hard_for(formats::f64);
  std::erase_if(values, [](const Integer& value) { return bit_length(value) > 100; });
  const Converter gather = [](const Case& item) {
    double value = 0;
    for (const char c : item.text) value = c == '-' ? 0 : value * 10 + (c - '0');
    return double_result(item.text[0] == '-' ? -value : value);
  };
  const Converter truncate = [](const Case& item) {
    return double_result(integer_of(item).get_d());
  };
  EXPECT_THAT(fitting_causes(integer_reading_rules(), bigint_cases(values), nearest_double, gather),
              ElementsAre("gathers the digits in f64, and so rounds at each digit"));
  EXPECT_THAT(
      fitting_causes(integer_to_number_rules(), bigint_cases(values), nearest_double, truncate),
      ElementsAre("truncates instead of rounding"));
}

TEST(IntegerRules, NameHowAFloatIsRounded) {
  std::vector<Case> cases;
  for (const Bits bits : floats_near_integers(formats::f64)) {
    if (std::isfinite(as_double(bits))) cases.push_back({.bits = bits});
  }
  const auto by = [](double (*round)(double)) -> Converter {
    return [=](const Case& item) {
      return text_result(Integer(round(as_double(item.bits))).get_str());
    };
  };
  const Rules rules = float_to_integer_rules();
  EXPECT_THAT(fitting_causes(rules, cases, by(std::nearbyint), by(std::round)),
              ElementsAre("rounds to the nearest, and ties away from zero"));
  EXPECT_THAT(fitting_causes(rules, cases, by(std::nearbyint),
                             by([](double x) { return std::floor(x + 0.5); })),
              ElementsAre("adds 0.5 in f64, and rounds down"));
  const Case tie{.bits = bits_of(2.5)};
  EXPECT_EQ(rules.classify({tie, text_result("2"), text_result("3")}), Kind::tie);
}

TEST(IntegerRules, GiveEachDifferenceItsKind) {
  const Rules rules = integer_printing_rules([](const Case&) { return 16; });
  const Case item{.type = Type::bigint, .text = "256"};
  const auto kind_of = [&](const char* text) {
    return rules.classify({item, text_result("0x00000100"), text_result(text)});
  };
  EXPECT_EQ(kind_of("     0x100"), Kind::padding);
  EXPECT_EQ(kind_of("000000x100"), Kind::malformed);
  EXPECT_EQ(kind_of("-0x0000000"), Kind::malformed);
  EXPECT_EQ(kind_of("0X00000100"), Kind::other);
  EXPECT_EQ(kind_of("-0x0000100"), Kind::sign);
  EXPECT_EQ(kind_of("0x00000101"), Kind::wrong_value);
  EXPECT_EQ(kind_of("0x00000000"), Kind::false_zero);
}

}  // namespace
}  // namespace reprdiff
