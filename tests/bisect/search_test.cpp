#include <gmock/gmock.h>

#include "bisect/history.hpp"
#include "support/python.hpp"
#include "util/random.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using testing::Not;
using Bisect = WithGit;

constexpr const char* long_tenth = "0.10000000000000001";
constexpr const char* long_fifth = "0.20000000000000001";

TEST_F(Bisect, NamesABreakPastUnbuildableCommitsAndUnrelatedFaults) {
  History history;
  history.commit({.half = "5e-1"}, 2);
  history.commit({.fifth = "7", .half = "5e-1"}, 2);
  history.commit({.half = "5e-1", .builds = false}, 4);
  history.commit({.half = "5e-1"}, 1);
  const std::string culprit = history.commit({.tenth = long_tenth, .half = "5e-1"}, 2);
  history.commit({.tenth = long_tenth, .half = "5e-1", .builds = false}, 2);
  history.commit({.tenth = long_tenth, .half = "5e-1"}, 1);
  const Ran ran = history.bisect();
  ASSERT_TRUE(names_commit(ran, culprit));
  EXPECT_EQ(ran.at("/direction"), R"("break")");
  EXPECT_EQ(ran.at("/pinned"), "1");
  EXPECT_EQ(ran.at("/changed/0/finding"), R"("python.repr/f64/not-shortest")");
  EXPECT_EQ(ran.at("/changed/0/before/text"), R"("0.1")");
  EXPECT_EQ(ran.at("/changed/0/after/text"), json_text(long_tenth));
  EXPECT_THAT(ran.output, HasSubstr(long_tenth));
  EXPECT_THAT(ran.errors, HasSubstr("skip  the build failed: exit status 1: error: no such type"));
}

TEST_F(Bisect, NamesAFix) {
  History history;
  history.commit({.tenth = long_tenth}, 3);
  const std::string fix = history.commit({}, 2);
  const Ran ran = history.bisect();
  ASSERT_TRUE(names_commit(ran, fix));
  EXPECT_EQ(ran.at("/direction"), R"("fix")");
}

TEST_F(Bisect, NamesAChangeFromOneWrongOutputToAnother) {
  History history;
  history.commit({.tenth = "7"}, 2);
  const std::string change = history.commit({.tenth = "8"});
  const Ran ran = history.bisect();
  ASSERT_TRUE(names_commit(ran, change));
  EXPECT_EQ(ran.at("/direction"), R"("change")");
}

TEST_F(Bisect, GivesARangeWhenTheChangeLiesAmongUnbuildableCommits) {
  History history;
  history.commit({}, 2);
  const std::string first = history.commit({.builds = false});
  const std::string second = history.commit({.tenth = "7", .builds = false});
  const std::string third = history.commit({.tenth = "7"}, 2);
  const Ran ran = history.bisect();
  EXPECT_EQ(ran.status, 2) << ran;
  EXPECT_EQ(ran.at("/range"), std::format(R"(["{}","{}","{}"])", first, second, third));
  EXPECT_THAT(ran.json, Not(HasSubstr("\n \"commit\"")));
  EXPECT_THAT(ran.output, HasSubstr("one of 3 commits"));
}

TEST_F(Bisect, FollowsTheLargerGroupOfPinsAndListsTheRest) {
  History history;
  history.commit({}, 2);
  const std::string small = history.commit({.half = "7"}, 2);
  const std::string large =
      history.commit({.tenth = long_tenth, .fifth = long_fifth, .half = "7"}, 2);
  const Ran ran = history.bisect();
  ASSERT_TRUE(names_commit(ran, large));
  EXPECT_EQ(ran.at("/elsewhere"),
            R"([{"direction":"break","finding":"python.repr/f64/wrong-value","count":1}])");

  const Ran all = history.bisect({}, {"--all"});
  EXPECT_EQ(all.at("/further/0/commit"), json_text(small));
  EXPECT_EQ(all.at("/elsewhere"), "[]");
  EXPECT_TRUE(names_commit(history.bisect({{"--finding", "python.repr/f64/wrong-value"}}), small));
  EXPECT_TRUE(
      names_commit(history.bisect({{"--table", history.scratch().write("t", "0.5\n")}}), small));
}

