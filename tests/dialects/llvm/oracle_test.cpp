#include <gmock/gmock.h>

#include <cstdlib>

#include "dialects/llvm/library.hpp"
#include "dialects/llvm/module_probe.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"

namespace reprdiff::llvm {
namespace {

using testing::HasSubstr;

/// The library that the program under test will find too.
Oracle installed(Syntax syntax) {
  const char* named = std::getenv("REPRDIFF_LLVM");
  return find_library(syntax, named ? OracleSettings{{"llvm", named}} : OracleSettings{});
}

class LlvmOracle : public testing::TestWithParam<Syntax> {
 protected:
  void SetUp() override {
    oracle = installed(GetParam());
    if (!oracle.missing.empty()) GTEST_SKIP() << oracle.missing;
  }

  Oracle oracle;
  std::string dialect = dialect_name(GetParam());
};

TEST_P(LlvmOracle, AgreesWithTheReferenceOnTheTables) {
  const Ran ran = run_for_report({"check", dialect, "--require-oracle"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 9000);
}

TEST_P(LlvmOracle, AgreesWithTheReferenceOnFreshCases) {
  const Ran ran =
      run_for_report({"sweep", dialect, "--count", "500", "--seed", "8", "--oracle", "all"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 7000);
}

TEST_P(LlvmOracle, IsNotReplacedFromTheLoadersPath) {
  REQUIRE_PROGRAM("cc");
  const Scratch scratch;
  const std::string newest = GetParam() == Syntax::llvm22 ? "libLLVM.so.22.1" : "libLLVM.so.30.1";
  const Captured built = run_to_end(
      {{"cc", "-shared", "-o", scratch.path(newest), scratch.write("own.c", "int own_build;")}},
      Seconds(60));
  ASSERT_TRUE(built.ending.succeeded()) << built.errors;
  const Ran ran = run_reprdiff({"check", dialect + ".print", "--type", "f16", "--require-oracle"},
                               {}, "", {"LD_LIBRARY_PATH=" + scratch.path()});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.output, HasSubstr(oracle.description));
}

TEST_P(LlvmOracle, IsNoSubject) {
  const Ran ran = run_reprdiff({"check", dialect, "--run", oracle.file});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("the subject is the oracle itself"));
}

TEST_P(LlvmOracle, AsASubjectBreaksTheRulesOfTheRfc) {
  const Scratch scratch;
  const std::string table =
      scratch.write("a.ll", "@a = global [2 x double] [double 0.1, double 0.5]");
  const Ran ran =
      run_for_report({"check", "llvmrfc.parse", "--table", table, "--run", oracle.file});
  EXPECT_EQ(ran.cases, 2) << ran;
  EXPECT_EQ(ran.finding("llvmrfc.parse/f64/accepted").count, 1);
}

TEST_P(LlvmOracle, PrintsWhatEachReproExpects) {
  const Surface* parse = find_surface(dialect + ".parse");
  const Surface* print = find_surface(dialect + ".print");
  const Scratch scratch;
  for (const Case& item : {Case{.surface = parse, .type = Type::f32, .text = "-1.5"},
                           Case{.surface = parse, .type = Type::f32, .text = "1e5"},
                           Case{.surface = print, .type = Type::f80, .bits = largest(formats::f80)},
                           Case{.surface = print, .type = Type::ppc128, .bits = bits_of(0.5)}}) {
    Result expected;
    item.surface->reference(item, oracle.version, expected);
    for (const Repro& repro : module_repros(GetParam(), item, expected)) {
      Command command = oracle.implementation.run;
      command.back() = scratch.write(repro.program.name, repro.program.content);
      const Captured run = run_to_end({command}, Seconds(60));
      EXPECT_EQ(module_body(run.output), repro.expected_output) << repro.program.content;
      EXPECT_EQ(run.ending.succeeded(), expected.form != Result::Form::error) << run.errors;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Versions, LlvmOracle, testing::Values(Syntax::llvm22, Syntax::llvm23),
                         [](const auto& test) { return dialect_name(test.param); });

TEST(LlvmLibrary, ALiteralThatCrashesTheParserIsOneFinding) {
  const Oracle oracle = installed(Syntax::llvm23);
  if (oracle.description != "LLVM 23.1.3") GTEST_SKIP() << "the crash is that of LLVM 23.1.3";
  const Scratch scratch;
  const std::string table =
      scratch.write("a.txt", "1.0\n\"bitcast (i32 f0x3F800000 to float)\"\n2.0\n");
  const Ran ran = run_for_report({"check", "llvm23.parse", "--type", "f32", "--table", table});
  EXPECT_EQ(ran.cases, 3) << ran;
  EXPECT_EQ(ran.finding("llvm23.parse/f32/crash").count, 1);
  EXPECT_EQ(ran.findings.size(), 1);
}

TEST(LlvmLibrary, ASettingThatIsNoLibraryIsAnError) {
  const Scratch scratch;
  const Ran ran = run_reprdiff({"check", "llvm22", "--llvm", scratch.write("libLLVM.so", "text")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("must name a libLLVM"));
}

TEST(LlvmRecorded, TheReferencesGiveTheRecordedAnswers) {
  const Ran ran = run_for_report({"check", "llvm22", "llvm23", "--oracle", "none"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 5000);
}

TEST(LlvmRfc, AgreesWithMpfrAndSaysSo) {
  const Ran tables = run_reprdiff({"check", "llvmrfc"});
  EXPECT_EQ(tables.status, 0) << tables;
  EXPECT_THAT(tables.output, HasSubstr("MPFR"));
  EXPECT_THAT(tables.output, HasSubstr("the RFC has no implementation"));
  const Ran fresh = run_for_report({"sweep", "llvmrfc", "--count", "1000", "--oracle", "all"});
  EXPECT_EQ(fresh.status, 0) << fresh;
  EXPECT_EQ(fresh.cases, 14000);
}

}  // namespace
}  // namespace reprdiff::llvm
