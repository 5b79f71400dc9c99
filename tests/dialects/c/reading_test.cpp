#include <gtest/gtest.h>

#include <cmath>

#include "dialects/c/conformance.hpp"
#include "dialects/c/generators.hpp"
#include "dialects/c/literal.hpp"
#include "dialects/c/strtod.hpp"
#include "dialects/c/traits.hpp"

namespace reprdiff::c {
namespace {

/// The bits of the double, and whatever stands beside them.
std::string read(const std::string& text, Version glibc = {}) {
  Result result;
  model_strtod({.text = text}, glibc, result);
  return format_bits(formats::f64, result.bits) + (result.text.empty() ? "" : " " + result.text);
}

bool conforms(const std::string& text, Bits bits, std::string_view detail = {}) {
  const Case item{.text = text};
  Result expected;
  model_strtod(item, {}, expected);
  Result actual;
  actual.set_bits(Type::f64, bits, detail);
  return conforms_as_strtod({item, expected, actual});
}

TEST(CStrtod, StopsAfterTheLongestNumeral) {
  EXPECT_EQ(read(" 1e+"), "3FF0000000000000 end=2");
  EXPECT_EQ(read("-0x"), "8000000000000000 end=2");
  EXPECT_EQ(read(" -"), "0000000000000000 end=0");
  EXPECT_EQ(read("+-1"), "0000000000000000 end=0");
  EXPECT_EQ(read("infinit"), "7FF0000000000000 end=3");
  EXPECT_EQ(read("nan(1"), "7FF8000000000000 end=3");
  EXPECT_EQ(read("nan(0173)"), "7FF800000000007B");
}

TEST(CStrtod, UnderflowIsInexactAndTinyAfterRounding) {
  EXPECT_EQ(read("0x1p-1074"), "0000000000000001");
  EXPECT_EQ(read("5e-324"), "0000000000000001 ERANGE");
  EXPECT_EQ(read("2.2250738585072012e-308"), "0010000000000000 ERANGE");
  EXPECT_EQ(read("2.2250738585072013e-308"), "0010000000000000");
  EXPECT_EQ(read("2.2250738585072013e-308", with_trait(Trait::tiny_before_rounding)),
            "0010000000000000 ERANGE");
  EXPECT_EQ(read("0e-99999999999"), "0000000000000000");
  EXPECT_EQ(read("-1e99999999999x"), "FFF0000000000000 end=14 ERANGE");
}

TEST(CStrtod, OlderGlibcForgetsOneBitOfASubnormal) {
  EXPECT_EQ(read("0x1.00000000000018p-1023", with_trait(Trait::unmended)),
            "0008000000000000 ERANGE");
  EXPECT_EQ(read("0x1.00000000000018p-1023"), "0008000000000001 ERANGE");
  EXPECT_TRUE(conforms("0x1.00000000000018p-1023", {0x0008000000000001}));
}

TEST(CStrtodConformance, OnlyUnderflowMayLeaveErrnoAlone) {
  EXPECT_TRUE(conforms("5e-324", {1}));
  EXPECT_TRUE(conforms("0x1p-1074", {1}, "ERANGE"));
  EXPECT_FALSE(conforms("5e-324", {0}, "ERANGE"));
  EXPECT_FALSE(conforms("1e999", bits_of(HUGE_VAL)));
  EXPECT_FALSE(conforms("inf", bits_of(HUGE_VAL), "ERANGE"));
  EXPECT_FALSE(conforms("1", bits_of(1.0), "ERANGE"));
  EXPECT_FALSE(conforms("1e", bits_of(1.0)));
}

TEST(CStrtodConformance, ANanNeedOnlyBeQuiet) {
  EXPECT_TRUE(conforms("-nan(123)", {0x7FF8000000000000}));
  EXPECT_FALSE(conforms("nan(123)", {0x7FF000000000007B}));
  EXPECT_FALSE(conforms("nan", {0xFFF8000000000000}));
}

TEST(CStrtodConformance, DigitsPastTwentyOneMayBeIgnoredUnlessTheyAreHex) {
  EXPECT_TRUE(conforms("9007199254740993.000001", bits_of(0x1p53)));
  EXPECT_FALSE(conforms("9007199254740993.00001", bits_of(0x1p53)));
  EXPECT_FALSE(conforms("0x1.00000000000008000000000000001p0", bits_of(1.0)));
}

TEST(CLiteral, OnlyAConstantOrAnIncompleteOneReachesTheSource) {
  for (const char* text : {"", "1", "-1.0", "1.0f", "1.0,2.0", "1e+1+1", "0x1e+5", ".", ".e5", "e5",
                           "1.0\n", "1.0}", "0x1p1f", "1.5.5", "1'.5", "'1.5", "1''0.5", "1'e5"}) {
    EXPECT_NE(check_literal({.text = text}), "") << text;
  }
  for (const char* text : {"1e", "1.e+", "0x1.8", "0x.p1", "0x1p"}) {
    EXPECT_EQ(check_literal({.text = text}), "") << text;
    EXPECT_FALSE(is_floating_constant(text)) << text;
  }
}

TEST(CLiteral, GeneratedAndRespeltTextsAreConstants) {
  for (const Generator& generator : literal_generators()) {
    for (std::uint64_t index = 0; index < 2000; ++index) {
      Random random(1, index);
      Case item{.type = random.pick({Type::f32, Type::f64, Type::f80})};
      generator.draw(index, random, item);
      EXPECT_TRUE(is_floating_constant(item.text)) << item.text;
    }
  }
  for (const char* text : {"-12", "1e5", "-inf", "nan"}) {
    Case item{.text = text};
    spell_literal(item);
    EXPECT_TRUE(is_floating_constant(item.text)) << item.text;
  }
}

}  // namespace
}  // namespace reprdiff::c
