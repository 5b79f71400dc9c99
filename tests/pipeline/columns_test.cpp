#include "cases/columns.hpp"

#include <gmock/gmock.h>

#include "cases/case_table.hpp"
#include "cases/generator.hpp"
#include "cases/route_shares.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

TEST(Columns, GiveBackEveryCaseAndResultOfEverySurface) {
  for (const Surface* surface : select_surfaces().known) {
    const CaseSequence sequence(*surface, surface->types.front(), mixed_generator, 7);
    CaseColumns columns({surface, surface->types.front()});
    ResultColumn results;
    std::vector<Case> cases(50);
    std::vector<Result> answers(cases.size());
    for (std::size_t at = 0; at < cases.size(); ++at) {
      sequence.draw(at, 0, cases[at]);
      cases[at].label = at % 7 == 3 ? "1/3" : "";
      columns.push_back(cases[at]);
      if (surface->reference) surface->reference(cases[at], {}, answers[at]);
    }
    for (std::size_t at = cases.size(); at-- > 0;) results.set(at, answers[at]);
    Result result;
    for (std::size_t at = 0; const Case& item : CaseRange(columns)) {
      EXPECT_EQ(format_case_line(item), format_case_line(cases[at]));
      EXPECT_EQ(item.label, cases[at].label);
      results.read(at, result);
      EXPECT_EQ(format_result_line(result, item.type), format_result_line(answers[at], item.type));
      ++at;
    }
  }
}

TEST(CaseTable, KeepsOneOfEqualCasesWithItsExpectation) {
  const Surface* surface = find_surface("python.repr");
  const Result one{.form = Result::Form::text, .text = "1"};
  const Result two{.form = Result::Form::text, .text = "2"};
  TableBuilder builder;
  for (std::uint64_t at = 0; at < 3000; ++at)
    builder.add_once({.surface = surface, .bits = {at % 1000}}, at == 2005 ? &one : nullptr);
  EXPECT_THROW(builder.add_once({.surface = surface, .bits = {5}}, &two), Error);
  const CaseTable table = std::move(builder).finish();
  EXPECT_EQ(table.size(), 1000);
  EXPECT_EQ(table.expected_at(5).text, "1");
  EXPECT_FALSE(table.expected_at(6).was_asked());
  EXPECT_EQ(table.subset(std::vector{5UZ, 999UZ}).case_at(1).bits.low(), 999);
}

TEST(RouteShares, DealEachCaseOnceAndStartWithEveryRoute) {
  const Surface surface{.routes = {"a", "compiled", "c"}, .compiled_routes = 0b010};
  const RouteShares shares(surface, Type::f64);
  std::vector<int> takers(5000);
  for (int route = 0; route < 3; ++route) {
    EXPECT_TRUE(shares.includes(route, route));
    shares.for_each(route, 0, shares.count_below(route, takers.size()), [&](std::uint64_t number) {
      EXPECT_TRUE(shares.includes(route, number));
      ++takers.at(number);
    });
  }
  EXPECT_THAT(takers, testing::Each(1));
  EXPECT_LT(shares.count_below(1, takers.size()), 50);

  const RouteShares all = RouteShares::exhaustive(surface, Type::f32, 1UL << 32);
  EXPECT_EQ(all.count_below(2, 1UL << 32), 1UL << 32);
  EXPECT_EQ(all.count_below(1, 1UL << 32), 65'536);
}

}  // namespace
}  // namespace reprdiff
