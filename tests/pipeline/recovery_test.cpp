#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "support/cli.hpp"
#include "support/python.hpp"

// Subjects that crash, hang, eat memory or change their answers get the same true report each time.

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FaultyFilter : public testing::Test {
 protected:
  void SetUp() override {
    const Captured built =
        run_to_end({{"cc", source_path("tests/pipeline/filter.c"), "-o", scratch_.path("filter")}},
                   Seconds(120));
    ASSERT_TRUE(built.ending.succeeded()) << built.errors;
  }

  Ran run(const std::string& command, const std::string& fault, const Command& more) const {
    Command words = {command,  "c.printf",  "--type",   "f64",
                     "--args", R"(["%g"])", "--filter", "./filter " + fault};
    words.append_range(more);
    return run_for_report(words, scratch_.path());
  }

  Command table(const std::string& lines) const {
    return {"--table", scratch_.write("table", lines)};
  }

  void expect_steady_gate(const std::string& fault, Command options) const {
    options.append_range(Command{"--baseline", "known.json", "--update-baseline"});
    const Ran update = run("check", fault, options);
    EXPECT_EQ(update.status, 0) << update;
    options.pop_back();
    for (const char* jobs : {"1", "2", "5"}) {
      Command words = options;
      words.append_range(Command{"--jobs", jobs});
      const Ran gate = run("check", fault, words);
      EXPECT_EQ(gate.status, 0) << gate;
    }
  }

  Scratch scratch_;
};

TEST_F(FaultyFilter, ACrashBehindABufferIsBlamedOnItsOwnCase) {
  const Command cases = table("generate uniform 6000");
  EXPECT_THAT(run("check", "rare-crash", cases).finding_ids(), ElementsAre("c.printf/f64/crash"));
  expect_steady_gate("rare-crash", cases);
}

TEST_F(FaultyFilter, ACrashThatNeedsEarlierCasesIsReportedAndCanBeAccepted) {
  const Command cases = table("generate uniform 4000");
  const Ran ran = run("check", "crash-after-1500", cases);
  EXPECT_THAT(ran.finding("c.printf/f64/flaky").actual, HasSubstr("SIGSEGV"));
  expect_steady_gate("crash-after-1500", cases);
}

TEST_F(FaultyFilter, OneVaryingAnswerRelabelsNoOtherAndCanBeAccepted) {
  const Command cases = table("2\n3\n4\n5\n");
  const Ran ran = run("check", "garbage", cases);
  EXPECT_EQ(ran.finding("c.printf/f64/flaky").count, 1);
  EXPECT_EQ(ran.finding("c.printf/f64/misrounded").count, 3);
  expect_steady_gate("garbage", cases);
}

TEST_F(FaultyFilter, ASlowCaseAfterAHangIsNoHang) {
  Command options = table("2\n4\n");
  options.append_range(Command{"--timeout", "4"});
  const Ran ran = run("check", "hang", options);
  EXPECT_THAT(ran.finding_ids(), ElementsAre("c.printf/f64/hang")) << ran;
  EXPECT_EQ(ran.finding("c.printf/f64/hang").count, 1);
  EXPECT_EQ(ran.cases, 2);
}

TEST_F(FaultyFilter, EatingMemoryIsAFinding) {
  Command options = table("1\n2\n3\n");
  options.append_range(Command{"--memory", "32M", "--timeout", "60"});
  const Ran ran = run("check", "eat", options);
  EXPECT_THAT(ran.finding("c.printf/f64/crash").actual, HasSubstr("over 32 MiB"));
  EXPECT_EQ(ran.cases, 3);
}

