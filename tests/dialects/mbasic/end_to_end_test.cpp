#include <gtest/gtest.h>

#include <cstdlib>

#include "cases.hpp"
#include "dialects/mbasic/oracle.hpp"
#include "dialects/mbasic/programs.hpp"
#include "support/cli.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

Ran without_oracle(const Command& arguments, std::string_view input = {}) {
  return run_reprdiff(arguments, input, "", {"REPRDIFF_MBASIC="});
}

TEST(MbasicWithoutTheBinary, TheReferencesMatchTheRecordedAnswers) {
  const Ran ran = without_oracle({"check", "mbasic"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_TRUE(ran.output.contains("recorded")) << ran;
}

TEST(MbasicWithoutTheBinary, DoctorSaysHowToSupplyIt) {
  const Ran ran = without_oracle({"doctor"});
  EXPECT_TRUE(ran.output.contains("--mbasic PATH")) << ran;
}

TEST(MbasicWithoutTheBinary, AnotherFileIsRefused) {
  const Scratch scratch;
  const Ran ran =
      run_reprdiff({"check", "mbasic", "--mbasic", scratch.write("mbasic.com", "\xC9")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_TRUE(ran.errors.contains("is not MBASIC 5.21")) << ran;
}

TEST(MbasicSubjects, OneThatPrintsOnlyABannerNeverPasses) {
  EXPECT_NE(without_oracle({"check", "mbasic.print", "--run", "echo Ready"}).status, 0);
}

/// bwBASIC stores IEEE doubles, has no usable MKD$, and prints a banner and prompts.
class Bwbasic : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("bwbasic"); }

  Ran check(const std::string& surface, const std::string& type, const std::string& table) {
    return run_for_report({"check", surface, "--type", type, "--table",
                           scratch_.write("table.txt", table), "--run", GetParam()});
  }

 private:
  Scratch scratch_;
};

TEST_P(Bwbasic, ItsLeadingZeroIsFound) {
  const Ran ran = check("mbasic.print", "mbf32", "-0.5\n");
  ASSERT_EQ(ran.findings.size(), 1U) << ran;
  EXPECT_EQ(ran.findings[0].expected, R"({"text":" .5 "})");
  EXPECT_TRUE(ran.findings[0].actual.contains(" 0.5000000")) << ran;
}

TEST_P(Bwbasic, ADoubleThatItCannotHoldIsNoMisprint) {
  const Ran ran = check("mbasic.str", "mbf64", "bits 8100000000000001\n7\n");
  EXPECT_EQ(ran.cases, 1U) << ran;
  EXPECT_TRUE(ran.findings.empty()) << ran;
  EXPECT_TRUE(ran.output.contains("more than 53 bits")) << ran;
}

TEST_P(Bwbasic, ItsValComesBackInBits) {
  const Ran ran = check("mbasic.val", "mbf64", "\".1\"\n\"-3.3\"\n\"2.5\"\n");
  const SeenFinding finding = ran.finding("mbasic.val/mbf64/misrounded");
  EXPECT_EQ(finding.count, 2U);
  EXPECT_EQ(finding.cause, "works in IEEE doubles, whatever the type");
}

TEST_P(Bwbasic, AnErrorCostsOnlyItsOwnCase) {
  const Ran ran = check("mbasic.arith", "i16", R"({"bits":"0001","args":["+","0001","i16"]}
{"bits":"0001","args":["/","0000","mbf32"]}
{"bits":"0001","args":["/","0003","mbf64"]}
{"bits":"0003","args":["*","0002","mbf32"]})");
  EXPECT_EQ(ran.findings.size(), 2U) << ran;
  EXPECT_EQ(ran.finding("mbasic.arith/i16/overflow").count, 1U);
  EXPECT_EQ(ran.finding("mbasic.arith/i16/misrounded").cause,
            "works in IEEE doubles, whatever the type");
}

INSTANTIATE_TEST_SUITE_P(FromAFileOrTyped, Bwbasic, testing::Values("bwbasic {src}", "bwbasic"));

class RealMbasic : public testing::Test {
 protected:
  void SetUp() override {
    const char* path = std::getenv("REPRDIFF_MBASIC");
    if (path == nullptr || *path == '\0') GTEST_SKIP() << "REPRDIFF_MBASIC is not set";
    binary_ = path;
  }

  /// The binary as a subject, to which programs are typed.
  std::string typed_command() const {
    return format_command({helper_program("reprdiff-cpm"), binary_});
  }

  std::string output_of(const SourceFile& program) const {
    const Implementation oracle = find_oracle({{"mbasic", binary_}}).implementation;
    const SourceFile file = prepare_program(oracle, program);
    const Scratch scratch;
    Command command = oracle.run;
    command.back() = scratch.write(file.name, file.content);
    return program_output(run_to_end({command}, Seconds(30)).output);
  }

 private:
  std::string binary_;
};

TEST_F(RealMbasic, AgreesWithTheReferencesOnFreshCases) {
  const Ran ran =
      run_for_report({"sweep", "mbasic", "--count", "60", "--seed", "7", "--oracle", "all"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GE(ran.cases, 29U * 60);
}

TEST_F(RealMbasic, PassesAsASubjectThatKeepsMbfBytes) {
  const Ran ran = run_for_report({"sweep", "mbasic.using", "mbasic.val", "mbasic.literal", "--type",
                                  "mbf64", "--count", "60", "--run", typed_command()});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 180U);
  EXPECT_TRUE(ran.json.contains("\"bytes\"")) << ran.json;
}

TEST_F(RealMbasic, AnswersAnExpressionOfTheUsers) {
  const Ran ran =
      run_for_report({"check", "mbasic", "--expr", "FNH(x)^2", "--prelude", "DEF FNH(A)=A/2",
                      "--returns", "mbf32", "--run", typed_command()});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 30U);
}

TEST_F(RealMbasic, PrintsWhatEachReproExpects) {
  for (const Conversion& conversion : dialect_named("mbasic").conversions) {
    const Surface& surface = conversion.surface;
    for (int index = 0; index < 12 && surface.reference; ++index) {
      Random random(3, index);
      Case item{&surface, random.pick(surface.types),
                static_cast<std::uint8_t>(index % route_count(surface))};
      surface.generators.front().draw(index, random, item);
      if (surface.draw_args) surface.draw_args(random, item);
      Result expected;
      surface.reference(item, {}, expected);
      for (const Repro& repro : conversion.repros(item, expected)) {
        EXPECT_EQ(output_of(repro.program), repro.expected_output) << repro.program.content;
      }
    }
  }
}

}  // namespace
}  // namespace reprdiff::mbasic
