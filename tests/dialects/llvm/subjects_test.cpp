#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string python_subject(const std::string& name, const std::string& arguments) {
  return format_command({"python3", source_path("tests/dialects/llvm/" + name)}) + " " + arguments;
}

Ran check_table(const std::string& surface, const std::string& type, const std::string& table,
                const Command& subject) {
  const Scratch scratch;
  Command arguments = {"check", surface, "--type", type, "--table", scratch.write("a.txt", table)};
  arguments.emplace_back("--no-shrink");
  arguments.insert(arguments.end(), subject.begin(), subject.end());
  return run_for_report(arguments);
}

class LlvmSubject : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("python3"); }

  static Ran print_doubles(const std::string& table, const std::string& faults) {
    return check_table("llvm22.print", "f64", table,
                       {"--filter", python_subject("printf_printer.py", faults)});
  }
  static Ran parse_floats(const std::string& fault) {
    return check_table("llvm22.parse", "f32", "1.5\n2.0\n0.1\n0.3\n\"1e5\"\n\"0x7FF0000000000000\"",
                       {"--run", python_subject("float_tool.py", "{src} " + fault)});
  }
};

TEST_F(LlvmSubject, APrinterBuiltOnPrintfIsNamed) {
  const SeenFinding finding =
      print_doubles("generate six-digits 500", "").finding("llvm22.print/f64/threshold");
  EXPECT_THAT(finding.cause, HasSubstr("rounds the six digits correctly"));
}

TEST_F(LlvmSubject, FaultsOfHexAreNamed) {
  EXPECT_THAT(print_doubles("0xABCDEF0900000000\nbits 00000000ABCDEF09\n1", "padded")
                  .finding("llvm22.print/f64/padding")
                  .cause,
              HasSubstr("pads"));
  EXPECT_EQ(print_doubles("1\n0.5\n1/3", "only-hex").finding("llvm22.print/f64/threshold").cause,
            "never tries a decimal");
}

TEST_F(LlvmSubject, ACauseThatAPassingCaseRefutesIsNotNamed) {
  const Ran ran = check_table("llvm22.print", "f64", "1\n0.5\n2",
                              {"--filter", "sed -e s/^4000.*/2.000000e+00/ -e t -e s/^/0x/"});
  EXPECT_EQ(ran.finding("llvm22.print/f64/threshold").cause, "");
}

TEST_F(LlvmSubject, AnySpellingOfTheSameBitsMayPass) {
  const auto status_of = [](const std::string& filter) {
    return check_table("llvm22.print", "f64", "1\n0.7\n-0.0\nnan",
                       {"--filter", filter, "--ignore", "spelling"})
        .status;
  };
  EXPECT_EQ(status_of("sed s/^/0x/"), 0);
  EXPECT_EQ(status_of("sed s/^/f0x/"), 1);  // only LLVM 23 reads that
  EXPECT_EQ(status_of("sed -e s/^8/0/ -e s/^/0x/"), 1);
  EXPECT_EQ(status_of("sed -e s/^7FF8/7FF9/ -e s/^/0x/"), 1);
}

TEST(LlvmTables, AFolderGivesTheLiteralsOfCodeAndPatterns) {
  const Scratch scratch;
  scratch.write("t/a.ll",
                "@a = global float 0.5\n; CHECK: half 0xH3C00\n; CHECK: float 0x3F{{.*}}");
  scratch.write("t/in/b.ll", "@a = global float 0.5\n@b = global double 2.0");
  scratch.write("t/none.ll", "");
  const Ran ran = run_for_report({"check", "llvm22.parse", "--table", scratch.path("t")});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 3);
}

TEST_F(LlvmSubject, ACommandMayRefuseInItsOwnWordsAndFoldNothing) {
  const Ran ran = parse_floats("");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 6);
  EXPECT_THAT(ran.output, HasSubstr("f32 parsing apart from printing"));
}

TEST_F(LlvmSubject, ACommandThatRoundsIsCaught) {
  const Ran ran = parse_floats("rounds");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("llvm22.parse/f32/accepted")) << ran;
  EXPECT_EQ(ran.finding("llvm22.parse/f32/accepted").count, 2);
}

TEST_F(LlvmSubject, ACrashIsNoRefusalAndTheRunGoesOn) {
  const Ran ran = parse_floats("crashes");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("llvm22.parse/f32/crash")) << ran;
  EXPECT_THAT(ran.finding("llvm22.parse/f32/crash").item, HasSubstr("2.0"));
  EXPECT_EQ(ran.cases, 6);
}

TEST_F(LlvmSubject, AnswersOutOfOrderAreNotBlamedOnTheParser) {
  const Ran ran = parse_floats("reorders");
  EXPECT_NE(ran.status, 0) << ran;
  for (const SeenFinding& finding : ran.findings) EXPECT_NE(finding.kind, "wrong-value") << ran;
}

TEST(LlvmCommand, CopyingOrSilenceNeverPasses) {
  for (const char* command : {"cat {src}", "true {src}", "false {src}"}) {
    EXPECT_NE(check_table("llvm22.print", "f80", "1\n1/3", {"--run", command}).status, 0)
        << command;
  }
}

TEST(LlvmCommand, NeedsASourceOrALibrary) {
  const Ran ran = run_reprdiff({"check", "llvm22", "--run", "cat"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("an LLVM subject is a libLLVM"));
}

TEST(LlvmCommand, LlvmsOwnToolsPass) {
  REQUIRE_PROGRAM("llvm-as");
  const Scratch scratch;
  const std::string table = scratch.write(
      "a.ll",
      "float 0.5, float 0.1, float 1.0e39, float 1, ppc_fp128 0xM3FF00000000000000000000000000000");
  const Ran ran = run_for_report({"check", "llvm22", "--strict", "--table", table, "--compile",
                                  "llvm-as {src} -o {exe}", "--run", "llvm-dis {exe} -o -"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 8);
}

TEST(LlvmAgainst, EveryPairOfPrintersEndsAndBlamesNoFault) {
  const Scratch scratch;
  const std::string table = scratch.write(
      "a.txt",
      "inf\n-inf\nnan\n0\n0.7\n1\nbits 3FFF4000000000000000\nbits 3FFF0000000000000000\n"
      "bits 7FFF0000000000000000\nbits 7FF00000000000003FF0000000000000\n");
  for (const std::string dialect : {"llvm22", "llvm23", "llvmrfc"}) {
    for (const std::string other : {"llvm22", "llvm23", "llvmrfc"}) {
      if (other == dialect) continue;
      const Ran ran =
          run_for_report({"check", dialect + ".print", "--against", other, "--table", table});
      EXPECT_EQ(ran.status, 1) << ran;
      for (const SeenFinding& finding : ran.findings) EXPECT_EQ(finding.cause, "") << finding.id;
    }
  }
}

TEST(LlvmAgainst, ListsTheLiteralsThatChange) {
  const Scratch scratch;
  const std::string table =
      scratch.write("a.ll",
                    "@a = global float 0.1\n@b = global double 1.0e999\n@c = global half 0.25\n"
                    "@d = global double 0x1.0p1024\n");
  const Ran ran =
      run_for_report({"check", "llvm23.parse", "--against", "llvm22", "--table", table});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.finding_ids(),
              ElementsAre("llvm23.parse/f64/refused", "llvm23.parse/f32/accepted"));
  EXPECT_THAT(ran.output, Not(HasSubstr("0.25")));
}

}  // namespace
}  // namespace reprdiff
