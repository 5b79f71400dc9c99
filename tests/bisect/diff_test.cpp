#include <gmock/gmock.h>

#include <random>

#include "commands/diff/outputs.hpp"
#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;

/// "kind@line" for each difference, with the ULP distance if `with_ulps`.
std::string explain(std::string_view expected, std::string_view actual, bool with_ulps = false,
                    const NumberStyle& style = {{Type::f64}, true}) {
  std::string text;
  for (const auto& [kind, finding] : explain_outputs(expected, actual, style)) {
    for (const OutputDifference& example : finding.examples)
      text += (text.empty() ? "" : " ") + std::string(name_of(kind)) + "@" +
              std::to_string(example.line);
    if (with_ulps) text += " " + std::to_string(finding.max_ulp.count);
  }
  return text;
}

TEST(DiffOutputs, ExplainsNumbersByKindAndUlp) {
  EXPECT_EQ(explain("x = 0.3333333333333333\n", "x = 0.333333333333333\n", true),
            "too-few-digits@1 6");
  EXPECT_EQ(explain("[0.1, 3e-05]", "[0.10000000000000001, 0.00003]"),
            "not-shortest@1 threshold@1");
  EXPECT_EQ(explain("costs 2.67.", "costs 2.68."), "misrounded@1");
  EXPECT_EQ(explain("(-0.0, nan)", "(0.0, NaN)"), "sign@1 special@1");
  EXPECT_EQ(explain("1e+16", "1E16"), "exponent-style@1");
  EXPECT_EQ(explain("0x1.8p+1", "0x1.80p+1"), "digit-count@1");
  EXPECT_EQ(explain("len 5", "len 6", true), "wrong-value@1 0");
  EXPECT_EQ(explain(" .333333 ", " .333334 ", true, {{Type::mbf32, Type::mbf64}}),
            "misrounded@1 34");
}

TEST(DiffOutputs, ExplainsTheRest) {
  EXPECT_EQ(explain("a  1.5\n", "a 1.5\n"), "padding@1");
  EXPECT_EQ(explain("x1 info\n", "x2 info\n"), "other@1");
  EXPECT_EQ(explain("é\n", "\xC3\n"), "invalid-encoding@1");
  EXPECT_EQ(explain("1\n", "1\r\n"), "other@1");
  EXPECT_EQ(explain("1\n", "1"), "other@1");
}

TEST(DiffOutputs, FallsIntoStepAgainAfterAMissingOrExtraLine) {
  EXPECT_EQ(explain("1\n2\n3\n4\n", "1\n3\n4\n"), "no-output@2");
  EXPECT_EQ(explain("0.1\n2\n", "banner\n0.10000000000000001\n2\n"), "not-shortest@1 other@1");
  EXPECT_EQ(explain("1\n2\n3\n", "1\n"), "no-output@2 no-output@3");
}

TEST(DiffOutputs, FindsSomethingExactlyWhenTheBytesDiffer) {
  using namespace std::string_view_literals;
  constexpr std::string_view alphabet = "0019..ee+- \n\nx\0\xFF"sv;
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string expected(1 + random() % 12, ' ');
    for (char& c : expected) c = alphabet[random() % alphabet.size()];
    std::string actual = expected;
    actual.replace(random() % actual.size(), random() % 2, random() % 2,
                   alphabet[random() % alphabet.size()]);
    ASSERT_EQ(explain(expected, actual).empty(), expected == actual) << expected << "|" << actual;
  }
}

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
  EXPECT_THAT(error_of({program, "--filter", "cat"}), HasSubstr("--filter cannot"));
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
