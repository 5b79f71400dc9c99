#include <gmock/gmock.h>
#include <sys/types.h>

#include <csignal>
#include <sstream>

#include "support/cli.hpp"
#include "support/python.hpp"

// What makes a verdict trustworthy: no false pass, no wrong stage, and nothing left behind.

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<pid_t> living_processes(const std::string& pid_file) {
  std::vector<pid_t> living;
  std::istringstream pids(read_file(pid_file));
  for (pid_t pid = 0; pids >> pid;) {
    if (::kill(pid, 0) == 0) living.push_back(pid);
  }
  return living;
}

TEST(NoFalsePass, ASubjectThatSaysNothingGetsNoVerdict) {
  for (const char* command : {"true {src}", "false {src}", "cat {src}", "yes {src}"}) {
    const Ran ran = run_for_report({"check", "python.repr", "--run", command});
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_EQ(ran.verdict, "none");
  }
}

TEST(NoFalsePass, ASilentFilterFails) {
  const Ran ran = run_for_report({"check", "python.repr", "--filter", "true"});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/no-output"));
  EXPECT_THAT(ran.output, HasSubstr("given up"));
}

TEST(NoFalsePass, RightAnswersNeedAnEndMarkerAndACleanExit) {
  for (const char* patch : {"no-end", "bad-exit"}) {
    EXPECT_NE(
        run_reprdiff({"check", "python.hex", "--where", "abs = 1", "--run", patched_python(patch)})
            .status,
        0)
        << patch;
  }
}

TEST(NoFalsePass, AMissingProgramOrCompilerOutputIsNamed) {
  const Ran missing = run_reprdiff({"check", "python", "--run", "no-such-program {src}"});
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.errors, HasSubstr("cannot start no-such-program"));
  const Ran empty = run_reprdiff({"check", "python.hex", "--compile", "true {src} {exe}"});
  EXPECT_EQ(empty.status, 2);
  EXPECT_THAT(empty.output, HasSubstr("the compiler wrote no {exe}"));
}

TEST(NoFalsePass, TheOracleIsRefusedAsASubjectUnderAnyName) {
  const Scratch scratch;
  std::filesystem::create_symlink(python_program(), scratch.path("mine"));
  for (const std::string& program :
       {std::string("python3"), python_program(), scratch.path("mine")}) {
    const Ran ran =
        run_reprdiff({"check", "python.repr", "--run", format_command({program, "{src}"})});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("the oracle itself"));
  }
}

TEST(NoFalsePass, ACrashThatDoesNotComeBackIsFlaky) {
  const Scratch scratch;
  const Ran ran = run_for_report(
      {"check", "python.repr", "--filter", faulty_filter("crash-once", scratch.path("mark"))});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/flaky")) << ran;
}

TEST(NoFalsePass, WithoutAnOracleTheReportSaysSo) {
  const Ran standing_in =
      run_reprdiff({"check", "python.repr", "--oracle", "none", "--filter", faulty_filter("none")});
  EXPECT_EQ(standing_in.status, 0) << standing_in;
  EXPECT_THAT(standing_in.output, HasSubstr("the reference stood in"));
  EXPECT_EQ(run_reprdiff({"check", "python.hex", "--oracle", "none"}).status, 2);
}

TEST(Recovery, FindsTheCaseBehindABufferAndTestsAllTheOthers) {
  const Ran clean = run_for_report({"check", "python.repr", "--filter", faulty_filter("none")});
  const Ran ran = run_for_report({"check", "python.repr", "--filter", faulty_filter("crash")});
  EXPECT_EQ(ran.cases, clean.cases);
  const SeenFinding crash = ran.finding("python.repr/f64/crash");
  EXPECT_EQ(crash.count, 1);
  EXPECT_THAT(crash.item, HasSubstr("4046000000000000"));
  EXPECT_THAT(crash.actual, HasSubstr("SIGSEGV"));
}

TEST(Recovery, AHangIsReportedAndLeavesNoProcess) {
  const Scratch scratch;
  const Ran ran = run_for_report({"check", "python.repr", "--timeout", "2", "--table",
                                  scratch.write("table", "1\n44\n2\n"), "--filter",
                                  faulty_filter("hang", scratch.path("pids"))});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/hang")) << ran;
  EXPECT_EQ(ran.cases, 3);
  EXPECT_THAT(living_processes(scratch.path("pids")), IsEmpty());
}

TEST(Recovery, NoiseOnStandardErrorIsNoProgress) {
  const Scratch scratch;
  const Ran ran =
      run_for_report({"check", "python.repr", "--timeout", "1", "--table",
                      scratch.write("table", "44"), "--filter", faulty_filter("flood-errors")});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/hang")) << ran;
}

TEST(Recovery, ASlowSubjectWithBufferedOutputIsNotAHang) {
  const Scratch scratch;
  const Ran ran = run_for_report({"check", "python.repr", "--timeout", "2", "--jobs", "1",
                                  "--table", scratch.write("table", "generate uniform 260"),
                                  "--filter", faulty_filter("slow")});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(NoFalsePass, AHangThatNeedsEarlierCasesIsNotTakenForSlowness) {
  const Scratch scratch;
  const Ran ran = run_for_report({"check", "python.repr", "--timeout", "4", "--jobs", "1",
                                  "--table", scratch.write("table", "generate uniform 30"),
                                  "--filter", faulty_filter("hang-late")});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_EQ(ran.finding("python.repr/f64/flaky").count, 1);
}

class Interruption : public testing::TestWithParam<int> {};

TEST_P(Interruption, LeavesNoProcessAndNoFolder) {
  const Scratch scratch;
  const std::string pids = scratch.path("pids");
  std::filesystem::create_directory(scratch.path("tmp"));
  Child run({{"sh", "-c", "echo $$; exec \"$@\"", "sh", reprdiff_program(), "check", "python.repr",
              "--timeout", "100", "--filter", faulty_filter("hang", pids)},
             "",
             {"TMPDIR=" + scratch.path("tmp")}});
  while (!run.has_ended() && (!std::filesystem::exists(pids) || read_file(pids).empty()))
    run.wait(Seconds(0.05));
  ::kill(std::stoi(std::string(run.output())), GetParam());
  while (!run.has_ended()) ASSERT_TRUE(run.wait(Seconds(60)));
  EXPECT_EQ(run.ending().how, Ending::How::signalled);
  EXPECT_THAT(living_processes(pids), IsEmpty());
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path("tmp")));
}

