#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

/// As release 0.1.0 wrote it, when `0` for infinity was of the kind `special`.
constexpr std::string_view old_baseline = R"({"version": 1, "by_design": [], "known": [
  {"subject": "subject", "finding": "python.repr/f64/special", "tables": ["v.txt"], "count": 1,
   "reason": "", "example": "inf = 0x7FF0000000000000 gives 0, not inf", "pins": ["fmFO2Hp9lW9"]}]})";

TEST(OldBaseline, APinHoldsAlthoughItsKindHasChanged) {
  const Scratch scratch;
  scratch.write("v.txt", "inf\n0.5\n");
  scratch.write("known.json", old_baseline);
  scratch.write_script("zero", "#!/bin/sh\nexec sed -e 's/^7FF.*/0/' -e 's/^3FE.*/0.5/'\n");
  Command check = {"check",   "python.repr", "--filter", "./zero",
                   "--table", "v.txt",       "--oracle", "none"};
  EXPECT_THAT(run_for_report(check, scratch.path()).finding_ids(),
              testing::ElementsAre("python.repr/f64/false-zero"));
  check.insert(check.end(), {"--baseline", "known.json"});
  const Ran ran = run_reprdiff(check, "", scratch.path());
  EXPECT_EQ(ran.status, 0) << ran;
}

}  // namespace
}  // namespace reprdiff
