#include "process/child.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "compare/schedule.hpp"
#include "process/resources.hpp"
#include "support/cli.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

Captured shell(const std::string& script, std::string_view input = {}, double seconds = 60) {
  return run_to_end({{"sh", "-c", script}}, Seconds(seconds), input);
}

TEST(Process, KeepsTheStreamsApartAndTellsHowItEnded) {
  const Captured run = shell("echo out; echo err >&2; exit 3");
  EXPECT_EQ(run.output, "out\n");
  EXPECT_EQ(run.errors, "err\n");
  EXPECT_EQ(run.ending.describe(), "exit status 3");
  EXPECT_EQ(shell("kill -SEGV $$").ending.describe(), "killed by SIGSEGV");
  EXPECT_EQ(shell("sleep 100", "", 0.1).ending.how, Ending::How::timed_out);
  EXPECT_EQ(shell("yes").ending.how, Ending::How::flooded);
}

TEST(Process, PassesMoreThanAPipeHoldsAndSurvivesUnreadInput) {
  std::signal(SIGPIPE, SIG_IGN);
  const std::string megabytes(3 << 20, 'x');
  EXPECT_EQ(shell("cat", megabytes).output.size(), megabytes.size());
  EXPECT_TRUE(shell("true", megabytes).ending.succeeded());
}

TEST(Process, DoesNotWaitForAGrandchildThatHoldsThePipe) {
  EXPECT_EQ(shell("sleep 100 & echo done").output, "done\n");
  EXPECT_TRUE(shell("(while :; do echo noise >&2; done) & true", "", 20).ending.succeeded());
}

TEST(Process, BoundsStandardError) {
  EXPECT_LT(shell("yes | head -c 5000000 >&2").errors.size(), 10'000);
}

TEST(Process, ThrowsIfTheProgramCannotStart) {
  const Scratch scratch;
  EXPECT_THROW(run_to_end({{"no-such-program"}}, Seconds(1)), Error);
  EXPECT_THROW(run_to_end({{scratch.write_script("junk",
                                                 "\x7f"
                                                 "ELF")}},
                          Seconds(1)),
               Error);
}

TEST(Resources, FollowTheTightestControlGroup) {
  const Scratch root;
  std::filesystem::create_directories(root.path("proc/self"));
  std::filesystem::create_directories(root.path("sys/fs/cgroup/ci/job"));
  root.write("proc/self/cgroup", "0::/ci/job\n");
  EXPECT_EQ(read_group_limits(root.path()).cores, std::nullopt);
  root.write("sys/fs/cgroup/ci/cpu.max", "250000 100000\n");
  root.write("sys/fs/cgroup/ci/memory.max", "max\n");
  root.write("sys/fs/cgroup/ci/job/cpu.max", "max 100000\n");
  root.write("sys/fs/cgroup/ci/job/memory.max", "4096\n");
  EXPECT_EQ(read_group_limits(root.path()).cores, 3);
  EXPECT_EQ(read_group_limits(root.path()).memory, 4096);

  std::filesystem::create_directories(root.path("sys/fs/cgroup/cpu,cpuacct"));
  root.write("proc/self/cgroup", "4:cpu,cpuacct:/docker/hidden\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
  root.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(read_group_limits(root.path()).cores, 1);
}

TEST(Process, RunsManyAtOnce) {
  run_tasks(100, 16, [](std::size_t at) {
    EXPECT_EQ(shell("cat", std::to_string(at)).output, std::to_string(at));
  });
}

}  // namespace
}  // namespace reprdiff
