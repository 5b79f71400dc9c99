#include "dialects/llvm/migration.hpp"

#include <gmock/gmock.h>

#include <format>

#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/types.hpp"
#include "support/cli.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

using testing::HasSubstr;

/// "fate replacement" for each literal.
std::string fates_in(std::string_view file, Syntax target = Syntax::llvm23) {
  std::vector<std::string> fates;
  for (const MigratedLiteral& literal : migrate_test(target, file))
    fates.emplace_back(trim(std::format("{} {}", name_of(literal.fate), literal.replacement)));
  return join(fates, ", ");
}

TEST(LlvmMigration, CodeKeepsItsBits) {
  EXPECT_EQ(fates_in("float 0x3FB99999A0000000, half 0xH7C00, double 0.1, float 1"),
            "legacy 1.000000e-01, legacy +inf, same, ignored");
  EXPECT_EQ(fates_in("float -1.0e999, double 1.0e-999"), "refused -inf, refused 0.000000e+00");
  EXPECT_EQ(fates_in("fp128 0xL00000000000000013FFF000000000000"),
            "legacy f0x3FFF0000000000000000000000000001");
  EXPECT_EQ(fates_in("double 0.1, double 0.5", Syntax::rfc), "refused 0x1.999999999999Ap-4, same");
}

TEST(LlvmMigration, APrintedTextThatLosesBitsIsNotUsed) {
  const std::string pair = "ppc_fp128 0xM3FF00000000000008000000000000000";
  EXPECT_EQ(fates_in(pair), "legacy f0x80000000000000003FF0000000000000");
  EXPECT_EQ(fates_in("; CHECK: " + pair), "unmatched");
}

TEST(LlvmMigration, ATestOfAnErrorIsLeftToTheUser) {
  EXPECT_EQ(fates_in("; RUN: not llvm-as %s\n@a = global float 0.1"), "accepted");
  EXPECT_EQ(fates_in("@a = global float 0.1"), "same");
}

TEST(LlvmMigration, PatternsFollowTheNewPrinter) {
  EXPECT_EQ(fates_in("; CHECK-NOT: fadd double [[X]], 0x3FE6666666666666\n"
                     "; CHECK: store half 0xH3C00, ptr\n; CHECK: ret double 1.000000e-01"),
            "unmatched f0x3FE6666666666666, unmatched 1.000000e+00, same");
  EXPECT_EQ(fates_in("; CHECK: double 0xABCDEF09, ptr"), "unmatched f0x00000000ABCDEF09");
  EXPECT_EQ(fates_in(R"(; CHECK: double {{(0x7FF8000000000001|\+nan\(0x1\))}})"), "same");
  EXPECT_EQ(fates_in("; CHECK: half {{0xH3C00|0xHBC00}}"), "unsure");
  EXPECT_EQ(fates_in("; CHECK: ret float 4.2{{.*}}"), "same");
  EXPECT_EQ(fates_in("; CHECK: ret float 4.2{{.*}}", Syntax::rfc), "unsure");
}

TEST(LlvmMigration, PartsOfPatternsAreNeverRewritten) {
  for (const char* pattern :
       {"ret double 0x400921FB5444", "ret float 0x3FE{{.*}}", "ret half 0xH{{[0-9A-F]+}}",
        "ret float {{0x7FF8.*}}", "fadd {{.*}}, 0x3FB99999A0000000",
        "call double @f([[TYPE]] 0x3FB99999A0000000)"}) {
    EXPECT_EQ(fates_in(std::string("; CHECK: ") + pattern), "unsure") << pattern;
  }
  EXPECT_EQ(fates_in("; RUN: opt -S %s | grep 'float 0x7FF0000000000000'"), "unmatched");
}

TEST(LlvmMigration, MachineCodeIsNoPrintedIr) {
  EXPECT_EQ(fates_in("; RUN: llc < %s | FileCheck %s\n; CHECK: .quad 0x3FF8000000000001\n"
                     "; CHECK: .long 0x3dcccccd # float 0.100000001"),
            "ignored, ignored");
}

