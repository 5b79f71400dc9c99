#include <gmock/gmock.h>

#include <filesystem>
#include <format>
#include <string>

#include "bisect/history.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using testing::Not;
using BisectGitSettings = WithGit;

TEST_F(BisectGitSettings, HonoursIncludedConfig) {
  History history;
  history.scratch().write("repo/.gitattributes", "note filter=shout\n");
  history.scratch().write("repo/note", "quiet\n");
  history.commit({}, 2);
  const std::string culprit = history.commit({.tenth = "7"});
  const std::string filter =
      history.scratch().write("filter", "[filter \"shout\"]\nsmudge = tr a-z A-Z\n");
  const Command words = history.words({{"--build", "grep QUIET note && sh build.sh"}});
  const std::string global = history.scratch().write(
      "global", std::format("[includeIf \"gitdir:**/repo/\"]\npath = {}\n", filter));
  EXPECT_THAT(run_reprdiff(words, {}, "", {"GIT_CONFIG_GLOBAL=" + global}).output,
              HasSubstr(culprit));
  history.git({"config", "include.path", filter});
  EXPECT_THAT(run_reprdiff(words).output, HasSubstr(culprit));
}

TEST_F(BisectGitSettings, InitialisesSubmodulesFromTheUsersClonesOrWithTheirSettings) {
  History library;
  const std::string sound = library.commit({});
  const std::string faulty = library.commit({.tenth = "7"});
  History history;
  const auto use = [&](const std::string& commit) {
    history.git({"-C", "lib", "checkout", "--quiet", commit});
    return history.commit({}, 2);
  };
  history.git(
      {"-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.path(), "lib"});
  const std::string moved = "file://" + history.scratch().path("moved");
  history.git({"config", "--file", ".gitmodules", "submodule.lib.url", moved});
  use(sound);
  const std::string culprit = use(faulty);
  const auto bisect_in = [&](const std::string& repository) {
    return history.bisect({{"--repo", repository},
                           {"--build", "cd lib && sh build.sh"},
                           {"--filter", "lib/out/print"}});
  };
  const Ran own_clone = bisect_in(history.path());
  EXPECT_TRUE(names_commit(own_clone, culprit));
  EXPECT_THAT(own_clone.output, Not(HasSubstr("cannot be fetched")));

  history.git({"clone", "--quiet", "--bare", ".", "../bare"});
  history.git({"-C", "../bare", "config", "protocol.file.allow", "always"});
  history.git({"-C", "../bare", "config", "url.file://" + library.path() + ".insteadOf", moved});
  EXPECT_TRUE(names_commit(bisect_in(history.scratch().path("bare")), culprit));
}

TEST_F(BisectGitSettings, SaysHowToDeepenAShallowClone) {
  History history;
  history.commit({}, 3);
  history.git({"clone", "--quiet", "--depth=1", "file://" + history.path(), "../shallow"});
  EXPECT_THAT(history.bisect({{"--repo", history.scratch().path("shallow")}}).errors,
              HasSubstr("fetch --tags --unshallow"));
  EXPECT_THAT(history.bisect({{"--old", "HEAD~9"}}).errors, Not(HasSubstr("shallow")));
}

}  // namespace
}  // namespace reprdiff
