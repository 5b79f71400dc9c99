#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "bisect/history.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using BisectCheckout = WithGit;

/// Every file below a folder, .git included.
std::map<std::string, std::string> snapshot_of(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
    files[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
  return files;
}

/// Five commits, of which the fourth breaks 0.1.
std::string add_break(History& history) {
  history.commit({}, 3);
  return history.commit({.tenth = "7"}, 2);
}

TEST_F(BisectCheckout, LeavesTheRepositoryAloneEvenWhenInterruptedOrRunFromAHook) {
  History history;
  const std::string culprit = add_break(history);
  history.git({"bisect", "start", "--no-checkout", "HEAD", "HEAD~4"});
  history.scratch().write("repo/staged", "staged");
  history.git({"add", "staged"});
  history.scratch().write("repo/print.sh", "unsaved work");
  history.scratch().write_script("repo/out/print", "#!/bin/sh\nexit 1\n");
  const auto before = snapshot_of(history.path());
  const Scratch temporary;
  const std::vector<std::string> environment = {
      "TMPDIR=" + temporary.path(), "GIT_DIR=" + history.path(".git"),
      "GIT_WORK_TREE=" + history.path(), "GIT_INDEX_FILE=" + history.path(".git/index")};

  const Ran ran = run_reprdiff(history.words({{"--build", "sh build.sh && git tag -f built"}}), {},
                               history.path(), environment);
  EXPECT_THAT(ran.output, HasSubstr(culprit)) << ran;
  const std::string interrupting =
      "if test -e .git/BISECT_HEAD; then kill -INT $PPID; sleep 60; fi; sh build.sh";
  EXPECT_EQ(run_reprdiff(history.words({{"--build", interrupting}}), {}, "", environment).status,
            128 + SIGINT);
  EXPECT_EQ(snapshot_of(history.path()), before);
  EXPECT_TRUE(fs::is_empty(temporary.path()));
}

TEST_F(BisectCheckout, NeverTestsTheProgramOfAnEarlierCommit) {
  History history;
  history.commit({}, 2);
  const std::string first = history.commit({.tenth = "7", .builds = false});
  const std::string second = history.commit({.tenth = "7"}, 2);
  for (const char* kept : {"", "out"}) {
    const Ran ran = history.bisect({{"--build", "sh build.sh || true"}, {"--keep", kept}});
    EXPECT_EQ(ran.at("/range"), std::format(R"(["{}","{}"])", first, second)) << ran;
    EXPECT_THAT(ran.errors, HasSubstr("cannot start out/print"));
  }
}

TEST_F(BisectCheckout, KeepsOnlyTheCacheThatItIsToldTo) {
  History history;
  const std::string culprit = add_break(history);
  const std::string log = history.scratch().path("log");
  const std::string build =
      "ls -d out/cache litter >> " + log + "; sh build.sh; touch out/cache litter";
  EXPECT_TRUE(names_commit(history.bisect({{"--build", build}}), culprit));
  EXPECT_EQ(read_file(log), "");
  EXPECT_TRUE(names_commit(history.bisect({{"--build", build}, {"--keep", "/out/"}}), culprit));
  EXPECT_EQ(read_file(log), "out/cache\nout/cache\n");
}

TEST_F(BisectCheckout, NoticesACacheThatHidesAChange) {
  History history;
  const std::string culprit = add_break(history);
  const std::string build =
      "mkdir -p out; test -e out/object || cp print.sh out/object; install out/object out/print";
  const Ran ran = history.bisect({{"--build", build}, {"--keep", "out"}});
  EXPECT_TRUE(names_commit(ran, culprit));
  EXPECT_THAT(ran.errors, HasSubstr("searching again with clean builds"));
}

TEST_F(BisectCheckout, CleansUpWithoutFollowingLinks) {
  History history;
  const std::string culprit = add_break(history);
  const std::string file = history.scratch().write("elsewhere/file", "kept");
  const std::string build = "sh build.sh && ln -s " + history.scratch().path("elsewhere");
  EXPECT_TRUE(names_commit(history.bisect({{"--build", build}}), culprit));
  EXPECT_EQ(read_file(file), "kept");
}

TEST_F(BisectCheckout, SkipsABuildThatHangs) {
  History history;
  history.commit({});
  history.commit({.builds = false});
  history.commit({.tenth = "7"});
  const Ran ran =
      history.bisect({{"--build", "sh build.sh || sleep 60"}, {"--build-timeout", "2"}});
  EXPECT_THAT(ran.at("/trials/2/skipped"), HasSubstr("--build-timeout"));
}

TEST_F(BisectCheckout, ReadsBareShallowAndPartialClonesAndWorkTrees) {
  History history;
  history.commit({});
  const std::string culprit = add_break(history);
  history.git({"tag", "-a", "-m", "release", "v1", "HEAD~4"});
  history.git({"config", "uploadpack.allowFilter", "true"});
  const std::string url = "file://" + history.path();
  history.git({"clone", "--quiet", "--bare", url, "../bare"});
  history.git({"clone", "--quiet", "--depth=5", url, "../shallow"});
  history.git({"clone", "--quiet", "--filter=blob:none", url, "../partial"});
  history.git({"worktree", "add", "--quiet", "--detach", "../a tree"});
  for (const char* name : {"bare", "shallow", "partial", "a tree"}) {
    const std::string repository = history.scratch().path(name);
    const auto before = snapshot_of(repository);
    EXPECT_TRUE(names_commit(
        history.bisect(
            {{"--repo", repository}, {"--old", "v1"}, {"--build", "git describe && sh build.sh"}}),
        culprit))
        << name;
    EXPECT_EQ(snapshot_of(repository), before) << name;
  }
}

TEST_F(BisectCheckout, BuildsWithoutFilesWhoseContentIsMissingAndSaysSo) {
  History history;
  history.scratch().write("repo/large.bin", "large");
  const std::string culprit = add_break(history);
  const std::string blob = history.git({"rev-parse", "HEAD:large.bin"});
  fs::remove(history.path(".git/objects/" + blob.substr(0, 2) + "/" + blob.substr(2)));
  const Ran ran = history.bisect();
  EXPECT_TRUE(names_commit(ran, culprit));
  EXPECT_THAT(ran.output, HasSubstr("built without them: large.bin"));
}

TEST_F(BisectCheckout, RunsANamedSubjectInTheCheckoutsCounterpartOfItsFolder) {
  History history;
  const std::string culprit = add_break(history);
  history.scratch().write("repo/ci/values.txt", "0.1\n");
  history.scratch().write("repo/ci/other.jsonl", R"({"surface":"python.float","text":"1"})");
  history.scratch().write("repo/ci/reprdiff.json", R"({"version": 1, "subjects": {"toy": {
      "filter": "../out/print", "selectors": ["python.repr", "python.float"],
      "tables": ["values.txt", "other.jsonl"]}}})");
  const auto bisect_from = [&](const std::string& folder, Command words) {
    words.insert(words.begin(), {"bisect", "--old", "HEAD~4", "--oracle", "none", "--finding",
                                 "python.repr/f64/wrong-value"});
    return run_for_report(words, history.path(folder));
  };
  EXPECT_TRUE(names_commit(bisect_from("", {"--config", "ci/reprdiff.json", "--subject", "toy",
                                            "--build", "sh build.sh"}),
                           culprit));
  EXPECT_TRUE(names_commit(bisect_from("ci", {"--build", "cd .. && sh build.sh"}), culprit));
}

