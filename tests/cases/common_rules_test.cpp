#include "cases/common_rules.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

#include "cases/carrying_ties.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_texts.hpp"
#include "cases/pairwise.hpp"

namespace reprdiff {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

TEST(CoveringRows, EveryPairOccursInFewRows) {
  const std::array sizes{2, 2, 2, 2, 2, 4, 5, 8};
  const std::vector<ChoiceRow> rows = covering_rows(sizes);
  EXPECT_LT(rows.size(), 50U);
  for (std::size_t second = 0; second < sizes.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      std::set<std::pair<int, int>> pairs;
      for (const ChoiceRow& row : rows) pairs.emplace(row[first], row[second]);
      EXPECT_EQ(std::ssize(pairs), sizes[first] * sizes[second]);
    }
  }
}

TEST(CoveringRows, FullStrengthGivesEveryRow) {
  EXPECT_EQ(covering_rows(std::array{2, 3, 4}, 3).size(), 24U);
  EXPECT_EQ(covering_rows(std::array{3}).size(), 3U);
}

TEST(CoveringTexts, ARefusedPairHidesNoOther) {
  const auto is_valid = [](const std::string& text) { return !text.starts_with("ax"); };
  const Choices texts = covering_texts({{"a", "b"}, {"x", "y"}, {"1", "2", "3"}}, 2, is_valid);
  EXPECT_EQ(std::ranges::count_if(texts, std::not_fn(is_valid)), 1);
  EXPECT_THAT(texts, IsSupersetOf({"ay1", "ay2", "ay3", "bx1", "bx2", "bx3"}));
}

TEST(DamagedTexts, AreCutAndAddedToAtEachPlace) {
  EXPECT_THAT(damaged_texts(Choices{"-12"}, {{"0"}, {"_"}, {"x"}}),
              testing::UnorderedElementsAre("-12", "", "-", "-1", "_-12", "-_12", "-1_2", "-12_",
                                            "0-12", "-012", "-12x"));
  EXPECT_THAT(integer_grammar_texts(), IsSupersetOf({"0x_10", "0x", "--1203", "-1203x"}));
  EXPECT_THAT(float_grammar_texts(), IsSupersetOf({"-12.50e+", "+Infinit", "31e"}));
}

TEST(HardTexts, OneDialectsTextIsEveryDialects) {
  EXPECT_THAT(hard_texts(), IsSupersetOf({"2.2250738585072012e-308", "1.5e18446744073709551621"}));
  EXPECT_THAT(hard_texts(), Contains("0." + std::string(100'000, '0') + "9e100000"));
}

TEST(CarryingTies, LieOnBothSidesOfTheCarry) {
  EXPECT_THAT(
      carrying_ties(formats::f64, 2),
      IsSupersetOf({bits_of(99.5), bits_of(1.995), bits_of(9.995), bits_of(9.995000000000001),
                    bits_of(99.49999999999999), bits_of(-999.5)}));
}

TEST(TextRule, KeepsOnlySomeOfTheRefusedTexts) {
  const Surface surface{.reference = [](const Case& item, Version, Result& out) {
    out.set(item.text.contains('x') ? Result::Form::error : Result::Form::text, "");
  }};
  Choices texts;
  text_rule([] { return Choices{"1x", "2x", "3", "4x", "5x"}; }, 2)(
      {.surface = &surface}, [&](const Case& item) { texts.push_back(item.text); });
  EXPECT_THAT(texts, testing::ElementsAre("3", "1x", "4x"));
}

}  // namespace
}  // namespace reprdiff
