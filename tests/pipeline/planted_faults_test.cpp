#include <gmock/gmock.h>

#include <map>
#include <ranges>
#include <set>

#include "answer/filter.hpp"
#include "commands/bisect/asking.hpp"
#include "commands/check.hpp"
#include "commands/compare.hpp"
#include "commands/sweep.hpp"
#include "commands/verify.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"

// For every surface of the registry, every route and every command that judges: a subject that is
// wrong only there fails, and only there.

namespace reprdiff {
namespace {

constexpr int no_route = -1;

class PlantedFault : public testing::TestWithParam<const Surface*> {
 protected:
  void SetUp() override {
    if (!surface_.reference && !session_.has_oracle(dialect_of(surface_)))
      GTEST_SKIP() << "it has no reference, and its oracle is not installed";
    selection_ = session_.testable(select_surfaces({&surface_.name, 1}));
    std::erase_if(selection_.chosen, [&](const Selected& one) { return one.surface != &surface_; });
  }

  /// Without a reference it cannot be right elsewhere, and has no answer there.
  Implementation wrong_on(int route) const {
    const auto model = [&surface = surface_, route](const Case& item, Version, Result& out) {
      out.set(Result::Form::untested, "no reference");
      if (surface.reference) surface.reference(item, {}, out);
      if (item.route == route) out.set(Result::Form::crash, "planted");
    };
    return {.name = std::to_string(route), .model = model};
  }

  /// The first cases of each target are enough.
  CaseChoice built_in_tables() const {
    const auto is_early = [counts = std::map<Target, int>()](const Case& item) mutable {
      return ++counts[target_of(item)] <= 20;
    };
    return {.selection = selection_, .narrowing = {.where = is_early}};
  }

  SweepPlan short_sweep() const { return {.selection = selection_, .record = {"mixed", 1, 100}}; }

  auto routes() const { return std::views::iota(0, route_count(surface_)); }

  void expect_fault_only_on(int route, const std::vector<Tally>& tallies) const {
    ASSERT_EQ(tallies.size(), selection_.chosen.front().types.size());
    for (const Tally& tally : tallies) {
      SCOPED_TRACE(Target(&surface_, tally.type, route).name());
      EXPECT_EQ(tally.counted(), tally.planned);
      ASSERT_EQ(tally.findings.size(), has_route(surface_, tally.type, route) ? 1 : 0);
      for (const auto& [kind, finding] : tally.findings)
        EXPECT_EQ(finding.routes, std::uint64_t{1} << route);
    }
  }

  const Surface& surface_ = *GetParam();
  Session session_{{.uses_oracles = !surface_.reference}};
  Selection selection_;
};

TEST_P(PlantedFault, FailsCheck) {
  std::vector<CheckedSubject> subjects;
  for (const int route : routes()) subjects.push_back({wrong_on(route), built_in_tables()});
  const Report report =
      check_subjects(session_, subjects, {.follow_up = {.shrinks = false}}).report;
  EXPECT_EQ(verdict_of(report), Verdict::fail);
  for (const int route : routes()) expect_fault_only_on(route, report.subjects.at(route).tallies);
}

TEST_P(PlantedFault, FailsSweep) {
  Expectations expectations(session_, true);
  for (const int route : routes()) {
    const Subject subject(session_, wrong_on(route), selection_);
    const SweepOutcome outcome =
        run_sweep(expectations, subject.answerers(), short_sweep(), {}, {});
    EXPECT_EQ(verdict_of({.subjects = {{{}, outcome.state.tallies}}}), Verdict::fail);
    expect_fault_only_on(route, outcome.state.tallies);
  }
}

TEST_P(PlantedFault, FailsCompare) {
  if (!surface_.reference) GTEST_SKIP() << "no build can be modelled that is right";
  for (const int route : routes()) {
    const Report report = compare_builds(
        session_, {wrong_on(no_route), wrong_on(route), {selection_}, short_sweep()});
    EXPECT_EQ(verdict_of(report), Verdict::fail);
    EXPECT_EQ(report.changes.value_or(Changes()).count(ChangeDirection::fixed), 0);
    expect_fault_only_on(route, report.subjects.at(1).tallies);
  }
}

TEST_P(PlantedFault, IsSeenByBisect) {
  BisectCases cases{session_, selection_, {}, load_cases(session_, built_in_tables()).table};
  Expectations(session_, true).fill(cases.table);
  const auto places = std::views::iota(0UZ, cases.size()) | std::ranges::to<Places>();
  for (const int route : routes()) {
    std::set<int> faulty_routes;
    for (const auto& [place, answer] : BuiltSubject(cases, wrong_on(route)).ask(places)) {
      if (answer.kind) faulty_routes.insert(cases.case_at(place).route);
    }
    EXPECT_THAT(faulty_routes, testing::ElementsAre(route));
  }
}

TEST_P(PlantedFault, FailsVerify) {
  const Scratch scratch;
  for (const Type type : selection_.chosen.front().types) {
    const SweepPlan plan{
        .selection = {{{&surface_, {type}}}}, .record = {"mixed", 1, 30}, .has_routes = false};
    std::string cases;
    std::string answers;
    for_each_planned_case(plan, [&](const Case& item) {
      if (!fits_filter_line(item)) return;
      append_filter_line(cases, item);
      answers += "planted\n";
    });
    const Report report = verify_files(session_, {}, plan.selection, scratch.write("cases", cases),
                                       scratch.write("answers", answers));
    EXPECT_EQ(verdict_of(report), Verdict::fail) << name_of(type);
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, PlantedFault, testing::ValuesIn(select_surfaces().known),
                         [](const testing::TestParamInfo<const Surface*>& surface) {
                           std::string name = surface.param->name;
                           std::ranges::replace_if(
                               name, [](char c) { return !std::isalnum(c); }, '_');
                           return name;
                         });

}  // namespace
}  // namespace reprdiff