INSTANTIATE_TEST_SUITE_P(Signals, Interruption, testing::Values(SIGINT, SIGTERM));

TEST(Stages, AYoungImplementationPassesThroughIntegers) {
  const Ran ran = run_for_report(
      {"check", "python.repr", "python.format", "python.round", "python.float", "python.literal",
       "--run", patched_python("no-struct,no-copysign,no-repr,no-format,small-files,banner")});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.output, HasSubstr("the sign of a zero result"));
  EXPECT_THAT(ran.output, HasSubstr("str() stood in"));
}

TEST(Stages, ATransportThatLosesValuesGivesWayToOneThatDoesNot) {
  const Ran ran =
      run_for_report({"check", "python.repr", "--run", patched_python("flushing-struct")});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.at("/provenance/subjects/0/probes/python.repr~1f64~1repr/transport"),
            R"("integers")");
}

TEST(Stages, AValueThatCannotArriveIsNotMisprinted) {
  const Ran ran = run_for_report(
      {"check", "python.repr", "--run", patched_python("no-struct,flushing-arithmetic")});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.repr/f64/not-delivered")) << ran;
}

TEST(Stages, ALexerFaultIsBlamedOnTheLiteralAlone) {
  const Ran ran =
      run_for_report({"check", "python.repr", "python.float", "python.literal", "--where",
                      R"(route != "folded" and abs < 1e-280)", "--run", patched_python("lexer")});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.literal/f64/misrounded")) << ran;
  EXPECT_THAT(ran.findings.at(0).item, HasSubstr("1e-292"));
  EXPECT_THAT(ran.findings.at(0).cause, HasSubstr("lexer disagrees"));
}

TEST(Stages, AMissingFeatureCostsOnlyItsSurface) {
  const Ran ran = run_for_report(
      {"check", "python.hex", "python.fromhex", "--run", patched_python("no-fromhex")});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.fromhex/f64/unsupported"));
  EXPECT_THAT(ran.output, HasSubstr("undefined variable (fromhex)"));
  EXPECT_EQ(ran.at("/surfaces/0/diverged"), "0");
}

TEST(Stages, ARouteIsNotSparedJustBecauseTheTableLeftACaseOffIt) {
  const Scratch scratch;
  const std::string table = scratch.write("table",
                                          "1.5\n"
                                          R"({"surface":"python.str","bits":"3FD3333333333333"})");
  const auto routes_with = [&](const std::string& patches) {
    return run_for_report({"check", "python.repr", "--table", table, "--where",
                           R"(route = "str" or route = "repr")", "--run", patched_python(patches)})
        .finding("python.repr/f64/not-shortest")
        .routes;
  };
  EXPECT_THAT(routes_with("long-str"), testing::ElementsAre("str"));
  EXPECT_THAT(routes_with("long-str,long-repr"), testing::ElementsAre("repr", "str"));
}

TEST(Stages, TheTwoRoundTripsAreKeptApart) {
  const Scratch scratch;
  const Ran ran = run_for_report(
      {"check", "python.repr", "--run", patched_python("long-str,inexact-float"), "--table",
       scratch.write("table", "0.3"), "--where", R"(route = "str" or route = "repr")"});
  const SeenFinding finding = ran.finding("python.repr/f64/not-shortest");
  EXPECT_THAT(finding.routes, ElementsAre("str"));
  EXPECT_EQ(finding.round_trip_failures, 0);
  EXPECT_EQ(ran.at("/findings/0/subject_parser"), R"({"checked":1,"failures":1})");
}

TEST(Stages, WhereTheReferenceDisagreesTheOracleDecides) {
  const Scratch scratch;
  const std::string oracle = scratch.write_script(
      "odd-python",
      "#!/bin/sh\nif [ \"$3\" = -c ]; then printf 'CPython 3.11.0\\n%s\\n' \"$0\"; exit; "
      "fi\nexec " +
          format_command({python_program()}) + " \"$@\" | sed 's/^=inf$/=INF/'\n");
  for (const Command& words :
       {Command{"check"}, Command{"sweep", "--generator", "specials", "--count", "48"}}) {
    Command command = words;
    command.insert(command.end(),
                   {"python.repr", "--python", oracle, "--filter", faulty_filter("none")});
    const Ran ran = run_for_report(command);
    EXPECT_EQ(ran.finding("python.repr/f64/special").expected, R"({"text":"INF"})");
    EXPECT_THAT(ran.output, HasSubstr("the oracle decides"));
  }
}

TEST(Subjects, SeveralGiveATableThatShowsWhichAgree) {
  const Ran ran = run_reprdiff({"check", "python.repr", "--filter", faulty_filter("loop"),
                                "--filter", faulty_filter("none"), "--filter",
                                faulty_filter("sign"), "--filter", faulty_filter("loop")});
  EXPECT_THAT(ran.output, testing::ContainsRegex("python.repr +[0-9]+ a +ok +1 b +[0-9]+ a\n"))
      << ran;
}

}  // namespace
}  // namespace reprdiff