TEST_F(Bisect, LooksForABreakBeforeAFix) {
  History history;
  history.commit({.tenth = "7", .fifth = "7"});
  history.commit({});
  const std::string culprit = history.commit({.half = "7"});
  EXPECT_TRUE(names_commit(history.bisect(), culprit));
}

TEST_F(Bisect, CreditsACommitWithWhatItFixedAsWellAsWhatItBroke) {
  History history;
  history.commit({.tenth = "7", .fifth = "7"}, 2);
  const std::string culprit = history.commit({.half = "7"}, 2);
  const Ran ran = history.bisect();
  ASSERT_TRUE(names_commit(ran, culprit));
  EXPECT_EQ(ran.at("/changed/0/direction"), R"("break")");
  EXPECT_THAT(ran.output, HasSubstr("fixed: "));
  EXPECT_EQ(ran.at("/bugs/0/direction"), R"("broken")");
  EXPECT_EQ(ran.at("/bugs/0/example/after/text"), R"("7")");
  EXPECT_EQ(ran.at("/bugs/1/direction"), R"("fixed")");
  EXPECT_THAT(ran.output, testing::StartsWith("2 cases FIXED and 1 BROKEN by " + culprit));
  EXPECT_EQ(ran.at("/elsewhere"), "[]");
}

TEST_F(Bisect, AFindingIsFixedWhenItsKindGoesThoughTheCaseStillDiverges) {
  History history;
  history.commit({.tenth = "7"}, 2);
  const std::string reworded = history.commit({.tenth = "8"}, 2);
  const std::string fix = history.commit({.tenth = long_tenth}, 2);
  const std::string polish = history.commit({}, 2);
  const Ran ran = history.bisect({{"--finding", "python.repr/f64/wrong-value"}});
  ASSERT_TRUE(names_commit(ran, fix));
  EXPECT_THAT(ran.output, HasSubstr(reworded.substr(0, 10)));
  EXPECT_THAT(ran.output, HasSubstr(polish.substr(0, 10)));
}

TEST_F(Bisect, DoesNotBlameAPassingFaultOnThePinnedCase) {
  History history;
  history.commit({}, 2);
  history.commit({.tenth = "garbage"}, 5);
  history.commit({}, 1);
  const std::string culprit = history.commit({.tenth = long_tenth}, 2);
  const Ran ran = history.bisect();
  EXPECT_TRUE(names_commit(ran, culprit));
  EXPECT_THAT(ran.output, HasSubstr("does not last"));
}

TEST_F(Bisect, DoesNotTakeACrashForTheFixOfAFinding) {
  History history;
  history.commit({.tenth = "7"}, 1);
  history.commit({.tenth = "$(kill -SEGV $$)"}, 4);
  history.commit({.tenth = "7"}, 1);
  const std::string fix = history.commit({}, 1);
  EXPECT_TRUE(names_commit(history.bisect({{"--finding", "python.repr/f64/wrong-value"}}), fix));
}

TEST_F(Bisect, AHangOnAPinnedCaseIsAResult) {
  History history;
  history.commit({}, 2);
  const std::string culprit = history.commit({.half = "$(sleep 60)"});
  const Ran ran = history.bisect({{"--timeout", "1"}});
  ASSERT_TRUE(names_commit(ran, culprit));
  EXPECT_EQ(ran.at("/changed/0/finding"), R"("python.repr/f64/hang")");
}

TEST_F(Bisect, DoesNotPinACaseThatIsRightOnlyNowAndThen) {
  History history;
  history.commit({}, 2);
  const std::string flip = history.scratch().path("flip");
  history.commit({.half = std::format("$(rm {0} 2>&- && echo 0.5 || (touch {0}; echo 7))", flip)});
  const Ran ran = history.bisect();
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("nothing to bisect"));
}