TEST_F(FaultyFilter, TheMostJobsWork) {
  const Ran ran = run("sweep", "none", {"--count", "300k", "--jobs", "1024"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 300'000);
}

TEST_F(FaultyFilter, ACheckpointIsRefusedOnceWhatTheSubjectLoadsHasChanged) {
  scratch_.write_script("wrapper", "#!/bin/sh\nexec ./filter $(cat setting)\n");
  const auto sweep = [&](const char* fault) {
    scratch_.write("setting", fault);
    return run_reprdiff({"sweep", "c.printf", "--type", "f64", "--args", R"(["%g"])", "--filter",
                         "./wrapper", "--count", "5k", "--checkpoint", "saved.json"},
                        "", scratch_.path());
  };
  EXPECT_EQ(sweep("none").status, 0);
  EXPECT_EQ(sweep("none").status, 0);
  const Ran changed = sweep("steady-garbage");
  EXPECT_EQ(changed.status, 2);
  EXPECT_THAT(changed.errors, HasSubstr("the subject has changed"));
}

TEST_F(FaultyFilter, CompareTellsOnlyWhatChanged) {
  const auto compare = [&](const std::string& before, const std::string& after) {
    Command options = table("1\n2\n3\n4\n");
    options.append_range(Command{"--filter", "./filter " + after});
    const Ran ran = run("compare", before, options);
    return std::tuple(ran.status, ran.at("/fixed"), ran.at("/broken"), ran.at("/changed"));
  };
  EXPECT_EQ(compare("none", "steady-garbage"), std::tuple(1, "0", "2", "0"));
  EXPECT_EQ(compare("garbage", "none"), std::tuple(0, "3", "0", "0"));
  EXPECT_EQ(compare("steady-garbage", "garbage"), std::tuple(1, "0", "1", "0"));
  EXPECT_EQ(compare("garbage", "garbage"), std::tuple(0, "0", "0", "0"));
}

TEST_F(FaultyFilter, CompareTakesGeneratedCasesAndSeesACrashThatNeedsEarlierOnes) {
  const Ran ran =
      run("compare", "none", {"--filter", "./filter crash-after-1500", "--count", "4k"});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.output, HasSubstr("SIGSEGV"));
}

TEST_F(FaultyFilter, AFilterThatNeverAnswersIsNeitherComparedNorAccepted) {
  Command words = {"compare",  "c.printf", "--type",   "f64",
                   "--filter", "false",    "--filter", "./filter"};
  words.append_range(table("1\n"));
  EXPECT_EQ(run_reprdiff(words, "", scratch_.path()).status, 2);
  words = {"check",      "c.printf",   "--type",           "f64", "--filter", "false",
           "--baseline", "known.json", "--update-baseline"};
  words.append_range(table("1\n"));
  EXPECT_EQ(run_reprdiff(words, "", scratch_.path()).status, 2);
  EXPECT_FALSE(std::filesystem::exists(scratch_.path("known.json")));
}

TEST_F(FaultyFilter, CompareWithARevisionRunsThatRevisionsProgram) {
  scratch_.write_script("subject", "#!/bin/sh\nexec ./filter\n");
  const char* commit =
      "git init -q && git add . && git -c user.name=n -c user.email=n commit -qm old";
  ASSERT_TRUE(run_to_end({{"sh", "-c", commit}, scratch_.path()}, Seconds(60)).ending.succeeded());
  scratch_.write_script("subject", "#!/bin/sh\nexec ./filter steady-garbage\n");
  const Scratch cache;
  const auto compare = [&](const std::string& filter) {
    Command words = {"compare", "c.printf", "--type", "f64", "--old", "HEAD", "--filter", filter};
    words.append_range(table("3\n"));
    return run_reprdiff(words, "", scratch_.path(), {"XDG_CACHE_HOME=" + cache.path()}).status;
  };
  EXPECT_EQ(compare("./subject"), 1);
  EXPECT_EQ(compare(scratch_.path("subject")), 2);
  EXPECT_EQ(compare("cat"), 2);
}

TEST_F(FaultyFilter, WhereKeepsOnlyTheCasesThatFit) {
  Command options = table("1\n2\n3\n4\n");
  options.append_range(Command{"--where", "abs <= 2"});
  const Ran check = run("check", "steady-garbage", options);
  EXPECT_EQ(check.status, 0) << check;
  EXPECT_EQ(check.cases, 2);
  const Ran sweep = run("sweep", "steady-garbage", {"--where", "abs <= 2", "--count", "3k"});
  EXPECT_EQ(sweep.status, 0) << sweep;
  EXPECT_THAT(sweep.cases, testing::AllOf(testing::Gt(100), testing::Lt(3000)));
  EXPECT_EQ(run("sweep", "none", {"--where", "abs < 0", "--count", "1k"}).status, 2);
}

TEST(EarnedPass, ACrashOnALongSourceIsReported) {
  const Scratch scratch;
  const std::string subject = scratch.write_script(
      "subject", "#!/bin/sh\n[ $(wc -c <\"$1\") -gt 12000 ] && kill -SEGV $$\nexec " +
                     format_command({python_program()}) + " \"$1\"\n");
  const Ran ran = run_for_report({"check", "python.literal", "--run", subject + " {src}", "--table",
                                  scratch.write("table", "generate uniform 1000")});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.output, HasSubstr("SIGSEGV"));
}

