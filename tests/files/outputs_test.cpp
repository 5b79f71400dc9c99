#include <filesystem>
#include <string>

#include "gate/project.hpp"

namespace reprdiff {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ReportFiles : public testing::Test, public Project {
 protected:
  /// Runs a script in which `check` is a passing check that takes more options.
  Captured shell(const std::string& script) const {
    const std::string check =
        R"(check() { "$0" check python.repr --filter ./printer --table values.txt --oracle none "$@"; })";
    return run_to_end({{"sh", "-ec", check + "\n" + script, reprdiff_program()}, path()},
                      Seconds(60));
  }
};

TEST_F(ReportFiles, StandardOutputByAnyNameTakesThePlaceOfTheTerminalReport) {
  const Captured piped = shell("check --json /dev/stdout");
  EXPECT_THAT(piped.output, StartsWith("{"));
  EXPECT_THAT(piped.output, Not(HasSubstr("PASS")));
  shell("{ echo before; check --json /dev/stdout; check --json log; echo after; } > log");
  EXPECT_THAT(read("log"), StartsWith("before\n{"));
  EXPECT_THAT(read("log"), HasSubstr("}\n{"));
  EXPECT_THAT(read("log"), EndsWith("}\nafter\n"));
  EXPECT_THAT(shell("check --json - --html /dev/stdout").errors, HasSubstr("both write to"));
  EXPECT_TRUE(shell("check --json /dev/null --html /dev/null >/dev/null").ending.succeeded());
}

TEST_F(ReportFiles, ADescriptorIsWrittenAtItsPlace) {
  shell("echo before > log; exec 3>> log; check --json /proc/self/fd/3; echo after >&3");
  EXPECT_THAT(read("log"), StartsWith("before\n{"));
  EXPECT_THAT(read("log"), EndsWith("}\nafter\n"));
  EXPECT_THAT(shell("check --json /dev/fd/7 7< log").errors, HasSubstr("cannot write /dev/fd/7"));
}

TEST_F(ReportFiles, PipesAndLinksStayWhatTheyAre) {
  const Captured ran = shell(
      "mkfifo pipe; cat pipe > piped & mkdir far; ln -s far/new dangling; echo old > far/old\n"
      "ln -s far/old link; check --json pipe --junit dangling --markdown link; wait");
  EXPECT_TRUE(ran.ending.succeeded()) << ran.errors;
  EXPECT_THAT(read("piped"), HasSubstr("\"verdict\""));
  EXPECT_THAT(read("far/new"), HasSubstr("<testsuite"));
  EXPECT_THAT(read("far/old"), HasSubstr("PASS"));
  EXPECT_TRUE(std::filesystem::is_fifo(path("pipe")));
  EXPECT_TRUE(std::filesystem::is_symlink(path("dangling")));
  EXPECT_TRUE(std::filesystem::is_symlink(path("link")));
}

TEST_F(ReportFiles, TheJobSummaryIsAppendedTo) {
  shell(R"(export GITHUB_STEP_SUMMARY="$PWD/summary"; echo Built. > summary
           check --markdown "$GITHUB_STEP_SUMMARY"; check --markdown summary
           check --markdown other; check --markdown other)");
  EXPECT_THAT(read("summary"), testing::ContainsRegex("^Built.\n\n.*PASS.*\n\n.*PASS"));
  EXPECT_THAT(read("other"), Not(testing::ContainsRegex("PASS.*PASS")));
}

TEST_F(ReportFiles, NoOutputReplacesAnInputOrAnotherOutput) {
  write("reprdiff.json", R"({"version": 1, "baseline": "known.json",
                             "subjects": {"idle": {"run": "sh --rcfile=idle.sh {src}"}}})");
  for (const char* name : {"idle.sh", "cases", "answers", "a.py", "b.py", "1.json"})
    write(name, "kept\n");
  shell("ln -s values.txt link; ln values.txt hard; mkdir below");
  const std::string printer = read("printer");
  for (const char* line :
       {"check --json values.txt", "check --save-table below/../values.txt", "check --html link",
        "check --junit hard", "check --json printer", "check --json reprdiff.json",
        "check --json known.json", "check --json idle.sh", "check --json /dev/stdout >> hard",
        "$0 record python.repr --table values.txt -o link",
        "$0 verify python.repr --cases cases --answers answers --json answers",
        "$0 verify python.repr --cases cases --answers - --json answers < answers",
        "$0 verify python.repr --cases cases --answers answers --json reprdiff.json",
        "$0 sweep python.repr --filter ./printer --checkpoint printer",
        "$0 diff a.py --run 'cat {src}' --json a.py", "$0 diff --run 'cat {src}' --json *.py",
        "$0 merge 1.json --html 1.json",
        "$0 bisect python.repr --old HEAD --filter cat --table hard --json values.txt"}) {
    EXPECT_THAT(shell(line).errors, HasSubstr("would write over")) << line;
  }
  EXPECT_THAT(shell("check --json new --html ./new").errors, HasSubstr("both write to"));
  EXPECT_THAT(shell("$0 sweep python.repr --filter cat --checkpoint new --json new").errors,
              HasSubstr("both write to"));
  EXPECT_EQ(read("values.txt"), "0.1\n0.5\n1\n2\n");
  EXPECT_EQ(read("printer"), printer);
  EXPECT_FALSE(std::filesystem::exists(path("new")));
}

TEST_F(ReportFiles, NoOutputReplacesAFileOfADialect) {
  std::filesystem::copy(source_path("examples/lua"), path("lua"),
                        std::filesystem::copy_options::recursive);
  for (const std::string name : {"manifest.json", "probe.lua"})
    EXPECT_THAT(shell("check --dialect lua --json lua/" + name).errors,
                HasSubstr("would write over"));
}

TEST(Init, AddsASubjectAndKeepsTheRest) {
  const Project project;
  const auto init = [&](Command words) {
    words.insert(words.begin(), "init");
    return run_reprdiff(words, {}, project.path());
  };
  project.write("reprdiff.json",
                "{\"version\": 1, \"timeout\": 7, \"tables\": \"values.txt\",\r\n"
                R"("selectors": "python.repr", "subjects": {"subject": {"filter": "./printer"}}})");
  EXPECT_THAT(init({"--filter", "sh printer"}).output, HasSubstr("Added 'subject-2'"));
  EXPECT_EQ(init({"python.repr", "--name", "arm", "--filter", "sh ./printer"}).status, 0);
  EXPECT_EQ(project.run({"check", "--oracle", "none"}).cases, 12);

  const std::string config = project.read("reprdiff.json");
  EXPECT_THAT(config, HasSubstr("\"timeout\": 7,\r\n"));
  EXPECT_THAT(init({"--filter", "sh printer"}).errors, HasSubstr("already, as 'subject-2'"));
  EXPECT_THAT(init({"--name", "arm", "--filter", "cat"}).errors, HasSubstr("'arm' already"));
  EXPECT_THAT(init({"--name", "a b", "--filter", "cat"}).errors, HasSubstr("a subject's name"));
  EXPECT_EQ(project.read("reprdiff.json"), config);
}

TEST(Init, LeavesNoFileAfterAnError) {
  const Scratch scratch;
  EXPECT_EQ(run_reprdiff({"init", "pyton", "--filter", "cat"}, {}, scratch.path()).status, 2);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace reprdiff
