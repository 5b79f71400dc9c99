#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <format>
#include <optional>
#include <ranges>
#include <set>
#include <string>

#include "bisect/history.hpp"
#include "commands/bisect/building.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using testing::Not;

class BisectResuming : public WithGit {
 protected:
  void SetUp() override {
    WithGit::SetUp();
    if (IsSkipped()) return;
    history.emplace().commit({.fifth = "7.$$", .half = "5e-1"}, 5);
    culprit = history->commit({.tenth = "7", .half = "5e-1"}, 4);
  }

  /// While the file `signal` exists, the fourth build sends reprdiff the signal that it names.
  Ran bisect(const Command& flags = {}) const {
    const std::string build = std::format(
        "if [ -e {0}/signal ] && [ $(cat {0}/built | wc -l) = 3 ]; then s=$(cat {0}/signal); "
        "rm {0}/signal; kill -$s $PPID; exit 1; fi; git rev-parse HEAD | tee -a {0}/built; "
        "sh build.sh",
        files.path());
    return run_reprdiff(history->words({{"--build", build}, {"--json", files.path("json")}}, flags),
                        {}, "", {"TMPDIR=" + temporary.path()});
  }

  std::vector<std::string> built() const { return entries_of(read_file(files.path("built"))); }

  Scratch files;
  Scratch temporary;
  std::optional<History> history;
  std::string culprit;
};

TEST_F(BisectResuming, GoesOnAfterASignalWithoutBuildingACommitAgain) {
  for (const int signal : {SIGINT, SIGKILL}) {
    files.write("built", "");
    files.write("signal", std::to_string(signal));
    EXPECT_EQ(bisect().status, 128 + signal);
    EXPECT_EQ(built().size(), 3);
    const Ran ran = bisect();
    EXPECT_THAT(ran.output, HasSubstr("1 case BROKEN and 1 FIXED by " + culprit)) << ran;
    EXPECT_THAT(ran.output, HasSubstr("0 skipped, 3 from an earlier run"));
    EXPECT_EQ(built().size(), std::set(std::from_range, built()).size());
    for (const auto& left : std::filesystem::directory_iterator(temporary.path()))
      EXPECT_FALSE(std::filesystem::exists(left.path() / "checkout"));
  }
}

TEST_F(BisectResuming, StartsAnewWhenAskedToOrWithOtherOptions) {
  for (const char* flag : {"--restart", "--strict"}) {
    files.write("built", "");
    files.write("signal", std::to_string(SIGINT));
    EXPECT_THAT(bisect().errors, HasSubstr("the same command goes on"));
    EXPECT_THAT(bisect({flag}).output, Not(HasSubstr("earlier run")));
  }
}

TEST_F(BisectResuming, ShowsItsProgressAndKeepsEachLog) {
  EXPECT_THAT(
      bisect().errors,
      testing::ContainsRegex("step 3: [^\n]*8 commits left: about 3 steps and [0-9]+ (s|min)"));
  const Ran report{.json = read_file(files.path("json"))};
  for (int step = 0; const std::string& commit : built()) {
    const std::string log(trim(report.at(std::format("/trials/{}/log", step++)), "\""));
    EXPECT_EQ(read_file(log), commit + "\n");
  }
}

TEST_F(BisectResuming, ARevisionIsBuiltOnceAndAFailedBuildIsNotKept) {
  RevisionBuild request{
      history->path(), "HEAD~5",
      std::format("echo x >> {0}/built; test -e {0}/ready && sh build.sh", files.path())};
  EXPECT_THAT([&] { build_revision(request, {}); },
              testing::ThrowsMessage<Error>(HasSubstr("The whole log is")));
  files.write("ready", "");
  EXPECT_FALSE(build_revision(request, {}).was_cached);
  const BuiltRevision again = build_revision(request, {});
  EXPECT_TRUE(again.was_cached);
  EXPECT_EQ(built().size(), 2);
  EXPECT_THAT(read_file(again.subject.directory + "/out/print"), HasSubstr("echo 0.1"));
  request.revision = "HEAD";
  EXPECT_THAT(read_file(build_revision(request, {}).subject.directory + "/out/print"),
              HasSubstr("echo 7"));
}

}  // namespace
}  // namespace reprdiff
