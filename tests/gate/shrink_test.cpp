#include "cases/generator.hpp"
#include "dialects/registry.hpp"
#include "gate/project.hpp"
#include "judge/simpler_cases.hpp"
#include "support/python.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Ran check_table(const std::string& surface, const std::string& fault, const std::string& table,
                const Command& more = {}) {
  const Scratch scratch;
  Command words = {"check",    surface,
                   "--filter", faulty_filter(fault),
                   "--table",  scratch.write("table.jsonl", table + "\n")};
  words.insert(words.end(), more.begin(), more.end());
  return run_for_report(words);
}

constexpr const char* long_value = R"({"bits":"9A2F3B1C55D2E7A1"})";

TEST(Shrinking, TakesANumberDownToOneDigitAndKeepsTheOriginal) {
  const Ran ran = check_table("python.repr", "exponent-style", R"({"bits":"3E5F3B1C55D2E7A1"})");
  const SeenFinding finding = ran.finding("python.repr/f64/exponent-style");
  EXPECT_THAT(finding.expected, testing::ContainsRegex(R"("[1-9]e-0[5-8]")"));
  EXPECT_EQ(finding.count, 1);
  EXPECT_THAT(ran.output, HasSubstr("found as"));
  EXPECT_THAT(ran.at("/findings/0/simplest_cases/0"), HasSubstr("3E5F3B1C55D2E7A1"));
}

TEST(Shrinking, KeepsTheKindAndTheCause) {
  const Ran found = check_table("python.repr", "15-digits", long_value, {"--no-shrink"});
  const Ran shrunk = check_table("python.repr", "15-digits", long_value);
  ASSERT_EQ(shrunk.finding_ids(), found.finding_ids());
  EXPECT_THAT(found.findings.at(0).item, HasSubstr("9A2F3B1C55D2E7A1"));
  EXPECT_LT(shrunk.findings.at(0).expected.size(), found.findings.at(0).expected.size());
  const Ran again = check_table("python.repr", "15-digits", shrunk.findings.at(0).item);
  EXPECT_EQ(again.finding_ids(), found.finding_ids());
  EXPECT_THAT(again.at("/findings/0/possible_causes"), HasSubstr("15 significant"));
}

TEST(Shrinking, CutsTextsAndArguments) {
  EXPECT_THAT(check_table("python.float", "accepted", R"({"text":"123456789__987.654321e-10"})")
                  .findings.at(0)
                  .item,
              testing::ContainsRegex(R"("text":"(_[0-9]|[0-9]_)\")"));
  EXPECT_THAT(check_table("python.percent", "three-decimals",
                          R"({"bits":"40934A4584F4C6E7","args":["%+020.12f"]})")
                  .findings.at(0)
                  .item,
              testing::ContainsRegex(R"(\["%[^"]{1,3}"\])"));
}

TEST(Shrinking, LeavesAnExpectationThatIsTheTablesOwn) {
  const Ran ran =
      check_table("python.repr", "none", R"({"bits":"40934A4584F4C6E7","expect":{"text":"7.0"}})");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, Not(HasSubstr("found as")));
}

TEST(Shrinking, NeverArrivesAtAKnownCase) {
  Project project;
  project.on(Project::one, "echo 1");
  ASSERT_EQ(project.update().status, 0);
  project.on("408F400000000000", "echo 1000");
  project.write("values.txt", "1\n1000\n");
  EXPECT_THAT(project.check().findings.at(0).item, HasSubstr("408F400000000000"));
  EXPECT_EQ(project.check().findings.at(0).count, 1);
}

TEST(SimplerCases, AreValidAndRunOutOnEverySurface) {
  for (const auto& [surface, types] : select_surfaces().chosen) {
    for (const Type type : types) {
      const CaseSequence sequence(*surface, type, "mixed", 5);
      for (std::uint64_t number = 0; number < 4; ++number) {
        Case item;
        sequence.draw(number, 0, item);
        std::vector<Case> simpler = simpler_cases(item);
        Result answer;
        for (const Case& other : simpler) {
          ASSERT_EQ(fault_in(other), "") << surface->name;
          ASSERT_TRUE(compare_cases(other, item) != 0) << surface->name;
          if (surface->reference) surface->reference(other, {}, answer);
        }
        for (int steps = 0; !simpler.empty(); simpler = simpler_cases(simpler.front()))
          ASSERT_LT(++steps, 200) << surface->name;
      }
    }
  }
}

TEST(SimplerCases, CutWholeCharactersAndMovePositionsWithThem) {
  const Case item{.surface = find_surface("python.str.index"),
                  .type = Type::str,
                  .route = 1,
                  .text = "日本é語",
                  .args = {3}};
  std::vector<std::string> seen;
  for (const Case& other : simpler_cases(item)) {
    EXPECT_TRUE(is_utf8(other.text));
    EXPECT_EQ(other.route, item.route);
    seen.push_back(other.text + std::to_string(other.integer_arg(0)));
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"é語1", "a本é語3", "日本é語0"}));
}

TEST(SimplerCases, AreFewForALongText) {
  const Case item{.surface = find_surface("python.float"), .text = std::string(3000, '7')};
  EXPECT_THAT(simpler_cases(item).size(), AllOf(testing::Gt(10), testing::Lt(300)));
}

}  // namespace
}  // namespace reprdiff
