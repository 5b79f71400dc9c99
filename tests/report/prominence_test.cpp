#include "report/prominence.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "compare/tallying.hpp"
#include "dialects/registry.hpp"

namespace reprdiff {
namespace {

TEST(Prominence, ACommonMildFaultIsNotHiddenByManyRareGraveOnes) {
  Report report{.subjects = {{.tallies = empty_tallies(select_surfaces())}}};
  const auto add = [](Tally& tally, Kind kind, std::uint64_t count) {
    tally.findings[kind] = {
        .kind = kind, .count = count, .examples = {{.item = {.surface = tally.surface}}}};
  };
  std::vector<Tally>& tallies = report.subjects.front().tallies;
  for (Tally& tally : tallies) add(tally, Kind::wrong_value, 2);
  add(tallies.front(), Kind::crash, 1);
  add(tallies.front(), Kind::threshold, 1);
  add(tallies.front(), Kind::padding, 900);

  const std::vector<Prominence> prominences = rank_findings(findings_of(report));
  EXPECT_EQ(prominences.front(), Prominence::full);
  EXPECT_EQ(prominences.back(), Prominence::full);
  EXPECT_EQ(prominences[prominences.size() - 2], Prominence::full);
  EXPECT_EQ(std::ranges::count(prominences, Prominence::full), 8);
  EXPECT_EQ(std::ranges::count(prominences, Prominence::brief), 24);
}

}  // namespace
}  // namespace reprdiff
