#include <gmock/gmock.h>

#include <format>
#include <string>

#include "bisect/history.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using testing::Not;
using BisectConfirmation = WithGit;

constexpr const char* crashing = "$(kill -SEGV $$)";

/// Prints `rare` each fifth time that this build is asked, and otherwise `usual`.
std::string now_and_then(const std::string& usual, const std::string& rare) {
  return std::format("$(echo >> out/n; [ $(($(wc -l < out/n) % 5)) = 0 ] && echo {} || echo {})",
                     rare, usual);
}

TEST_F(BisectConfirmation, NeverBlamesAPassingCrashOrAPassingWrongOutput) {
  for (const char* passing : {crashing, "garbage"}) {
    History history;
    history.commit({}, 4);
    const std::string innocent = history.commit({.tenth = passing});
    history.commit({});
    const std::string hiding = history.commit({.tenth = passing});
    const std::string culprit = history.commit({.tenth = "7"}, 2);
    const Ran ran = history.bisect();
    EXPECT_THAT(ran.output, Not(HasSubstr("by " + innocent)));
    EXPECT_THAT(ran.output, HasSubstr(culprit.substr(0, 10))) << ran;
    if (passing != crashing) continue;
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.at("/range"), std::format(R"(["{}","{}"])", hiding, culprit));
  }
}

TEST_F(BisectConfirmation, GivesARangeWhenCrashesHideWhereTheFaultCame) {
  History history;
  history.commit({}, 2);
  const std::string first = history.commit({.tenth = crashing});
  const std::string second = history.commit({.tenth = crashing});
  const std::string third = history.commit({.tenth = "7"}, 2);
  const Ran ran = history.bisect();
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.at("/range"), std::format(R"(["{}","{}","{}"])", first, second, third)) << ran;
}

TEST_F(BisectConfirmation, LooksBehindCrashesThatComeAfterTheFault) {
  History history;
  history.commit({}, 2);
  const std::string culprit = history.commit({.tenth = "7"});
  history.commit({.tenth = crashing}, 4);
  history.commit({.tenth = "7"}, 2);
  EXPECT_TRUE(names_commit(history.bisect(), culprit));
}

TEST_F(BisectConfirmation, ACommitThatIsWrongNowAndThenIsNotTakenForRight) {
  History history;
  history.commit({}, 2);
  const std::string culprit = history.commit({.tenth = now_and_then("0.1", "7")}, 2);
  history.commit({.tenth = "7"});
  const Ran ran = history.bisect();
  EXPECT_EQ(ran.status, 2) << ran;
  EXPECT_THAT(ran.at("/range"), HasSubstr(culprit));
}

TEST_F(BisectConfirmation, NamesTheCommitThatBringsVaryingGarbage) {
  History history;
  history.commit({}, 2);
  const std::string culprit = history.commit({.tenth = "7.$$"}, 2);
  const Ran ran = history.bisect();
  EXPECT_TRUE(names_commit(ran, culprit));
  EXPECT_THAT(ran.output, Not(HasSubstr("also change")));
}

TEST_F(BisectConfirmation, GivesNoVerdictIfAnEndIsUnsteady) {
  History history;
  history.commit({.tenth = now_and_then("0.1", "7")});
  history.commit({.tenth = "7"}, 2);
  const Ran ran = history.bisect();
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, HasSubstr("NO VERDICT"));
  EXPECT_THAT(ran.json, Not(HasSubstr("\n \"commit\"")));

  const std::string sound = history.commit({});
  history.commit({.tenth = now_and_then("7", "0.1")}, 2);
  EXPECT_THAT(history.bisect({{"--old", sound}}).errors, HasSubstr("there is no verdict"));
}

}  // namespace
}  // namespace reprdiff