TEST_F(BisectCheckout, SaysWhatIsWrong) {
  History history;
  const std::string unbuildable = history.commit({.builds = false});
  const std::string sound = history.commit({}, 2);
  history.commit({.tenth = "7"});
  const auto error_of = [&](std::map<std::string, std::string> options) {
    options.emplace("--old", sound);
    const Ran ran = history.bisect(options);
    EXPECT_EQ(ran.status, 2) << ran;
    return ran.errors;
  };
  EXPECT_THAT(error_of({{"--old", unbuildable}}), HasSubstr("\nerror: no such type"));
  EXPECT_THAT(error_of({{"--old", "nowhere"}}), HasSubstr("--old: 'nowhere' names no commit"));
  EXPECT_THAT(error_of({{"--old", ""}}), HasSubstr("give --old"));
  EXPECT_THAT(error_of({{"--old", "HEAD"}, {"--new", sound}}), HasSubstr("swap them"));
  EXPECT_THAT(error_of({{"--new", sound}}), HasSubstr("the same commit"));
  EXPECT_THAT(error_of({{"--new", "HEAD~"}}), HasSubstr("nothing to bisect"));
  EXPECT_THAT(error_of({{"--repo", history.scratch().path("none")}}), HasSubstr("--repo"));
  EXPECT_THAT(error_of({{"--filter", "out/other"}}), HasSubstr("cannot start out/other"));
  EXPECT_THAT(error_of({{"--finding", "wrong-value"}}), HasSubstr("SURFACE/TYPE/KIND"));
  EXPECT_THAT(error_of({{"--finding", "python.repr/f64/wrong-valu"}}), HasSubstr("did you mean"));
  EXPECT_THAT(error_of({{"--finding", "python.hex/f64/tie"}}), HasSubstr("outside the selected"));
  EXPECT_THAT(error_of({{"--finding", "python.repr/f64/tie"}}),
              HasSubstr("takes each: python.repr/f64/wrong-value"));
}

}  // namespace
}  // namespace reprdiff
