#include <gmock/gmock.h>

#include <filesystem>
#include <format>
#include <map>
#include <set>
#include <string>

#include "baseline/baseline_file.hpp"
#include "baseline/releases.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"
#include "util/hash.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"

// Release 0.1.0 wrote the files in 0.1.0/, and users have others like them. Never write them anew.

namespace reprdiff {
namespace {

using testing::HasSubstr;

class FirstRelease : public testing::Test, public Scratch {
 protected:
  void SetUp() override { std::filesystem::copy(source_path("tests/stored/0.1.0"), path()); }

  Ran run(const Command& words) const { return run_for_report(words, path()); }
  Ran stored(const std::string& name) const { return {.json = read_file(path(name))}; }

  static void expect_same_results(const Ran& ran, const Ran& old) {
    EXPECT_EQ(ran.status, 1) << ran;
    for (const char* part :
         {"/verdict", "/cases", "/surfaces/0/diverged", "/surfaces/0/types/0/by_exponent",
          "/findings/0/id", "/findings/0/count", "/findings/0/simplest_cases/0/case"}) {
      EXPECT_EQ(ran.at(part), old.at(part)) << part;
    }
  }
};

TEST_F(FirstRelease, ConfigAndBaselineStillPass) {
  const Ran ran = run({"check", "--oracle", "none"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.output, HasSubstr("85 known to the baseline"));
}

TEST_F(FirstRelease, AnUpdateSharesPinsAndKeepsEveryPinRuleAndReason) {
  const auto load = [&] {
    return parse_baseline("baseline", read_file(path("reprdiff.baseline.json")));
  };
  const auto pins_by_subject = [](const Baseline& baseline) {
    std::map<std::string, std::set<Pin>> pins;
    for (const KnownFinding& known : baseline.known) {
      for (const std::string& subject : known.subjects) pins[subject].insert_range(known.pins);
    }
    return pins;
  };
  const Baseline old = load();
  EXPECT_EQ(run({"check", "--subject", "two", "--oracle", "none", "--update-baseline"}).status, 0);
  const Baseline updated = load();
  EXPECT_EQ(pins_by_subject(updated), pins_by_subject(old));
  ASSERT_EQ(updated.known.size(), 2);
  EXPECT_EQ(updated.known[0].reason, "It prints 17 digits.");
  EXPECT_EQ(updated.rules.at(0).reason, old.rules.at(0).reason);
  EXPECT_EQ(updated.release_for("one"), "0.1.0");
  EXPECT_EQ(run({"check", "--oracle", "none"}).status, 0);
}

TEST_F(FirstRelease, CheckFindsWhatItsReportHas) {
  expect_same_results(run({"check", "--subject", "one", "--no-baseline", "--oracle", "none"}),
                      stored("check-report.json"));
}

TEST_F(FirstRelease, ReportOpensAndShardsMerge) {
  expect_same_results(run({"merge", "report.json"}), stored("report.json"));
  expect_same_results(run({"merge", "shard1.json", "shard2.json"}), stored("report.json"));
}

TEST_F(FirstRelease, CheckpointsResume) {
  for (const char* checkpoint : {"unfinished-checkpoint.json", "finished-checkpoint.json"}) {
    expect_same_results(
        run({"sweep", "python.repr", "--no-config", "--oracle", "none", "--generator", "uniform",
             "--filter", "./printer.sh", "--count", "3000", "--checkpoint", checkpoint}),
        stored("report.json"));
  }
}

TEST_F(FirstRelease, RecordedTableKeepsEveryCaseAndAnswer) {
  std::string lines;
  read_table(path("recorded.jsonl"), select_surfaces(), [&](const Row& row) {
    lines += format_case_line(row.item, &row.expect.value()) + "\n";
  });
  const std::string recorded = read_file(path("recorded.jsonl"));
  EXPECT_EQ(lines, recorded.substr(recorded.find('\n') + 1));
}

/// A case that changed or left would make users' pins stale. New cases come from case rules.
TEST(FirstReleaseCases, AreAllStillInTheBuiltInTables) {
  std::map<std::string, std::set<std::string>> lines;
  read_first_release_table(select_surfaces(), [&](const Row& row) {
    lines[row.item.surface->name].insert(format_case_line(row.item));
  });
  for_each_line(LineReader(source_path("tests/stored/0.1.0-cases.txt")), [&](std::string_view old) {
    if (old.starts_with('#')) return;
    const std::string name(split(old, ' ').front());
    std::string text;
    for (const std::string& line : lines[name]) text += line + "\n";
    EXPECT_EQ(std::format("{} {} {}", name, lines[name].size(), sha256(text).substr(0, 16)), old);
  });
}

}  // namespace
}  // namespace reprdiff