TEST(EarnedPass, AFilterIsGivenTheCasesOfOtherRoutes) {
  const Scratch scratch;
  const std::string table =
      scratch.write("table",
                    "0.5\n"
                    R"({"surface":"python.print","bits":"4046000000000000"})");
  const Ran ran = run_for_report(
      {"check", "python.repr", "--filter", faulty_filter("crash"), "--table", table});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/crash")) << ran;
}

TEST(EarnedPass, TheReportSaysWhatItDidNotTest) {
  const Scratch scratch;
  const std::string table = scratch.write("table", R"({"surface":"python.float","text":"1"})");
  const Ran ran = run_reprdiff({"check", "python.float", "python.hex", "--table", table});
  EXPECT_THAT(ran.output, HasSubstr("python.hex: no case in the tables"));
  EXPECT_THAT(ran.output, testing::ContainsRegex("PASS.*no subject ran"));
  const Ran with_subject =
      run_reprdiff({"check", "python.float", "python.hex", "--table", table, "--run",
                    format_command({python_program(), "-u", "{src}"})});
  EXPECT_THAT(with_subject.output, testing::ContainsRegex("PASS.*python.hex got no case"));
}

TEST(EarnedPass, AnExpressionThatAlwaysFailsGetsNoVerdict) {
  const Ran ran = run_reprdiff({"check", "python", "--expr", "x / 0", "--run",
                                format_command({python_program(), "-u", "{src}"})});
  EXPECT_EQ(ran.status, 2) << ran;
  EXPECT_THAT(ran.output, HasSubstr("ZeroDivisionError"));
}

TEST(EarnedPass, TheOracleBehindAWrapperIsNamed) {
  const Scratch scratch;
  const std::string table = scratch.write("table", "1");
  const std::string script = scratch.write_script("mine", "#!/bin/sh\nexec python3 \"$@\"\n");
  for (const std::string& command :
       {std::string("python3 -u {src}"), script + " {src}",
        std::string("timeout 60 env python3 {src}"), std::string("sh -c 'python3 \"$0\"' {src}")}) {
    const Ran ran = run_reprdiff({"check", "python.hex", "--table", table, "--run", command});
    EXPECT_THAT(ran.output, HasSubstr("runs the oracle itself")) << command;
  }
}

TEST(Keep, SavesAProbeThatDoesNotBuildWithTheCompilersOutput) {
  const Scratch scratch;
  const Ran ran =
      run_reprdiff({"check", "c.strtod", "--type", "f64", "--keep", scratch.path("kept"),
                    "--compile", "sh -c 'echo \"error: no such thing\"; exit 1' {src} {exe}"});
  EXPECT_EQ(ran.status, 2) << ran;
  std::set<std::string> endings;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path("kept"))) {
    endings.insert(entry.path().extension());
    if (entry.path().filename() != "output.txt") continue;
    EXPECT_THAT(read_file(entry.path()), HasSubstr("error: no such thing"));
  }
  EXPECT_THAT(endings, testing::IsSupersetOf({".c", ".txt"}));
}

}  // namespace
}  // namespace reprdiff
