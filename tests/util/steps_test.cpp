#include "util/steps.hpp"

#include <gtest/gtest.h>

namespace reprdiff {
namespace {

TEST(Steps, AreDescribedOnlyWhileRecorded) {
  int descriptions = 0;
  const auto algorithm = [&] {
    note_step("scale", [&] { return std::to_string(++descriptions); });
  };
  algorithm();
  const std::vector<Step> steps = record_steps(algorithm);
  algorithm();
  EXPECT_EQ(descriptions, 1);
  ASSERT_EQ(steps.size(), 1);
  EXPECT_EQ(steps[0].label, "scale");
  EXPECT_EQ(steps[0].text, "1");
}

TEST(Steps, ADescriptionMayCallCodeThatNotesSteps) {
  const auto inner = [] {
    note_step("inner", [] { return "unwanted"; });
    return "wanted";
  };
  const std::vector<Step> steps = record_steps([&] { note_step("outer", inner); });
  ASSERT_EQ(steps.size(), 1);
  EXPECT_EQ(steps[0].text, "wanted");
}

}  // namespace
}  // namespace reprdiff
