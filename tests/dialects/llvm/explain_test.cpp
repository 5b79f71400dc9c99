#include "dialects/llvm/explain.hpp"

#include <gtest/gtest.h>

#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

std::string explained(std::string_view value, Type type = Type::f64) {
  std::string text;
  for (const Syntax syntax : syntaxes) {
    for (const Explanation& line : explain_literal(syntax, value, type)) {
      text += line.label + ": " + line.text + "\n";
    }
  }
  return text;
}

TEST(LlvmExplain, ShowsALiteralInAllThreeSyntaxes) {
  EXPECT_EQ(explained("float 0.1"),
            "llvm22 reads: float refused: inexact\n"
            "llvm22 spells: float 0x3FB99999A0000000\n"
            "llvm23 reads: float 3DCCCCCD, inexact\n"
            "llvm23 spells: float 1.000000e-01\n"
            "llvmrfc reads: float refused: inexact\n"
            "llvmrfc spells: float 0x1.99999Ap-4\n");
  EXPECT_EQ(explained("0.1", Type::f32), explained("float 0.1"));
  EXPECT_TRUE(explained("0.5").contains("llvmrfc reads: double 3FE0000000000000, exact"));
  EXPECT_TRUE(explained("1.0e999").contains("inexact: overflows to infinity"));
}

TEST(LlvmExplain, NamesOddEncodings) {
  EXPECT_TRUE(explained("0xK3FFF4000000000000000").contains("x87 unnormal"));
  EXPECT_TRUE(explained("0xK3FFF4000000000000000").contains("not the bits as written"));
  EXPECT_TRUE(explained("f0x00008000000000000001").contains("x87 pseudo-denormal"));
  EXPECT_TRUE(explained("0xK7FFF0000000000000000").contains("x87 pseudo-infinity"));
  EXPECT_TRUE(explained("0xK7FFF4000000000000000").contains("x87 pseudo-NaN"));
  EXPECT_TRUE(explained("0xM3FF00000000000003FF0000000000000").contains("invalid ppc_fp128"));
  EXPECT_TRUE(explained("bits 3FFF4000000000000000", Type::f80).contains("x87 unnormal"));
  EXPECT_FALSE(explained("0xM7FEFFFFFFFFFFFFF0010000000000000").contains("encoding"));
  EXPECT_FALSE(explained("0xK3FFF8000000000000000").contains("encoding"));
}

TEST(LlvmExplain, SaysNothingOfOtherValues) {
  EXPECT_EQ(explained("1/3"), "");
  EXPECT_EQ(explained("0.1", Type::mbf32), "");
  EXPECT_TRUE(explained("0x1.0p").contains("undefined in LLVM itself"));
}

}  // namespace
}  // namespace reprdiff::llvm
