#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff::js {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The run command for an engine that has only `print`, with one of the faults in engine.js.
std::string with_fault(const std::string& fault) {
  return format_command({"node", source_path("tests/dialects/js/engine.js"), fault, "{src}"});
}

class JsSubjects : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("node"); }

  Ran check(const std::string& surface, const std::string& run, std::string_view table) const {
    return run_for_report({"check", surface, "--oracle", "none", "--no-shrink", "--run", run,
                           "--table", scratch_.write("t.txt", table)});
  }

 private:
  Scratch scratch_;
};

TEST(JsRecordings, TheReferenceGivesEveryRecordedAnswer) {
  const Ran ran = run_for_report({"check", "js", "--oracle", "none"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 400);
}

TEST(JsOracle, AnotherProgramIsRefused) {
  const Ran ran = run_reprdiff({"check", "js", "--node", "true"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("is not Node.js"));
}

TEST_F(JsSubjects, TheReferenceAgreesWithNode) {
  const Ran ran = run_for_report({"check", "js", "--require-oracle", "--strict"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 50'000);
}

TEST_F(JsSubjects, ArithmeticCarriesEveryValueBothWays) {
  const Ran ran = run_for_report({"sweep", "js.tostring", "js.number", "--count", "2000",
                                  "--oracle", "none", "--strict", "--run", with_fault("none")});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.json, HasSubstr("arithmetic"));
}

TEST_F(JsSubjects, LiteralsGoIntoTheSourceWithoutEval) {
  const Ran ran = check("js.literal", with_fault("no-eval"), "0.1\n5e-324\n\"010\"\n\"1__0\"\n");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 4);
}

TEST_F(JsSubjects, AFaultOnOneRouteNamesTheRoute) {
  const Ran ran = check("js.tostring", with_fault("fifteen-digits"), "1/3\n0.5\n");
  EXPECT_THAT(ran.finding("js.tostring/f64/too-few-digits").routes, ElementsAre("string"));
}

TEST_F(JsSubjects, TheRangeOfEs5IsNamed) {
  const Ran ran = check("js.tofixed", with_fault("es5-range"), "0.1\n");
  EXPECT_THAT(ran.finding("js.tofixed/f64/refused").cause, HasSubstr("ES5"));
}

TEST_F(JsSubjects, NanIsARefusal) {
  const Ran ran = check("js.number", with_fault("lenient-number"), "\"1px\"\n\"\"\n1\n");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("js.number/f64/refused", "js.number/f64/accepted"));
}

TEST_F(JsSubjects, ReadingTwentyDigitsConforms) {
  const Ran ran = check("js.number", with_fault("twenty-digits"), "9.0071992547409930000001e15\n");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.at("/surfaces/0/tolerated"), "1");
}

TEST_F(JsSubjects, ProbesRunOnEs5Engines) {
  for (const std::string engine : {"duk", "mujs"}) {
    REQUIRE_PROGRAM(engine);
    const Ran printed = check("js.tostring", engine + " {src}", "0.25\n100\n");
    EXPECT_THAT(printed.finding_ids(), ElementsAre("js.tostring/f64/unsupported")) << printed;
    EXPECT_THAT(printed.finding("js.tostring/f64/unsupported").routes, ElementsAre("template"));
    for (const char* surface : {"js.number", "js.literal"}) {
      const Ran ran = check(surface, engine + " {src}", "0.25\n100\n");
      EXPECT_EQ(ran.status, 0) << ran;
    }
  }
}

}  // namespace
}  // namespace reprdiff::js
