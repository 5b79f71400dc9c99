#include <filesystem>

#include "gate/project.hpp"
#include "support/python.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A project that prints 1 for 1.0, and has accepted that.
class Baselined : public testing::Test, public Project {
 protected:
  void SetUp() override {
    on(one, "echo 1");
    ASSERT_EQ(update().status, 0);
    accepted = read("known.json");
  }

  void add_rule(const std::string& members) {
    edit("known.json", R"("by_design": [])",
         R"("by_design": [{"surface": "python.repr", )" + members + "}]");
  }

  void expect_baseline_untouched() {
    EXPECT_EQ(read("known.json"), accepted);
    for (const auto& entry : std::filesystem::directory_iterator(path()))
      EXPECT_NE(entry.path().extension(), ".tmp");
  }

  /// An update, by a shell that first runs `preparation`.
  Captured update_after(const std::string& preparation) {
    return run_to_end(
        {{"sh", "-c",
          preparation + R"(; exec "$0" check python.repr --filter ./printer )"
                        "--table values.txt --baseline known.json --update-baseline --oracle none",
          reprdiff_program()},
         path()},
        Seconds(60));
  }

  std::string accepted;
};

TEST_F(Baselined, PassesAndAnUpdateChangesNothing) {
  const Ran ran = check();
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.output, HasSubstr("1 known to the baseline"));
  EXPECT_THAT(update().output, HasSubstr("up to date"));
  expect_baseline_untouched();
}

TEST_F(Baselined, ANewCaseOfTheKnownFindingFails) {
  on(two, "echo 2");
  const Ran ran = check();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_EQ(ran.finding("python.repr/f64/point-style").count, 1);
  EXPECT_THAT(ran.findings.at(0).item, HasSubstr(two));
}

TEST_F(Baselined, AChangedOutputOfTheSameKindFails) {
  on(one, "echo 1.");
  const Ran ran = check();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/point-style"));
  EXPECT_THAT(ran.output, HasSubstr("with another output now"));
}

TEST_F(Baselined, AFixFailsAsStaleUntilTheNextUpdate) {
  on(one, "echo 1.0");
  const Ran ran = check();
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.at("/stale/0"), HasSubstr("no longer diverging"));
  EXPECT_THAT(update().output, HasSubstr("0 pins added, 1 removed"));
  EXPECT_EQ(check().status, 0);
}

TEST_F(Baselined, AKnownCaseThatStartsToCrashFailsAndAnUpdateSaysSo) {
  on(one, "kill -SEGV $$");
  EXPECT_THAT(check().finding_ids(), ElementsAre("python.repr/f64/crash"));
  EXPECT_THAT(update().output, HasSubstr("1 pin added (1 crash), 1 removed"));
  EXPECT_EQ(check().status, 0);
  on(two, "kill -SEGV $$");
  EXPECT_EQ(check().status, 1);
}

TEST_F(Baselined, ACaseThatLeavesTheTableIsStale) {
  write("values.txt", "0.1\n");
  EXPECT_THAT(check().at("/stale/0"), HasSubstr("no longer in the tables"));
}

TEST_F(Baselined, AVaryingAnswerIsPinnedUntilItIsRight) {
  on(two, "echo 2.$$");
  EXPECT_THAT(update().output, HasSubstr("1 pin added (1 flaky)"));
  EXPECT_EQ(check().status, 0);
  on(two, "echo 2.0");
  EXPECT_THAT(check().at("/stale/0"), HasSubstr("no longer diverging"));
}

TEST_F(Baselined, ASlowCaseAfterAHangIsNotPinnedAsAHang) {
  write("values.txt", "0.5\n2\n");
  on(half, "sleep 60");
  on(two, "sleep 1.1; echo 2.0");
  EXPECT_THAT(check({"--update-baseline", "--timeout", "2"}).output, HasSubstr("added (1 hang)"));
}