TEST(LlvmMigration, EveryOldSpellingGetsANewOneWithItsBits) {
  Random random(1, 0);
  for (int round = 0; round < 3000; ++round) {
    const IrType& type = random.pick(ir_types);
    const Uint128 high = random.next();
    const Bits drawn{(high << 64 | random.next()) & low_mask(format_of(type.type).width)};
    std::string text;
    append_legacy_bits(text, type.type, drawn);
    const Syntax target = random.pick({Syntax::llvm23, Syntax::rfc});
    const MigratedLiteral literal =
        migrate_test(target, std::format("@v = global {} {}", type.name, text)).at(0);
    const Reading back = parse_literal(target, type.type, literal.replacement);
    ASSERT_TRUE(back.accepted()) << text;
    ASSERT_EQ(back.bits, parse_literal(Syntax::llvm22, type.type, text).bits) << text;
  }
}

class Migrate : public testing::Test {
 protected:
  Ran migrate(Command words) const {
    words.insert(words.begin(), "migrate");
    return run_reprdiff(words, "", scratch.path());
  }

  Scratch scratch;
};

TEST_F(Migrate, ThePatchAppliesToFilesAsPeopleSaveThem) {
  REQUIRE_PROGRAM("git");
  const std::string filler = "\n1\n2\n3\n4\n5\n6\n7\n";
  const auto text_with = [&](const std::string& half) {
    return std::vector<std::pair<std::string, std::string>>{
        {"t/a b.ll", "\xEF\xBB\xBF; CHECK: half " + half + "\r\n; \xFF\r\nhalf " + half},
        {"t/in/\"q\".LL", "half " + half + filler + "half " + half + ", half " + half + filler}};
  };
  for (const auto& [name, text] : text_with("0xH3C00")) scratch.write(name, text);
  const Ran listed = migrate({"t", "t/a b.ll"});
  EXPECT_EQ(listed.status, 1);
  EXPECT_THAT(listed.output, HasSubstr("t/a b.ll:3: legacy in code: half 0xH3C00 becomes 1.0"));
  EXPECT_THAT(listed.output, HasSubstr("5 to rewrite in 2 files"));

  const Ran patch = migrate({scratch.path("t"), "--patch"});
  EXPECT_EQ(patch.status, 0) << patch;
  const Captured applied =
      run_to_end({{"git", "apply"}, scratch.path()}, Seconds(60), patch.output);
  ASSERT_TRUE(applied.ending.succeeded()) << applied.errors << patch;
  for (const auto& [name, text] : text_with("1.000000e+00"))
    EXPECT_EQ(read_file(scratch.path(name)), text);
  EXPECT_EQ(migrate({"t"}).status, 0);
}

TEST_F(Migrate, WhatIsLeftByHandFailsAPatchRun) {
  scratch.write("a.ll", "; CHECK: float 0x3FE{{.*}}\n");
  const Ran ran = migrate({"a.ll", "--patch", "--oracle", "none"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.output, "");
  EXPECT_THAT(ran.errors, HasSubstr("a.ll:1: unsure in check"));
  EXPECT_THAT(ran.errors, HasSubstr("llvm23: the reference alone"));
}

TEST_F(Migrate, SaysWhatIsWrong) {
  scratch.write("empty/a.txt", "");
  scratch.write("a.ll", "half 0xH3C00");
  EXPECT_THAT(migrate({"empty"}).errors, HasSubstr("empty holds no .ll file"));
  EXPECT_THAT(migrate({"missing.ll"}).errors, HasSubstr("cannot read"));
  EXPECT_THAT(migrate({"a.ll", "--to", "llvm22"}).errors, HasSubstr("llvm23 or llvmrfc"));
  EXPECT_EQ(migrate({"a.ll", "--json", "a.ll"}).status, 2);
  EXPECT_EQ(migrate({"a.ll", "--patch", "--json", "-"}).status, 2);
  EXPECT_EQ(read_file(scratch.path("a.ll")), "half 0xH3C00");
}

}  // namespace
}  // namespace reprdiff::llvm