TEST_F(Bisect, FindsACommitOnAMergedBranch) {
  History history;
  history.commit({}, 2);
  history.git({"checkout", "--quiet", "-b", "side"});
  history.commit({}, 1);
  const std::string culprit = history.commit({.tenth = "7"}, 2);
  history.git({"checkout", "--quiet", "main"});
  history.commit({}, 3);
  history.git({"merge", "--quiet", "--no-edit", "side"});
  EXPECT_TRUE(names_commit(history.bisect(), culprit));
}

TEST_F(Bisect, DoesNotBlameABranchThatOnlyInheritedTheFault) {
  History history;
  history.commit({.tenth = "7"});
  history.git({"checkout", "--quiet", "-b", "side"});
  history.commit({.tenth = "7"}, 6);
  history.git({"checkout", "--quiet", "main"});
  const std::string old_end = history.commit({}, 1);
  history.git({"merge", "--quiet", "--no-edit", "side"});
  const std::string culprit = history.commit({.tenth = "7"}, 2);
  EXPECT_TRUE(names_commit(history.bisect({{"--old", old_end}}), culprit));
}

TEST_F(Bisect, StartsFromTheMergeBaseWhenTheOldEndIsOnAReleaseBranch) {
  History history;
  history.commit({.half = "7"});
  history.git({"checkout", "--quiet", "-b", "release"});
  history.commit({});
  history.git({"checkout", "--quiet", "main"});
  const std::string harmless = history.commit({.half = "7"});
  const std::string culprit = history.commit({.tenth = "7", .half = "7"}, 2);
  EXPECT_TRUE(names_commit(history.bisect({{"--old", "release"}}), culprit));
  EXPECT_THAT(history.bisect({{"--old", "release"}, {"--new", harmless}}).errors,
              HasSubstr("on the old end's own branch"));
}

TEST_F(Bisect, TheCulpritIsAlwaysAmongTheCandidates) {
  Random random(5, 0);
  for (int round = 0; round < 2; ++round) {
    constexpr unsigned length = 10;
    const unsigned place = 1 + random.next() % (length - 1);
    History history;
    std::string culprit;
    for (unsigned at = 0; at < length; ++at) {
      const bool is_end = at == 0 || at + 1 == length;
      const std::string commit =
          history.commit({.tenth = at < place ? "0.1" : "7",
                          .half = is_end || random.next() % 2 == 0 ? "0.5" : "9",
                          .builds = is_end || random.next() % 3 != 0});
      if (at == place) culprit = commit;
    }
    const Ran ran = history.bisect();
    EXPECT_THAT(ran.at(ran.status == 0 ? "/commit" : "/range"), HasSubstr(culprit)) << ran;
  }
}

TEST_F(Bisect, RunsProbesAgainstTheRealOracle) {
  REQUIRE_PROGRAM("python3");
  History history;
  const auto interpreter = [&](const std::string& prelude) {
    history.scratch().write("repo/python.py", "import builtins, sys\n" + prelude +
                                                  "\nexec(open(sys.argv[1]).read(), {})\n");
    return history.commit({}, 2);
  };
  interpreter("");
  const std::string culprit = interpreter("builtins.repr = lambda x: '%.17g' % x");
  const std::string log = history.scratch().path("log");
  const Ran ran =
      history.bisect({{"--filter", ""},
                      {"--oracle", "all"},
                      {"--build", "echo >> " + log},
                      {"--where", "route = \"repr\""},
                      {"--run", format_command({python_program(), "-S", "python.py", "{src}"})}});
  ASSERT_TRUE(names_commit(ran, culprit));
  EXPECT_EQ(ran.at("/provenance/oracles/python/name"), R"("CPython")");
  EXPECT_EQ(read_file(log).size(), 4) << "no commit is built twice";
}

}  // namespace
}  // namespace reprdiff
