#include "dialects/js/reading.hpp"

#include <gtest/gtest.h>

#include "dialects/js/conformance.hpp"
#include "dialects/js/generators.hpp"
#include "number/layout.hpp"

namespace reprdiff::js {
namespace {

std::string read(Scanner scan, const std::string& text) {
  Result result;
  model_reading(scan)({.text = text}, {}, result);
  return result.form == Result::Form::bits ? format_value(formats::f64, result.bits) : result.text;
}

bool conforms(const std::string& text, double value) {
  const Case item{.text = text};
  Result expected;
  model_reading(scan_number)(item, {}, expected);
  Result actual;
  actual.set_bits(Type::f64, bits_of(value));
  return conforms_as_reading(scan_number)({item, expected, actual});
}

TEST(JsReading, TheThreeGrammarsDiffer) {
  struct Row {
    const char *text, *number, *parse_float, *literal;
  };
  for (const Row& row :
       {Row{"010", "10", "10", "8"}, Row{"09.5", "9.5", "9.5", "9.5"}, Row{"0x1F", "31", "0", "31"},
        Row{"1_0", "nan", "1", "10"}, Row{"0_1", "nan", "0", "SyntaxError"},
        Row{"1e+", "nan", "1", "SyntaxError"}, Row{"00.5", "0.5", "0.5", "SyntaxError"}}) {
    EXPECT_EQ(read(scan_number, row.text), row.number) << row.text;
    EXPECT_EQ(read(scan_parse_float, row.text), row.parse_float) << row.text;
    EXPECT_EQ(read(scan_literal, row.text), row.literal) << row.text;
  }
}

TEST(JsReading, StringsHaveSpaceSignsAndInfinity) {
  EXPECT_EQ(read(scan_number, "\uFEFF\u2028"), "0");
  EXPECT_EQ(read(scan_parse_float, " "), "nan");
  EXPECT_EQ(read(scan_number, "\u180E1"), "nan");
  EXPECT_EQ(read(scan_number, "-0x1"), "nan");
  EXPECT_EQ(read(scan_parse_float, "-Infinityx"), "-inf");
  EXPECT_EQ(read(scan_number, "infinity"), "nan");
}

TEST(JsReadingConformance, DigitsPastTwentyMayBeIgnoredInDecimalOnly) {
  EXPECT_TRUE(conforms("9007199254740993.00001", 0x1p53));
  EXPECT_FALSE(conforms("9007199254740993.0001", 0x1p53));
  EXPECT_FALSE(conforms("0x20000000000001000000000001", 0x1p101));
}

TEST(JsLiteral, NoOtherExpressionReachesTheSource) {
  for (const char* text : {"", ".", "-1", "e", "1+1", "0x1e+5", "1e5e+5", "1..e", "1.5.e3",
                           "010.e1", "1e5.e", "1,2", "1;f()", "1n", "1 ", "1\n"}) {
    EXPECT_NE(check_literal({.text = text}), "") << text;
  }
  for (const char* text : {"1.e+5", ".5", "1e", "1.5.5", "0x", "1__0"}) {
    EXPECT_EQ(check_literal({.text = text}), "") << text;
  }
}

TEST(JsLiteral, GeneratedLiteralsAreWellFormed) {
  for (const Generator& generator : literal_generators()) {
    for (std::uint64_t index = 0; index < 2000; ++index) {
      Random random(1, index);
      Case item;
      generator.draw(index, random, item);
      EXPECT_EQ(check_literal(item), "") << item.text;
      EXPECT_NE(read(scan_literal, item.text), "SyntaxError") << item.text;
    }
  }
}

TEST(JsReading, ATextMustBeUtf8) { EXPECT_NE(check_text({.text = "\xFF"}), ""); }

}  // namespace
}  // namespace reprdiff::js
