#include "commands/diff/outputs.hpp"

#include <gtest/gtest.h>

#include <random>

namespace reprdiff {
namespace {

/// "kind@line" for each difference, with the ULP distance if `with_ulps`.
std::string explain(std::string_view expected, std::string_view actual, bool with_ulps = false,
                    const NumberStyle& style = {{Type::f64}, true}) {
  std::string text;
  for (const auto& [kind, finding] : explain_outputs(expected, actual, style)) {
    for (const OutputDifference& example : finding.examples)
      text += (text.empty() ? "" : " ") + std::string(name_of(kind)) + "@" +
              std::to_string(example.line);
    if (with_ulps) text += " " + std::to_string(finding.max_ulp.count);
  }
  return text;
}

TEST(DiffOutputs, ExplainsNumbersByKindAndUlp) {
  EXPECT_EQ(explain("x = 0.3333333333333333\n", "x = 0.333333333333333\n", true),
            "too-few-digits@1 6");
  EXPECT_EQ(explain("[0.1, 3e-05]", "[0.10000000000000001, 0.00003]"),
            "not-shortest@1 threshold@1");
  EXPECT_EQ(explain("costs 2.67.", "costs 2.68."), "misrounded@1");
  EXPECT_EQ(explain("(-0.0, nan)", "(0.0, NaN)"), "sign@1 special@1");
  EXPECT_EQ(explain("1e+16", "1E16"), "exponent-style@1");
  EXPECT_EQ(explain("0x1.8p+1", "0x1.80p+1"), "digit-count@1");
  EXPECT_EQ(explain("len 5", "len 6", true), "wrong-value@1 0");
  EXPECT_EQ(explain(" .333333 ", " .333334 ", true, {{Type::mbf32, Type::mbf64}}),
            "misrounded@1 34");
}

TEST(DiffOutputs, ExplainsTheRest) {
  EXPECT_EQ(explain("a  1.5\n", "a 1.5\n"), "padding@1");
  EXPECT_EQ(explain("x1 info\n", "x2 info\n"), "other@1");
  EXPECT_EQ(explain("é\n", "\xC3\n"), "invalid-encoding@1");
  EXPECT_EQ(explain("1\n", "1\r\n"), "other@1");
  EXPECT_EQ(explain("1\n", "1"), "other@1");
}

TEST(DiffOutputs, FallsIntoStepAgainAfterAMissingOrExtraLine) {
  EXPECT_EQ(explain("1\n2\n3\n4\n", "1\n3\n4\n"), "no-output@2");
  EXPECT_EQ(explain("0.1\n2\n", "banner\n0.10000000000000001\n2\n"), "not-shortest@1 other@1");
  EXPECT_EQ(explain("1\n2\n3\n", "1\n"), "no-output@2 no-output@3");
}

TEST(DiffOutputs, FindsSomethingExactlyWhenTheBytesDiffer) {
  using namespace std::string_view_literals;
  constexpr std::string_view alphabet = "0019..ee+- \n\nx\0\xFF"sv;
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string expected(1 + random() % 12, ' ');
    for (char& c : expected) c = alphabet[random() % alphabet.size()];
    std::string actual = expected;
    actual.replace(random() % actual.size(), random() % 2, random() % 2,
                   alphabet[random() % alphabet.size()]);
    ASSERT_EQ(explain(expected, actual).empty(), expected == actual) << expected << "|" << actual;
  }
}

}  // namespace
}  // namespace reprdiff
