#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>

#include "support/cli.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The subject prints what the program's comments say, so each test decides how it goes wrong.
class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("python3");
    scratch.write_script("toy", "#!/bin/sh\nsed -n 's/.*# //p' \"$1\"\n");
    scratch.write("tests/good.py", "print(0.5) # 0.5\n");
    scratch.write("tests/more/third.py", "print(1/3) # 0.333\n");
  }

  Ran diff(Command words = {}) const {
    words.insert(words.begin(), {"diff", "tests", "--run", "./toy {src}"});
    return run_for_report(words, scratch.path());
  }
  Ran gate() const { return diff({"--baseline", "known.json"}); }
  Ran accept() const { return diff({"--baseline", "known.json", "--update-baseline"}); }
  std::string known() const { return read_file(scratch.path("known.json")); }

  Scratch scratch;
};

TEST_F(Corpus, AFolderStandsForItsPrograms) {
  scratch.write("tests/.hidden/a.py", "print(1)");
  scratch.write("tests/notes.txt", "");
  scratch.write("tests/user.py", "import helper; print(helper.x) # 1\n");
  scratch.write("tests/helper.py", "x = 1\n");
  const Ran ran = diff();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.output, HasSubstr("DIFFERS     tests/more/third.py"));
  EXPECT_THAT(ran.output, HasSubstr("2 the same, 1 different, 1 used only by other programs"));
  EXPECT_EQ(diff({"--exclude", "more/"}).status, 0);
  EXPECT_EQ(diff({"--only", "go*"}).status, 0);
  EXPECT_THAT(diff({"--only", "none"}).errors, HasSubstr("leave no program"));
}

TEST_F(Corpus, TheOracleSeesTheSubjectsFiles) {
  scratch.write("data/value.txt", "7");
  scratch.write("tests/reads.py", "print(open('data/value.txt').read()) # 7\n");
  const Ran ran = diff({"--only", "reads.py"});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(Corpus, TheOracleLeavesNoNewFileForTheSubject) {
  scratch.write("tests/writes.py", "open('out.dat', 'w').write('7\\n'); print(7)\n");
  scratch.write_script("toy", "#!/bin/sh\ncat out.dat\n");
  EXPECT_EQ(diff({"--only", "writes.py"}).status, 1);
}

TEST_F(Corpus, TheOracleChangesNoFileOfTheSubjects) {
  scratch.write("data/out.dat", "old\n");
  scratch.write("tests/writes.py", "open('data/out.dat', 'w').write('7\\n'); print(7)\n");
  scratch.write_script("toy", "#!/bin/sh\ncat data/out.dat\n");
  EXPECT_EQ(diff({"--only", "writes.py"}).status, 1);
  EXPECT_EQ(read_file(scratch.path("data/out.dat")), "old\n");
}

TEST_F(Corpus, LinkedFoldersAreFollowedOnce) {
  scratch.write("shared/x.py", "print(1) # 1\n");
  std::filesystem::create_symlink("../shared", scratch.path("tests/shared"));
  std::filesystem::create_symlink("..", scratch.path("tests/up"));
  EXPECT_THAT(diff().output, HasSubstr("2 the same, 1 different"));
}

TEST_F(Corpus, ACommentMakesNoModule) {
  scratch.write("tests/a.py", "print(1) # like the import of rounding # 1\n");
  scratch.write("tests/rounding.py", "x = 1\n");
  EXPECT_EQ(diff({"--exclude", "more"}).status, 2);
}

TEST_F(Corpus, ASubjectThatNeverPrintsGetsNoBaseline) {
  scratch.write_script("toy", "#!/bin/sh\nexit 2\n");
  EXPECT_EQ(accept().status, 2);
  EXPECT_FALSE(std::filesystem::exists(scratch.path("known.json")));
}

TEST_F(Corpus, NoReportReplacesAProgramsData) {
  scratch.write("tests/reads.py", "print('data.json')\n");
  const std::string data = scratch.write("tests/data.json", "[1]");
  run_reprdiff({"diff", "tests", "--run", "./toy {src}", "--json", data}, "", scratch.path());
  EXPECT_EQ(read_file(data), "[1]");
}

TEST_F(Corpus, SeveralLanguagesNeedAChoice) {
  scratch.write("tests/runner.js", "");
  EXPECT_THAT(diff().errors, HasSubstr("--only '*.py'"));
  EXPECT_EQ(diff({"--only", "*.py"}).status, 1);
}

TEST_F(Corpus, TheConfigGivesSubjectsLanguagesAndBaseline) {
  scratch.write("tests/runner.js", "");
  scratch.write("reprdiff.json", R"({"version": 1, "baseline": "known.json", "subjects": {
      "toy": {"run": "./toy {src}", "selectors": ["python"]},
      "dtoa": {"filter": "cat", "selectors": ["python.repr"]}}})");
  const auto status_of = [&](const Command& words) {
    return run_reprdiff(words, "", scratch.path()).status;
  };
  EXPECT_EQ(status_of({"diff", "tests"}), 1);
  EXPECT_EQ(status_of({"diff", "tests", "--update-baseline"}), 0);
  EXPECT_EQ(status_of({"diff", "tests"}), 0);
  EXPECT_EQ(status_of({"diff", "tests", "--no-baseline"}), 1);
  EXPECT_EQ(status_of({"diff", "tests/runner.js"}), 2);
}