TEST_F(Baselined, PinsUnderAnotherNameAcceptNothingAndAreMentioned) {
  edit("known.json", R"("subject": "subject")", R"("subject": "Subject")");
  const Ran ran = check();
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("subjects that did not run: 'Subject'"));
}

TEST_F(Baselined, AnUpdateKeepsReasonsAndWhatItDidNotRun) {
  edit("known.json", R"("reason": "")", R"("reason": "ticket <7>")");
  write("other.txt", "2\n");
  on(one, "echo 1.0");
  const Command narrowed = {"check",      "--filter",  "./printer", "--baseline",
                            "known.json", "--table",   "other.txt", "--oracle",
                            "none",       "--timeout", "5",         "--update-baseline"};
  for (const char* surface : {"python.hex", "python.repr"}) {
    Command words = narrowed;
    words.emplace_back(surface);
    const Ran ran = run(words);
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_THAT(ran.at("/not_tested"), HasSubstr("in the baseline"));
  }
  EXPECT_THAT(check().at("/stale/0"), HasSubstr("no longer diverging"));
  on(one, "echo 1.");
  EXPECT_EQ(update().status, 0);
  EXPECT_THAT(read("known.json"), HasSubstr("ticket <7>"));
  EXPECT_THAT(read("known.json"), HasSubstr("python.hex/f64/"));
}

TEST_F(Baselined, ASubjectThatCannotAnswerUpdatesNothing) {
  for (const char* way : {"--run", "--filter"}) {
    const Ran ran = run({"check", "python.repr", way, "true {src}", "--oracle", "none",
                         "--baseline", "known.json", "--update-baseline"});
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.output, HasSubstr("was not updated"));
    expect_baseline_untouched();
  }
}

TEST_F(Baselined, ARuleNeedsAReason) {
  add_rule(R"("kind": "point-style", "reason": " ")");
  EXPECT_THAT(check().errors, HasSubstr("known.json:3: a by-design rule needs a \"reason\""));
}

TEST_F(Baselined, ARuleAcceptsItsKindAndNoOther) {
  add_rule(R"("kind": "point-style", "reason": "as in Lua")");
  on(two, "echo 2");
  EXPECT_EQ(check().status, 0);
  EXPECT_THAT(update().output, HasSubstr("0 pins added, 1 removed"));
  EXPECT_THAT(read("known.json"), HasSubstr("as in Lua"));
  on(two, "echo 3");
  EXPECT_EQ(check().status, 1);
}

TEST_F(Baselined, AnUlpLimitAcceptsNearDigitsOnly) {
  add_rule(R"("max_ulp": 1, "reason": "a fast printer")");
  const auto status_with = [&](const std::string& command) {
    on(half, command);
    return check().status;
  };
  EXPECT_EQ(status_with("echo 0.5000000000000001"), 0);
  for (const char* command :
       {"echo 0.5000000000000002", "echo .5", "echo -0.5", "echo nan", "kill -SEGV $$"})
    EXPECT_EQ(status_with(command), 1) << command;
}

TEST_F(Baselined, PinsAcceptNoneOfASweepsOwnCases) {
  Command words = {"sweep",   "python.repr", "--filter",   faulty_filter("point-style"),
                   "--count", "2000",        "--baseline", "known.json"};
  const Ran pinned = run(words);
  EXPECT_EQ(pinned.status, 1) << pinned;
  EXPECT_THAT(pinned.output, HasSubstr("a sweep draws others"));
  add_rule(R"("kind": "point-style", "reason": "as in Lua")");
  const Ran ruled = run(words);
  EXPECT_EQ(ruled.status, 0) << ruled;
  EXPECT_THAT(ruled.at("/not_tested"), HasSubstr("whether the baseline is stale"));
}

TEST_F(Baselined, AFullDiskLeavesTheOldFile) {
  on(two, "echo 2");
  const Captured ran = update_after("ulimit -f 0");
  EXPECT_EQ(ran.ending.code, 2);
  EXPECT_THAT(ran.errors, HasSubstr("cannot write known.json"));
  expect_baseline_untouched();
}

