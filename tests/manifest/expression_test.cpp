#include <gmock/gmock.h>

#include <filesystem>

#include "support/cli.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Node.js, with a square root that is one step too large for values in [4, 16).
std::string node_with_faulty_root(const Scratch& scratch) {
  const std::string patch = scratch.write(
      "patch.cjs",
      "const root = Math.sqrt; Math.sqrt = (x) => root(x) - (x >= 4 && x < 16 ? -(2 ** -51) : 0);");
  return format_command({"node", "--require", patch, "{src}"});
}

TEST(Expressions, AFloatResultIsJudgedInUlps) {
  REQUIRE_PROGRAM("node");
  const Scratch scratch;
  const Ran ran = run_for_report({"check", "js", "--expr", "Math.sqrt(x)", "--returns", "f64",
                                  "--table", scratch.write("t.txt", "2\n4\n5\n"), "--run",
                                  node_with_faulty_root(scratch), "--repro", scratch.path("r")});
  EXPECT_THAT(ran.finding_ids(), testing::ElementsAre("js.expr/f64/misrounded")) << ran;
  EXPECT_EQ(ran.finding("js.expr/f64/misrounded").max_ulp, 1U);
  EXPECT_THAT(ran.output, HasSubstr("ran each, and failed it"));
}

TEST(Expressions, BracesInTheCodeAreCode) {
  REQUIRE_PROGRAM("node");
  const Ran ran = run_reprdiff({"eval", "--via", "oracle", "--type", "bigint", "--prelude",
                                "var y = '{{y}}';", "--expr", "y + '{{x.source}}\\n' + x"},
                               R"({"surface":"js.expr","type":"bigint","text":"-12"})");
  EXPECT_EQ(trim(ran.output), R"({"text":"{{y}}{{x.source}}\n-12"})") << ran;
}

TEST(Expressions, OneThatTheOracleCannotRunGivesNoVerdict) {
  REQUIRE_PROGRAM("node");
  const Scratch scratch;
  for (const char* code : {"x +", "misspelt(x)"}) {
    const Ran ran =
        run_reprdiff({"check", "js", "--expr", code, "--table", scratch.write("t.txt", "2\n"),
                      "--run", node_with_faulty_root(scratch)});
    EXPECT_EQ(ran.status, 2) << ran;
  }
}

TEST(Expressions, BadUsageIsNamed) {
  const auto error_of = [](const Command& words) { return run_reprdiff(words).errors; };
  EXPECT_THAT(error_of({"check", "--expr", "x"}), HasSubstr("one dialect"));
  EXPECT_THAT(error_of({"check", "js", "c", "--expr", "x"}), HasSubstr("not js and c"));
  EXPECT_THAT(error_of({"check", "js", "--returns", "f64"}), HasSubstr("go with --expr"));
  EXPECT_THAT(error_of({"check", "js", "--expr", "x", "--type", "f80"}),
              HasSubstr("its types are"));
}

class ConfigSearch : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directories(scratch_.path("a/b"));
    scratch_.write("t.txt", "1.5\n");
    write_config(R"("subjects": {"s": {"filter": "sed s/.*/wrong/", "selectors": "js"}},
                    "types": ["f64", "str"], "tables": "t.txt")");
  }

  void write_config(const std::string& members) const {
    scratch_.write("reprdiff.json", "{\"version\": 1, " + members + "}");
  }
  Ran check(const std::string& selector = "js.tostring") const {
    return run_reprdiff({"check", selector, "--oracle", "none"}, "", scratch_.path("a/b"));
  }
  std::string path(const std::string& name) const { return scratch_.path(name); }

 private:
  Scratch scratch_;
};

TEST_F(ConfigSearch, FindsTheOneInAnOuterFolderAndNarrowsItsTypes) {
  const Ran ran = check();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(check("js.int.tostring").errors, HasSubstr("has these surfaces"));
}

TEST_F(ConfigSearch, StopsAtTheRootOfTheRepository) {
  fs::create_directory(path("a/.git"));
  EXPECT_EQ(check("js.token").status, 0);
}

TEST_F(ConfigSearch, RefusesOneThatAnyoneCouldHaveWritten) {
  fs::permissions(path(""), fs::perms::others_write, fs::perm_options::add);
  const Ran ran = check();
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("anyone can write to its folder"));
}

TEST_F(ConfigSearch, WhatItImposesOnACommandLineSubjectIsSaid) {
  write_config(R"("require": "round-trip", "types": "f64")");
  const Ran ran = run_reprdiff(
      {"sweep", "ieee.shortest", "--count", "10", "--no-shrink", "--filter", "sed s/.*/1/"}, "",
      path("a/b"));
  EXPECT_THAT(ran.output, HasSubstr(R"(reprdiff.json set "types": f64, "require": round-trip)"));
  EXPECT_THAT(ran.output, HasSubstr("--require round-trip"));
}

TEST_F(ConfigSearch, OneWithoutSubjectsIsAnError) {
  write_config(R"("subjects": {})");
  const Ran ran = check();
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("has no \"subjects\""));
}

}  // namespace
}  // namespace reprdiff
