#include "cases/condition.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

#include "cases/case_line.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

using testing::AllOf;
using testing::HasSubstr;

bool holds(std::string_view condition, const std::string& surface, double value,
           std::string_view args = "[]") {
  return parse_condition(condition).matches(
      {.surface = find_surface(surface), .bits = bits_of(value), .args = parse_args(args)});
}

bool holds_for_value(std::string_view condition, double value) {
  return holds(condition, "python.repr", value);
}

bool holds_for_text(std::string_view condition, const std::string& text) {
  return parse_condition(condition).matches({.surface = find_surface("c.strtod"), .text = text});
}

std::string error_for(const std::string& text) {
  try {
    parse_condition(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(Condition, ComparesAValueAsItIsWritten) {
  EXPECT_TRUE(holds_for_value("value = 0.1 and digits = 1 and exponent = -1", 0.1));
  EXPECT_TRUE(holds_for_value("abs >= 1e23 and power-of-ten and negative", -1e23));
  EXPECT_FALSE(holds_for_value("abs >= 1e16", std::nextafter(1e16, 0)));
  EXPECT_TRUE(holds_for_value("value = 2^-24 and value >= 2^-24 and power-of-two", 0x1p-24));
  EXPECT_TRUE(holds_for_value("value < -2 and value > -30", -10));
  EXPECT_TRUE(holds_for_value("value = 0 and zero and negative and exponent = none", -0.0));
  EXPECT_TRUE(holds_for_value("subnormal and not integer", 5e-324));
  EXPECT_TRUE(holds_for_value("abs > 1e999 and special", std::numeric_limits<double>::infinity()));
  EXPECT_TRUE(holds_for_value("nan and value = nan and not (abs >= 0 or abs < 0)", std::nan("")));
}

TEST(Condition, AndBindsTighterThanOr) {
  EXPECT_TRUE(holds_for_value("integer or zero and negative", 3));
  EXPECT_FALSE(holds_for_value("(integer or zero) and negative", 3));
  EXPECT_TRUE(holds_for_value("NOT negative AND type=F64 and route==repr", 3));
}

TEST(Condition, ReadsTheNumberInAText) {
  EXPECT_TRUE(holds_for_text("value = -1500 and length = 6 and plain-decimal", "-1.5e3"));
  EXPECT_TRUE(holds_for_text("value = 12 and hex and not plain-decimal", " 0x1.8p3"));
  EXPECT_TRUE(holds_for_text("text contains '_' and not plain-decimal", "1_0"));
  EXPECT_TRUE(holds_for_text("value = none and not ascii and length = 1", "\u20AC"));
  EXPECT_TRUE(holds_for_text("subnormal", "1e-310"));
}

TEST(Condition, NamesThePartsOfArguments) {
  EXPECT_TRUE(holds(R"(conversion = "g" and precision = 0 and width = 8 and flags = "#+")",
                    "c.printf", 1, R"(["%%%+#8.g"])"));
  EXPECT_TRUE(holds("precision = none and precision != 6 and not precision < 9", "python.percent",
                    1, R"(["%f"])"));
  EXPECT_TRUE(holds(R"(fill = "%" and align = "^" and flags contains "," and conversion = "%")",
                    "python.format", 1, R"(["%^+12,.3%"])"));
  EXPECT_TRUE(holds("conversion = n and precision = 2", "fpc.format", 1, R"(["%0:.2n"])"));
  EXPECT_TRUE(holds("width = 0 and decimals = 3 and arg2 = 3", "fpc.write", 1, "[0,3]"));
  EXPECT_TRUE(holds("conversion = ffFixed and precision = 15 and decimals = 2", "fpc.floattostrf",
                    1, R"(["ffFixed",15,2])"));
  EXPECT_TRUE(holds("width = 3 and decimals = 2 and flags contains '^$'", "mbasic.using", 1,
                    R"(["$$###.##^^^^"])"));
  EXPECT_TRUE(holds("precision > 20", "js.tofixed", 1, "[21]"));
}

TEST(Condition, ASurfaceMayNameItsArguments) {
  const Surface surface{.name = "own.round", .argument_names = {"base", "", "printf"}};
  EXPECT_TRUE(parse_condition("base = 16 and decimals = none and arg2 = 7 and conversion = x")
                  .matches({.surface = &surface, .args = parse_args(R"([16,7,"%x"])")}));
}

TEST(Condition, PrintsWhatItReads) {
  for (const char* text :
       {"abs >= 1e16 and not power-of-two", R"(conversion = "g" and (width = none or width > 100))",
        "value <= -2^63 or (abs < 1e-4 and digits != 17)", R"(not text contains "\"\n")",
        "not (zero or abs = inf)", "value = 0.125"}) {
    EXPECT_EQ(format_condition(parse_condition(text)), text);
  }
}

TEST(Condition, AnErrorPointsAtThePlaceAndListsTheFields) {
  EXPECT_THAT(error_for("zero or precison = 1"),
              AllOf(HasSubstr("did you mean 'precision'"),
                    HasSubstr("\n  zero or precison = 1\n          ^\n"),
                    HasSubstr("fields: surface, type, route"), HasSubstr("power-of-two")));
  EXPECT_THAT(error_for("abs >= big"), HasSubstr("a number, such as 17"));
  for (const char* text : {"", "abs", "abs >=", "zero and", "(zero", "zero)", "zero zero", "1 = 1",
                           "route < 1", "text = \"a", "text = \"\\q\"", "abs contains 1",
                           "abs > nan", "abs > 2^99999", "width >= none", "abs => 1"}) {
    EXPECT_THAT(error_for(text), HasSubstr("^")) << text;
  }
  EXPECT_THAT(error_for(std::string(100'000, '(')), HasSubstr("too deeply"));
}

}  // namespace
}  // namespace reprdiff
