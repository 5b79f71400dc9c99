#include <filesystem>
#include <format>
#include <string>

#include "gate/project.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;

TEST(BaselineUpdate, KeepsWhatAnotherRunAndAnEditorSavedMeanwhile) {
  Project project;
  project.on(Project::one, "echo 1");
  ASSERT_EQ(project.update().status, 0);
  project.write_script(
      "meanwhile",
      std::format("#!/bin/sh\nsed -i 's/\"reason\": \"\"/\"reason\": \"edited\"/' known.json\n"
                  "'{}' check python.hex --filter 'sed s/.*/7/' --table values.txt --oracle none "
                  "--baseline known.json --update-baseline\n",
                  reprdiff_program()));
  project.on(Project::two, "mkdir once 2>/dev/null && ./meanwhile >log </dev/null; echo 2");
  EXPECT_THAT(project.update().output, HasSubstr("1 pin added"));
  EXPECT_THAT(project.read("known.json"), HasSubstr("python.hex/f64/"));
  EXPECT_THAT(project.read("known.json"), HasSubstr("edited"));
  EXPECT_EQ(project.check().status, 0);
}

TEST(BaselineUpdate, ManyAtOnceLoseNoPin) {
  const Project project;
  std::filesystem::create_symlink("known.json", project.path("link"));
  const Captured ran = run_to_end(
      {{"sh", "-c",
        R"(for n in 1 2 3 4 5 6; do echo $n > $n.txt; "$0" check python.repr --oracle none \
             --filter 'sed s/.*/77/' --table $n.txt --baseline link --update-baseline & done; wait)",
        reprdiff_program()},
       project.path()},
      Seconds(60));
  for (int table = 1; table <= 6; ++table)
    EXPECT_THAT(project.read("known.json"), HasSubstr(std::format("\"{}.txt\"", table)))
        << ran.errors;
}

TEST(DesignRule, AConditionNarrowsItOrStandsAlone) {
  Project project;
  const auto status_with = [&](const std::string& members) {
    project.write("known.json", R"({"version": 2, "by_design": [{"surface": "python.repr",
                                    "reason": "meant", )" +
                                    members + "}]}");
    return project.check().status;
  };
  project.on(Project::two, "echo 2");
  EXPECT_EQ(status_with(R"("kind": "point-style", "where": "abs > 1")"), 0);
  EXPECT_EQ(status_with(R"("kind": "point-style", "where": "abs > 2")"), 1);
  EXPECT_EQ(status_with(R"("kind": "tie", "where": "abs > 1")"), 1);
  EXPECT_EQ(status_with(R"("where": "value = 2")"), 0);
  EXPECT_EQ(project.update().status, 0);
  EXPECT_THAT(project.read("known.json"), HasSubstr(R"("where":"value = 2")"));
  project.on(Project::two, "kill -SEGV $$");
  EXPECT_EQ(status_with(R"("where": "value = 2")"), 1);
  EXPECT_EQ(status_with(R"("where": "valu = 2")"), 2);
  EXPECT_THAT(project.check().errors, HasSubstr("known.json:2: "));
}

}  // namespace
}  // namespace reprdiff
