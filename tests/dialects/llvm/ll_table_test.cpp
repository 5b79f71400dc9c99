#include "dialects/llvm/ll_table.hpp"

#include <format>

#include <gtest/gtest.h>

#include "dialects/llvm/ll_literals.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

std::string found_in(std::string_view module) {
  std::vector<std::string> found;
  for (const FoundLiteral& literal : find_literals(module, TestDirectives(module))) {
    found.push_back(std::format("{}:{} {}", literal.line,
                                literal.type == nullptr ? "?" : name_of(literal.type->type),
                                literal.text));
  }
  return join(found, ", ");
}

TEST(LlvmTable, AnOperandTakesTheTypeOfItsInstruction) {
  EXPECT_EQ(found_in("%a = fadd float %x, 1.5\r\n"
                     "%b = phi double [ -0.0, %1 ],\r\n  [ 0x0, %2 ]\r\n"
                     "call void @f(half noundef 0xH3C00, i32 7, <1 x fp128> <fp128 +snan(0x1)>)"),
            "1:f32 1.5, 2:f64 -0.0, 3:f64 0x0, 4:f16 0xH3C00, 4:f128 +snan(0x1)");
}

TEST(LlvmTable, CommentsStringsNamesAndSizesAreNoLiterals) {
  EXPECT_EQ(found_in("; double 1.0\n/* float 2.0\n*/ @s = constant [9 x i8] c\"float 3.0\"\n"
                     "@m = global [2 x [3 x double]] zeroinitializer, align 8\n"
                     "define double @f(double nofpclass(nan ninf) %x.1, ...) #0 {\n"
                     "1.5:\n  %v = extractvalue { double } %p, 0\n"
                     "  call ninf void @g()\n  store double %x.1, ptr @.1, align 8, !dbg !5\n"
                     "  %w = fmul nnan ninf double %v, ninf\n}\n"
                     "!5 = !DIBasicType(name: \"double\", size: 64, flags: 0x1)"),
            "10:f64 ninf");
}

TEST(LlvmTable, ATypeInBracketsEndsWithThem) {
  EXPECT_EQ(found_in("fadd float extractelement (<1 x float> zeroinitializer, i32 0), 2.0\n"
                     "call void @f(double 1.0, %alias 0x3FF0000000000000)"),
            "1:f32 2.0, 2:f64 1.0, 2:? 0x3FF0000000000000");
}

TEST(LlvmTable, PatternsAreReadUnderTheirPrefixes) {
  EXPECT_EQ(found_in("; RUN: opt %s | FileCheck %s \\\r\n; RUN: --check-prefixes=A,b-%os\n"
                     "; A-NEXT: [[X:%[a-z]+]] = fadd float [[Y]], 1.5\n"
                     "; b-linux: {{.*}}0xH3C00\n; CHECK-NOT{LITERAL}: [[1 x double] [double 2.0]]\n"
                     "; B: float 3.0\n; A-TYPO: float 4.0\n; COM: A: float 5.0\n; float 6.0"),
            "3:f32 1.5, 4:f16 0xH3C00, 5:f64 2.0");
}

TEST(LlvmTable, WrongLiteralsAreFoundToo) {
  EXPECT_EQ(found_in("@a = global float 1\n@b = global float 1e5\n@c = global float .5"),
            "1:f32 1, 2:f32 1e5, 3:f32 .5");
}

TEST(LlvmTable, PrintingGetsTheValuesOfDistinctLiterals) {
  const Surface print;
  const std::vector<Case> cases =
      read_ll_table(Syntax::llvm22, print, "a.ll", "float 0.1, float 0.1, float 1, half pinf");
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].bits.low(), 0x3DCCCCCD);
  EXPECT_EQ(cases[1].bits.low(), 0x7C00);
}

TEST(LlvmTable, BadFilesAreNamed) {
  const auto error_for = [](const std::string& module) -> std::string {
    try {
      read_ll_table(Syntax::llvm22, Surface(), "a.ll", module);
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  };
  EXPECT_EQ(error_for("\n@a = global float 1." + std::string(20'000, '0')),
            "a.ll:2: a literal may have at most 17,000 characters");
}

}  // namespace
}  // namespace reprdiff::llvm