TEST_F(Baselined, SigtermLeavesTheOldFile) {
  on(two, "kill -TERM $REPRDIFF_PID; echo 2");
  EXPECT_EQ(update_after("export REPRDIFF_PID=$$").ending.how, Ending::How::signalled);
  expect_baseline_untouched();
}

TEST_F(Baselined, ADamagedFileIsNamedAndNeverWrittenOver) {
  const std::vector<std::array<std::string, 3>> damages = {
      {"\"version\": 2", "\"version\": 3", "known.json:2: this is version 3"},
      {"\"count\": 1", "\"count\": 0", "known.json:5: the count is 0"},
      {"point-style", "point-stile", "did you mean 'point-style'"},
      {"  \"known\"", "<<<<<<< HEAD\n  \"known\"", "line 4"}};
  for (const auto& [old_text, new_text, message] : damages) {
    write("known.json", accepted);
    edit("known.json", old_text, new_text);
    const Ran ran = update();
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr(message));
    EXPECT_THAT(read("known.json"), HasSubstr(new_text));
  }
}

TEST(Baseline, ThatIsNamedMustExist) {
  EXPECT_THAT(Project().check().errors, HasSubstr("there is no baseline known.json"));
}

TEST(Baseline, PinsAFunctionThatAlwaysRaisesOnceAndOnlyOnTheBuiltInTables) {
  const Project project;
  project.write("subject.py",
                "import sys\ndef lost(x): raise NotImplementedError\n"
                "exec(open(sys.argv[1]).read().replace('float.hex', 'lost').replace('x.hex()', "
                "'lost(x)'))\n");
  const auto run = [&](Command words) {
    words.insert(words.end(),
                 {"python.hex", "python.repr", "--baseline", "known.json", "--oracle", "none",
                  "--run", format_command({python_program(), "-I", "-S", "subject.py", "{src}"})});
    return project.run(words);
  };
  const Command sweep = {"sweep", "--count", "50"};
  const Command own_table = {"check", "--table", "values.txt", "--update-baseline"};
  EXPECT_THAT(run(own_table).output, HasSubstr("4 pins added (4 unsupported)"));
  EXPECT_EQ(run(sweep).status, 1);
  EXPECT_THAT(run({"check", "--update-baseline"}).output,
              HasSubstr("1 pin added (1 unsupported), 0 removed"));
  EXPECT_EQ(run(sweep).status, 0);
  EXPECT_THAT(run(own_table).output, HasSubstr("0 pins added"));
}

TEST(Baseline, ListsASurfaceThatIsKnownToBeMissingAndNoticesEitherChange) {
  const Project project;
  const auto check = [&](const std::string& patches, const Command& more = {}) {
    Command words = {
        "check",   "python.hex", "python.fromhex", "--run",     patched_python(patches),
        "--table", "values.txt", "--baseline",     "known.json"};
    words.insert(words.end(), more.begin(), more.end());
    return project.run(words);
  };
  EXPECT_THAT(check("no-fromhex", {"--update-baseline"}).output, HasSubstr("unsupported), 0 rem"));
  const Ran known = check("no-fromhex");
  EXPECT_EQ(known.status, 0) << known;
  EXPECT_THAT(known.output, HasSubstr("of python.fromhex: unsupported or not delivered"));
  EXPECT_THAT(check("none").at("/stale/0"), HasSubstr("answered now"));

  EXPECT_THAT(check("none", {"--update-baseline"}).output, Not(HasSubstr("as the baseline knows")));
  const Ran lost = check("no-fromhex");
  EXPECT_EQ(lost.status, 1) << lost;
  EXPECT_THAT(lost.findings, Not(IsEmpty()));
}

}  // namespace
}  // namespace reprdiff
