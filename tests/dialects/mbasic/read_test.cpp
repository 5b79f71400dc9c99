#include <gtest/gtest.h>

#include "cases.hpp"

namespace reprdiff::mbasic {
namespace {

Result val(const std::string& text) { return result_of("val", case_of_text(text)); }
Result literal(const std::string& text) { return result_of("literal", case_of_text(text)); }

TEST(MbasicLiteral, TurnsDoubleAtTheEighthDigit) {
  EXPECT_EQ(printed(literal("1234567")), " 1.23457E+06 ");
  EXPECT_EQ(printed(literal("12345678")), " 12345678 ");
  EXPECT_EQ(literal("1234567.0").type, Type::mbf64);
  EXPECT_EQ(literal("0001234567").type, Type::mbf32);
  EXPECT_EQ(literal("12345678E0").type, Type::mbf64);
  EXPECT_EQ(literal("12345678!").type, Type::mbf32);
  EXPECT_EQ(literal("1D0").type, Type::mbf64);
}

TEST(MbasicLiteral, LosesASmallValueThatTheFormatHolds) {
  EXPECT_EQ(shown(literal("5E-39")), "00000000");
}

TEST(MbasicVal, WorksInDoubleFromTheStart) {
  EXPECT_EQ(printed(val("1E6")), " 1000000 ");
  EXPECT_EQ(printed(literal("1E6")), " 1E+06 ");
}

TEST(MbasicVal, SkipsSpacesAndStopsAtJunk) {
  EXPECT_EQ(printed(val(" - 1 2 3")), "-123 ");
  EXPECT_EQ(printed(val("1.5.5")), " 1.5 ");
  EXPECT_EQ(printed(val("1E")), " 1 ");
  EXPECT_EQ(printed(val("abc")), " 0 ");
  EXPECT_EQ(printed(val("&HFFFF")), "-1 ");
  EXPECT_EQ(printed(val("1.6%")), " 2 ");
}

TEST(MbasicVal, GoesOnScalingAfterAnOverflow) {
  EXPECT_EQ(shown(val("1.25E-100")), "FF7FFFFFFFFFFFFF Overflow");
  EXPECT_EQ(printed(val("." + std::string(40, '1'))), " .01701411834604693 ");
}

TEST(MbasicVal, StopsTheProgramForABadInteger) {
  EXPECT_EQ(shown(val("40000%")), "!Overflow");
  EXPECT_EQ(shown(val("&H12345")), "!Overflow");
  EXPECT_EQ(shown(val("&O8")), "!Syntax error");
  EXPECT_EQ(shown(literal("&O8")), "!Bad constant");
}

TEST(MbasicItems, AreReadInThePrecisionOfTheirVariable) {
  EXPECT_EQ(printed(result_of("read", case_of_text("1.1"))), " 1.1 ");
  EXPECT_EQ(shown(result_of("read", {.type = Type::i16, .text = "-2.5"})), "FFFD");
  EXPECT_EQ(shown(result_of("read", case_of_text("1x"))), "!Syntax error");
  EXPECT_EQ(shown(result_of("input", case_of_text("1E39"))), "!Redo from start");
  EXPECT_NE(surface_named("read").check(case_of_text("1:KILL A$")), "");
}

TEST(MbasicChecks, UserTextCannotBecomeCode) {
  const Surface constants = surface_named("literal");
  EXPECT_EQ(constants.check(case_of_text("-1.5D+3")), "");
  for (const char* text : {"", "1:KILL", "1+1", "X", "1\n2", "&H12345:END", "40000%:END", "1E5#"}) {
    EXPECT_NE(constants.check(case_of_text(text)), "") << text;
  }
  const Surface texts = surface_named("val");
  EXPECT_EQ(texts.check(case_of_text("1:REM")), "");
  EXPECT_NE(texts.check(case_of_text("1\":END")), "");
  EXPECT_NE(texts.check(case_of_text(std::string(max_text_length + 1, '1'))), "");
  EXPECT_NE(surface_named("using").check(case_of_bits("0001", {"#\r"})), "");
  EXPECT_NE(surface_named("arith").check(case_of_bits("0001", {"^", "0001", "i16"})), "");
  EXPECT_NE(surface_named("arith").check(case_of_bits("0001", {"+", "0001", "f64"})), "");
}

}  // namespace
}  // namespace reprdiff::mbasic
