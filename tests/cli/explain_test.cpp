#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Explain, ShowsTheStepsOfAnInexactPrinter) {
  const std::string output = run_reprdiff({"explain", "0.7"}).output;
  EXPECT_THAT(output, HasSubstr("llvm22.print f64\n  scale"));
  EXPECT_THAT(output, ContainsRegex("round +half up to six digits: 0.699999\n"));
  EXPECT_THAT(output, ContainsRegex("result +0x3FE6666666666666\n"));
}

TEST(Explain, ShowsTheStepsOfAReaderOnRequest) {
  const Ran ran = run_reprdiff({"explain", "0.1", "--type", "f32", "--surface", "llvm22.parse"});
  EXPECT_THAT(ran.output, ContainsRegex("read +as the double 3FB999999999999A\n"));
  EXPECT_THAT(ran.output, ContainsRegex("narrow +to the f32 3DCCCCCD, which loses bits\n"));
  EXPECT_THAT(ran.output, Not(HasSubstr("python")));
}

TEST(Explain, TakesTheArgumentsOfASurface) {
  const auto with_args = [](const std::string& args) {
    return run_reprdiff({"explain", "2.675", "--surface", "python.percent", "--args", args});
  };
  EXPECT_THAT(with_args(R"(["%.4e"])").output, ContainsRegex("result +2.6750e\\+00\n"));
  EXPECT_THAT(with_args("[1, 2, 3]").errors, HasSubstr("python.percent: "));
  EXPECT_EQ(run_reprdiff({"explain", "1", "--args", "[2]"}).status, 2);
}

TEST(Explain, CopesWithEverySurface) {
  for (const char* value : {"0.1", "-inf", "255", "café"}) {
    const Ran ran = run_reprdiff({"explain", value, "--surface", "python", "--surface", "fpc",
                                  "--surface", "mbasic", "--surface", "c", "--surface", "js"});
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_THAT(ran.output, HasSubstr("python.float"));
  }
}

}  // namespace
}  // namespace reprdiff