TEST_F(Corpus, ABaselineAcceptsJustWhatItSaw) {
  EXPECT_EQ(gate().status, 2);
  EXPECT_EQ(accept().status, 0);
  EXPECT_THAT(known(), HasSubstr(R"("file": "tests/more/third.py")"));
  EXPECT_THAT(known(), HasSubstr("line 1: '0.333' for '0.3333333333333333'"));
  const Ran accepted = gate();
  EXPECT_EQ(accepted.status, 0) << accepted;
  EXPECT_EQ(accepted.at("/programs/1/standing"), R"("accepted")");

  scratch.write("tests/more/third.py", "print(1/3) # 0.33\n");
  const Ran changed = gate();
  EXPECT_EQ(changed.status, 1);
  EXPECT_THAT(changed.output, HasSubstr("not as the baseline knows it"));
}

TEST_F(Corpus, AFixedOrDeletedProgramIsStale) {
  scratch.write("tests/other.py", "print(2) # 3\n");
  accept();
  scratch.write("tests/other.py", "print(2) # 2\n");
  EXPECT_EQ(gate().at("/programs/2/standing"), R"("stale")");
  EXPECT_EQ(gate().status, 1);
  accept();
  std::filesystem::remove(scratch.path("tests/more/third.py"));
  EXPECT_EQ(gate().status, 1);
  EXPECT_EQ(accept().status, 0);
  EXPECT_THAT(known(), Not(HasSubstr("programs")));
}

TEST_F(Corpus, AnUpdateKeepsReasonsAndWhatDidNotRun) {
  accept();
  scratch.write("known.json",
                fill_in(known(), {{R"("reason": "")", R"("reason": "three digits")"}}));
  const std::string before = known();
  diff({"--baseline", "known.json", "--update-baseline", "--only", "good.py"});
  run_reprdiff({"check", "python.repr", "--table", scratch.write("a.txt", "0.5"), "--filter",
                "sed -u s/.*/0.5/", "--baseline", "known.json", "--update-baseline"},
               "", scratch.path());
  EXPECT_THAT(known(), HasSubstr(before.substr(before.find("\"programs\""))));
  scratch.write("tests/more/third.py", "print(1/3) # 0.33\n");
  accept();
  EXPECT_THAT(known(), HasSubstr("three digits"));
}

TEST_F(Corpus, WhatVariesIsNeverAccepted) {
  scratch.write_script("toy", "#!/bin/sh\necho $$\n");
  const Ran ran = accept();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.output, HasSubstr("subject gives another result on each run"));
}

TEST_F(Corpus, AcceptedErrorsAloneAreNoPass) {
  scratch.write("tests/raises.py", "raise KeyError\n");
  EXPECT_EQ(accept().status, 0);
  EXPECT_EQ(diff({"--baseline", "known.json", "--only", "raises.py"}).status, 2);
}

TEST_F(Corpus, NoReportReplacesAProgramOfAFolder) {
  const Ran ran = run_reprdiff({"diff", "tests", "--run", "./toy {src}", "--json", "tests/good.py"},
                               "", scratch.path());
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(read_file(scratch.path("tests/good.py")), HasSubstr("print"));
}

TEST(BasicPrograms, AnInterpreterThatOnlyLoadsIsToldToRun) {
  const char* binary = std::getenv("REPRDIFF_MBASIC");
  if (binary == nullptr || *binary == '\0') GTEST_SKIP() << "REPRDIFF_MBASIC is not set";
  const Scratch scratch;
  // Types the file in, and then passes on what is typed to it.
  const std::string loader = scratch.write_script(
      "loader", "#!/bin/sh\ntr -d '\\r' < \"$1\" | cat - /dev/fd/3 | " +
                    format_command({helper_program("reprdiff-cpm"), binary}) + "\n");
  const auto diff = [&](const std::string& program) {
    return run_reprdiff({"diff", scratch.write("a.bas", program), "--run",
                         format_command({"sh", "-c", "\"$0\" \"$1\" 3<&0", loader, "{src}"})});
  };
  const Ran good = diff("10 PRINT 1/3\n20 END\n");
  EXPECT_EQ(good.status, 0) << good;
  EXPECT_THAT(diff("10 INPUT A\n").output, HasSubstr("it waits for input"));
  const Ran stopped = diff("10 PRINT 1/3\n20 OPEN \"I\",1,\"NO.DAT\"\n");
  EXPECT_EQ(stopped.status, 2) << stopped;
  EXPECT_THAT(stopped.output, HasSubstr("File not found in 20"));
}

}  // namespace
}  // namespace reprdiff
