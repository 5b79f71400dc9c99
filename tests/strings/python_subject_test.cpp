#include <gmock/gmock.h>

#include "support/cli.hpp"
#include "support/python.hpp"

// CPython, made to miscount, as the subject.

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string miscounting_python(const std::string& fault) {
  return format_command({python_program(), "-I", "-S",
                         source_path("tests/strings/miscounting_python.py"), fault, "{src}"});
}

Ran check_python(const std::string& fault, Command arguments) {
  arguments.insert(arguments.begin(), {"check", "--run", miscounting_python(fault)});
  return run_for_report(arguments);
}

TEST(PythonStrings, ASubjectThatCountsBytesIsToldSoWithBrokenTextFirst) {
  const Ran ran = check_python(
      "bytes", {"python.str.len", "python.str.reverse", "--where", R"(route = "variable")"});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.str.reverse/str/invalid-encoding",
                                             "python.str.len/str/wrong-unit"));
  for (const SeenFinding& finding : ran.findings) EXPECT_EQ(finding.cause, "counts bytes");
}

TEST(PythonStrings, ASubjectThatCountsUtf16UnitsIsToldSo) {
  const Ran ran = check_python("utf16", {"python.str.index"});
  EXPECT_EQ(ran.finding("python.str.index/str/wrong-unit").cause, "counts UTF-16 units") << ran;
  EXPECT_EQ(ran.finding("python.str.index/str/invalid-encoding").cause, "counts UTF-16 units");
}

TEST(PythonStrings, AsciiShowsNoUnitFault) {
  const Ran ran = run_for_report({"sweep", "python.str.slice", "--generator", "ascii", "--count",
                                  "500", "--run", miscounting_python("bytes")});
  EXPECT_EQ(ran.verdict, "pass") << ran;
}

TEST(PythonStrings, FindInBytesBesideIndexingInCodePointsIsNamed) {
  const Ran ran = check_python("find-bytes", {"python.str.findslice"});
  EXPECT_EQ(ran.finding("python.str.findslice/str/wrong-unit").cause,
            "find and indexing use different units")
      << ran;
  EXPECT_THAT(ran.output, HasSubstr("find counts bytes, and indexing counts code points"));
}

TEST(PythonStrings, AFindingNamesItsRoutesAndItsReproKeepsTheRoute) {
  const Scratch scratch;
  const Ran ran = check_python("len-of-parameter", {"python.str.len", "--repro", scratch.path()});
  EXPECT_THAT(ran.finding("python.str.len/str/wrong-unit").routes, ElementsAre("parameter")) << ran;
  EXPECT_THAT(read_text_file(scratch.path("python_str_len_str_wrong_unit.py")),
              HasSubstr("def show(x):"));
}

TEST(PythonStrings, AnIndexThatNeverRaisesIsAFaultOfBounds) {
  const Ran ran = check_python("never-raises", {"python.str.index"});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.str.index/str/bounds")) << ran;
}

TEST(PythonStrings, InputThatIsMisreadIsNotBlamedOnLen) {
  const Ran ran = check_python("latin-1-input", {"python.str.len"});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.str.len/str/not-delivered")) << ran;
}

TEST(PythonStrings, ALongExampleIsShrunk) {
  const Scratch scratch;
  const std::string table = R"({"text":"the first of many: héllo world","args":["world"]})";
  const Ran ran =
      check_python("bytes", {"python.str.find", "--table", scratch.write("cases.jsonl", table)});
  EXPECT_THAT(ran.finding("python.str.find/str/wrong-unit").item,
              testing::ContainsRegex("\"text\":\"h?é[a-z]\""))
      << ran;
}

TEST(PythonStrings, ACompilerThatLacksOneMethodLosesOnlyItsSurface) {
  const Scratch scratch;
  const std::string compiler =
      scratch.write_script("compile", "#!/bin/sh\n! grep -q zfill \"$1\" && cp \"$1\" \"$2\"\n");
  const Ran ran =
      run_for_report({"check", "python.str.len", "python.str.zfill", "python.str.ljust",
                      "--compile", format_command({compiler, "{src}", "{exe}"}), "--run",
                      format_command({python_program(), "-I", "-S", "{exe}"})});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("python.str.zfill/str/unsupported")) << ran;
}

TEST(PythonStrings, ACompilerThatHasEverythingBuildsTwoProbesAndTheirProofs) {
  const Scratch scratch;
  const std::string compiler =
      scratch.write_script("compile", "#!/bin/sh\necho >>\"$0.log\"\ncp \"$1\" \"$2\"\n");
  const Ran ran = run_for_report({"check", "python.str.len", "python.str.format", "--compile",
                                  format_command({compiler, "{src}", "{exe}"}), "--run",
                                  format_command({python_program(), "-I", "-S", "{exe}"})});
  EXPECT_THAT(ran.finding_ids(), IsEmpty()) << ran;
  EXPECT_EQ(read_text_file(compiler + ".log"), "\n\n\n\n");
}

TEST(Growth, NeedsASubjectAndALoop) {
  EXPECT_THAT(run_reprdiff({"check", "python.str", "--growth"}).errors,
              HasSubstr("--growth times a subject"));
  EXPECT_THAT(check_python("none", {"python.str.len", "--growth"}).errors,
              HasSubstr("neither is selected"));
}

TEST(Growth, ThatCannotBeTimedIsNoPass) {
  const Scratch scratch;
  const std::string table = scratch.write("cases.jsonl", R"({"text":"l","args":[2]})");
  const Ran ran = run_for_report(
      {"check", "python.str.loop", "--growth", "--table", table, "--filter", "sed -u s/.*/2/"});
  EXPECT_EQ(ran.status, 2) << ran;
  EXPECT_THAT(ran.output, HasSubstr("the growth of python.str.loop str over ASCII"));
}

}  // namespace
}  // namespace reprdiff
