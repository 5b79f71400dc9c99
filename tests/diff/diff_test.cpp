#include <gmock/gmock.h>

#include <filesystem>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;

class Diff : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("python3"); }

  /// The subject is a shell script that takes no notice of the program.
  Ran diff(const std::string& program, const std::string& script, Command words = {}) const {
    words.insert(words.begin(),
                 {"diff", scratch.write("a b.py", program), "--run",
                  scratch.write_script("subject", "#!/bin/sh\n" + script) + " {src}"});
    return run_for_report(words);
  }

  Scratch scratch;
};

TEST_F(Diff, PassesOnlyWithTheSameOutputAndStatus) {
  EXPECT_EQ(diff("print(1/4)", "echo 0.25; echo warning >&2").status, 0);
  EXPECT_EQ(diff("print(1); exit(3)", "echo 1; exit 3").status, 0);
  const Ran status = diff("print(1); exit(3)", "echo 1");
  EXPECT_EQ(status.status, 1);
  EXPECT_THAT(status.output, HasSubstr("CPython: exit status 3; subject: exit status 0"));
  EXPECT_THAT(diff("print(1)", "echo 1; kill -SEGV $$").output, HasSubstr("SIGSEGV"));

  const Ran digits = diff("print('third', 1/3)", "echo third 0.333333333333333");
  EXPECT_EQ(digits.status, 1);
  EXPECT_EQ(digits.at("/programs/0/findings/0/kind"), R"("too-few-digits")");
  EXPECT_THAT(digits.output, HasSubstr("6 ULP low"));
}

TEST_F(Diff, GivesNoVerdictWithoutASoundRunOfTheOracle) {
  for (const Ran& ran : {diff("import time; time.sleep(60)", "sleep 60", {"--timeout", "0.3"}),
                         diff("print(", "exit 1"), diff("import no_such_module", "exit 1"),
                         diff("pass", "true"), diff("import os; print(os.getpid())", "echo 0")}) {
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_EQ(ran.verdict, "none");
  }
}

TEST_F(Diff, TwoRunsThatStopAtAnErrorAreNoPass) {
  for (const Ran& ran : {diff("print('start')\nimport no_such_module", "echo start; exit 1"),
                         diff("print('start')\nopen('/no/such/data')", "echo start; exit 1"),
                         diff("print(' ')", "echo ' '")}) {
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_EQ(ran.verdict, "none");
  }
  EXPECT_EQ(diff("print('start')\n1/0", "echo start; echo inf").status, 1);
}

TEST_F(Diff, TakesPackagesAndDataAlong) {
  scratch.write("lib/__init__.py", "first = 1");
  scratch.write("lib/deep/values.py", "second = 2");
  scratch.write("lib/unused.py", "");
  scratch.write("03.txt", "3");
  const Ran ran = diff(
      "import lib.deep.values, os\nprint(lib.first, lib.deep.values.second)\n"
      "print(open(os.path.dirname(__file__) + '/03.txt').read()); print(4)",
      "echo 1 2; echo 3; find \"${1%/*}\" -type f | wc -l");
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(Diff, ASubjectThatHangsOrDoesNotCompileDiffers) {
  EXPECT_EQ(diff("print(1)", "echo 1; sleep 60", {"--timeout", "2"}).status, 1);
  const Ran ran = diff("print(1)", "echo 1", {"--compile", "false {src}"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("does not compile"));
}

TEST_F(Diff, SaysWhatIsWrong) {
  const std::string program = scratch.write("a.PY", "print(1)");
  const auto error_of = [](Command words) {
    words.insert(words.begin(), "diff");
    const Ran ran = run_reprdiff(words);
    EXPECT_EQ(ran.status, 2) << ran;
    return ran.errors;
  };
  EXPECT_THAT(error_of({program}), HasSubstr("needs a subject"));
  EXPECT_THAT(error_of({program, "--run", "python3 {src}"}), HasSubstr("the oracle itself"));
  EXPECT_THAT(error_of({program, "--filter", "cat"}), HasSubstr("cannot run a whole program"));
  EXPECT_THAT(error_of({program, "--run", "cat {src}", "--oracle", "none"}),
              HasSubstr("real oracle"));
  EXPECT_THAT(error_of({scratch.write("a.txt", ""), "--run", "cat {src}"}), HasSubstr(".py"));
  EXPECT_THAT(error_of({scratch.path("b.py"), "--run", "cat {src}"}), HasSubstr("cannot read"));
}

TEST_F(Diff, TakesModulesAlongAndWritesNothingBesideThem) {
  scratch.write("inner.py", "third = 1/3");
  scratch.write("outer.py", "from inner import third");
  scratch.write("unrelated.py", "");
  const Ran ran = diff("import outer; print(outer.third); print(3)",
                       "echo 0.3333333333333333; ls \"${1%/*}\" | wc -l");
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_FALSE(std::filesystem::exists(scratch.path("__pycache__")));
}

TEST_F(Diff, RunsANamedSubjectInTheFolderOfItsConfig) {
  scratch.write_script("ci/toy", "#!/bin/sh\necho 0.250\n");
  const std::string config = scratch.write(
      "ci/reprdiff.json", R"({"version": 1, "subjects": {"toy": {"run": "./toy {src}"}}})");
  const Ran ran = run_for_report(
      {"diff", scratch.write("a.npy", "print(1/4)"), "--config", config, "--subject", "toy"});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_EQ(ran.at("/programs/0/subject"), R"("toy")");
}

TEST_F(Diff, TheUsersConfigurationDoesNotChangeTheCompiler) {
  REQUIRE_PROGRAM("fpc");
  scratch.write(".fpc.cfg", "#INCLUDE /etc/fpc.cfg\n-dCONFIGURED\n");
  const std::string program =
      scratch.write("a.pas", "begin writeln({$ifdef CONFIGURED} 1 {$else} 2 {$endif}) end.");
  const Ran ran = run_reprdiff({"diff", program, "--run", "sh -c 'echo 2' {src}"}, "", "",
                               {"HOME=" + scratch.path()});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(Diff, CompilesPascal) {
  REQUIRE_PROGRAM("fpc");
  const std::string good = scratch.write("good.pas", "uses Values; begin writeln(x:0:2) end.");
  scratch.write("values.pas", "unit values; interface const x = 2.5; implementation end.");
  const std::string bad = scratch.write("bad.pas", "begin nonsense end.");
  const Ran ran = run_for_report({"diff", good, bad, "--compile", "fpc -O2 -o{exe} {src}"});
  EXPECT_EQ(ran.status, 2) << ran;
  EXPECT_EQ(ran.at("/programs/0/verdict"), R"("pass")");
  EXPECT_THAT(ran.at("/programs/1/remark"), HasSubstr("FPC cannot run it: does not compile"));
}

}  // namespace
}  // namespace reprdiff
