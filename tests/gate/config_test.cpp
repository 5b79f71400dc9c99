#include <filesystem>

#include "gate/project.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Init, WritesAConfigThatGoesFromRedToGreen) {
  Project project;
  project.on(Project::one, "echo 1");
  const Command init = {"init", "python.repr", "--filter", "./printer", "--table", "values.txt"};
  ASSERT_EQ(run_reprdiff(init, {}, project.path()).status, 0);
  EXPECT_EQ(project.run({"check"}).status, 1);
  EXPECT_EQ(project.run({"check", "--update-baseline"}).status, 0);
  EXPECT_EQ(project.run({"check"}).status, 0);
  EXPECT_EQ(project.run({"check", "--no-baseline"}).status, 1);
  EXPECT_EQ(run_reprdiff({"check", "--config", project.path("reprdiff.json")}).status, 0);

  const std::string config = project.read("reprdiff.json");
  EXPECT_THAT(run_reprdiff({"init"}, {}, project.path()).errors, HasSubstr("exists already"));
  EXPECT_EQ(project.read("reprdiff.json"), config);
}

TEST(Config, NamesTheLineAndTheCauseOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {R"("subjcts": {})", "unknown key \"subjcts\"; did you mean 'subjects'?"},
      {R"("subjects": {"a": {"fliter": "x"}})", "unknown key \"fliter\"; did you mean 'filter'?"},
      {R"("oracles": {"pyton": "x"})", "unknown key \"pyton\"; did you mean 'python'?"},
      {R"("selectors": ["python.rper"])", "no surface matches 'python.rper'"},
      {R"("subjects": {"a": {}})", "a subject needs"},
      {R"("timeout": "long")", "\"timeout\" must be a number"},
      {R"("version": 1)", "the key \"version\" is given twice"}};
  const Project project;
  for (const auto& [member, message] : mistakes) {
    project.write("reprdiff.json", "{\"version\": 1,\n" + member + "}");
    const Ran ran = project.run({"check"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("reprdiff.json:2: " + message));
  }
}

TEST(Config, KeepsThePinsOfItsSubjectsApart) {
  Project project;
  project.on(Project::one, "echo 1");
  project.write_script("old", project.read("printer"));
  project.on(Project::one, "echo 1.0");
  project.write("reprdiff.json", R"({"version": 1, "baseline": "known.json",
      "selectors": "python.repr", "tables": "values.txt",
      "subjects": {"old": {"filter": "./old"}, "new": {"filter": "./printer"}}})");
  EXPECT_EQ(project.run({"check", "--update-baseline"}).status, 0);
  EXPECT_EQ(project.run({"check", "--subject", "new", "--update-baseline"}).status, 0);
  EXPECT_EQ(project.run({"check"}).status, 0);
  project.on(Project::one, "echo 1");
  EXPECT_EQ(project.run({"check"}).at("/findings/0/subject"), "\"new\"");
  EXPECT_THAT(project.run({"check", "--subject", "olf"}).errors, HasSubstr("did you mean 'old'"));
  EXPECT_THAT(project.run({"check", "js"}).errors, HasSubstr("no subject in reprdiff.json has"));
}

TEST(RequireOracle, GivesNoVerdictWhereTheReferenceWouldStandIn) {
  const Project project;
  const auto check = [&](const Command& more) {
    Command words = {"check", "python.repr", "--filter", "./printer", "--table", "values.txt"};
    words.insert(words.end(), more.begin(), more.end());
    return run_reprdiff(words, {}, project.path(), {"PATH=/nonexistent"});
  };
  EXPECT_THAT(check({}).output, HasSubstr("the reference stood in"));
  const Ran required = check({"--require-oracle"});
  EXPECT_EQ(required.status, 2);
  EXPECT_THAT(required.errors, HasSubstr("no oracle for python"));
  project.write("reprdiff.json", R"({"version": 1, "require_oracle": true})");
  EXPECT_EQ(check({}).status, 2);
}

/// Users have files like these in their repositories. Add samples for a new version; keep these.
class Version1 : public testing::Test, public Scratch {
 protected:
  void SetUp() override { std::filesystem::copy(source_path("tests/gate/samples/v1"), path()); }
};

TEST_F(Version1, StillPassesAndKeepsItsPins) {
  const Ran ran = run_for_report({"check", "--update-baseline"}, path());
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.output, HasSubstr("0 pins added, 0 removed"));
  EXPECT_THAT(ran.output, HasSubstr("7 known to the baseline"));
}

TEST_F(Version1, ShardsMergeAndACheckpointResumesToTheSameFindings) {
  const Command sweep = {"sweep",         "python.repr", "--no-config", "--filter",
                         "./answers.sh",  "--oracle",    "none",        "--generator",
                         "powers-of-ten", "--count",     "400"};
  Command resumed = sweep;
  resumed.insert(resumed.end(), {"--checkpoint", "checkpoint.json"});
  // The digest of outputs is not comparable between releases.
  const auto counts_of = [&](const Command& words) {
    std::string text = run_for_report(words, path()).at("/surfaces");
    const std::size_t digest = text.find("\"digest\"");
    return text.erase(digest, text.find(',', digest) - digest);
  };
  const std::string findings = counts_of(sweep);
  EXPECT_EQ(counts_of({"merge", "shard1.json", "shard2.json"}), findings);
  EXPECT_EQ(counts_of(resumed), findings);
}

TEST_F(Version1, ReadsTheSameFromAWindowsCheckout) {
  for (const char* name : {"reprdiff.json", "known.json"})
    write(name, "\xEF\xBB\xBF" + fill_in(read_file(path(name)), {{"\n", "\r\n"}}));
  EXPECT_EQ(run_for_report({"check"}, path()).status, 0);
  write("printing.txt", read_file(path("printing.txt")) + "3\n");
  EXPECT_THAT(run_for_report({"check"}, path()).finding_ids(),
              ElementsAre("python.repr/f64/refused"));
}

}  // namespace
}  // namespace reprdiff
