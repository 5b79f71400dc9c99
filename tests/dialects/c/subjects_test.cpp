#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff::c {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The compile command for glibc with one of the faults in faulty_libc.h.
std::string with_fault(const std::string& fault) {
  return format_command({"cc", "-w", "-include", source_path("tests/dialects/c/faulty_libc.h"),
                         "-D" + fault, "{src}", "-o", "{exe}"});
}

constexpr const char* first_routes = R"(route = "variable" or route = "plain" or route = "alone")";

/// Checks a list of values, as a user would write it, on the first route of each surface.
Ran check(Command arguments, std::string_view table) {
  const Scratch scratch;
  arguments.insert(arguments.begin(), {"check", "--where", first_routes, "--table",
                                       scratch.write("table.txt", table)});
  return run_for_report(arguments);
}

class CSubjects : public testing::Test {
 protected:
  void SetUp() override {
    static const Ran trial = check({"c.strtod", "--type", "f80", "--require-oracle"}, "1\n");
    if (trial.status != 0) GTEST_SKIP() << "no cc with glibc and an 80-bit long double\n" << trial;
  }
};

TEST(CRecordings, TheReferenceGivesEveryRecordedAnswer) {
  const Ran ran = run_for_report({"check", "c", "--oracle", "none"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 400);
}

TEST_F(CSubjects, TheReferenceAgreesWithGlibc) {
  const Ran ran = run_for_report({"check", "c", "--require-oracle", "--strict"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 25'000);
}

TEST_F(CSubjects, TheOracleIsNoSubject) {
  EXPECT_EQ(run_reprdiff({"check", "c", "--compile", "cc -o {exe} {src}"}).status, 2);
}

TEST_F(CSubjects, ANarrowedLongDoubleIsNamedAndDoublesPass) {
  const Ran ran =
      check({"c.printf", "c.strtod", "--compile", with_fault("NARROWS_LONG_DOUBLE")}, "0.1\n1/3\n");
  EXPECT_THAT(ran.finding("c.printf/f80/misrounded").cause, HasSubstr("narrows a long double"));
  EXPECT_THAT(ran.finding("c.strtod/f80/misrounded").cause, HasSubstr("as a double"));
  EXPECT_THAT(ran.finding_ids(), testing::Each(HasSubstr("/f80/")));
}

TEST_F(CSubjects, AWrongReturnValueIsFound) {
  const Ran ran =
      check({"c.printf", "--type", "f64", "--compile", with_fault("COUNTS_THE_NUL")}, "1.5\n");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("c.printf/f64/other"));
  EXPECT_THAT(ran.finding("c.printf/f64/other").cause, HasSubstr("wrong length"));
}

TEST_F(CSubjects, DoubleRoundingIsFound) {
  const Ran ran = check({"c.strtod", "--type", "f32", "--compile", with_fault("ROUNDS_TWICE")},
                        "0.1\n1.0000000596046447755\n");
  EXPECT_EQ(ran.finding("c.strtod/f32/misrounded").count, 1);
}

TEST_F(CSubjects, ErrnoIsOwedForOverflowOnlyUnlessStrict) {
  Command arguments{"c.strtod", "--type", "f64", "--compile", with_fault("LEAVES_ERRNO")};
  const SeenFinding finding = check(arguments, "1e400\n1e-400\n").finding("c.strtod/f64/other");
  EXPECT_EQ(finding.count, 1);
  EXPECT_THAT(finding.cause, HasSubstr("ERANGE"));
  arguments.emplace_back("--strict");
  EXPECT_EQ(check(arguments, "1e400\n1e-400\n").finding("c.strtod/f64/other").count, 2);
}

TEST_F(CSubjects, AMissingFunctionCostsOnlyItsType) {
  const Ran ran = check({"c.strtod", "--compile", with_fault("LACKS_STRTOLD")}, "0.1\n");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("c.strtod/f80/unsupported")) << ran;
}

TEST_F(CSubjects, PrintfIsNotBlamedForAValueThatNeverArrived) {
  const Ran ran =
      check({"c.printf", "--type", "f64", "--compile", with_fault("BREAKS_VARIADIC_CALLS")},
            "0.1\n0.5\n");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("c.printf/f64/not-delivered")) << ran;
}

TEST_F(CSubjects, AConstantMayBeRoundedTwiceOnlyIfFltEvalMethodSaysSo) {
  const auto checked = [](const std::string& flags) {
    return check({"c.literal", "--type", "f64", "--compile",
                  "cc -std=c17 -mfpmath=387 {src} -o {exe} " + flags},
                 "0.1\n9007199254740993.0001\n");
  };
  const Ran ran = checked("");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.at("/surfaces/0/tolerated"), "1");
  EXPECT_EQ(checked("-U__FLT_EVAL_METHOD__ -D__FLT_EVAL_METHOD__=0").status, 1);
}

TEST_F(CSubjects, ASmallTargetLosesOnlyLongTexts) {
  const Ran ran = check(
      {"c.strtod", "--type", "f64", "--compile", "cc -Werror=larger-than=4096 {src} -o {exe}"},
      "0.1\n0." + std::string(5000, '3') + "\n");
  EXPECT_EQ(ran.cases, 1U) << ran;
  EXPECT_THAT(ran.output, HasSubstr("no room"));
}

TEST_F(CSubjects, AnExpressionIsComparedInBitsOrAsText) {
  const Scratch scratch;
  const std::string table = scratch.write("table.txt", "0.1\n4\n");
  for (const Command& expression :
       {Command{"root(x)", "--returns", "f64"}, Command{R"(text_of("%.12f\n", root(x)))"}}) {
    Command arguments{"check",     "c",
                      "--table",   table,
                      "--prelude", "#ifndef root\n#define root sqrt\n#endif",
                      "--compile", "cc -Droot=sqrtf {src} -o {exe} -lm",
                      "--expr"};
    arguments.append_range(expression);
    const Ran ran = run_for_report(arguments);
    EXPECT_EQ(ran.cases, 2U) << ran;
    ASSERT_EQ(ran.findings.size(), 1U) << ran;
    EXPECT_EQ(ran.findings[0].count, 1U);
  }
}

TEST_F(CSubjects, MuslDiffersFromGlibcAndConforms) {
  REQUIRE_PROGRAM("musl-gcc");
  const Ran ran =
      run_for_report({"check", "c.printf", "c.sscanf", "c.int.sscanf", "--type", "f64", "--type",
                      "u32", "--where", first_routes, "--compile", "musl-gcc {src} -o {exe}"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(std::stoi(ran.at("/surfaces/0/tolerated")), 0);
}

TEST_F(CSubjects, ACompilerThatAlsoRunsCanRefuseALiteral) {
  REQUIRE_PROGRAM("tcc");
  const Ran ran = check({"c.literal", "--run", "tcc -run {src}"}, "0.1\n\"1e+\"\n");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 6);
}

}  // namespace
}  // namespace reprdiff::c
