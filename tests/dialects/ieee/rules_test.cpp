#include "dialects/ieee/rules.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "dialects/registry.hpp"
#include "judge/diagnose.hpp"

namespace reprdiff::ieee {
namespace {

/// "right", "tolerated", or the kind of the divergence.
std::string ruling_on(std::string_view name, double value, const Args& args,
                      const std::string& text, Demands demands = {}) {
  const Surface& surface = *find_surface(name);
  const Rules& rules = conversion_of(surface).rules;
  const Case item{.surface = &surface, .bits = bits_of(value), .args = args};
  Result expected;
  surface.reference(item, {}, expected);
  Result actual;
  actual.start_text() = text;
  const Comparison comparison{item, expected, actual};
  const Standing standing = rules.standing(comparison, demands);
  if (standing != Standing::wrong) return standing == Standing::right ? "right" : "malformed";
  if (rules.tolerates && rules.tolerates(comparison)) return "tolerated";
  return std::string(name_of(diagnose(rules, comparison).kind));
}

std::string shortest_ruling(double value, const std::string& text, Demands demands = {}) {
  return ruling_on("ieee.shortest", value, {}, text, demands);
}

TEST(IeeeRules, AnyLayoutOfTheRightValueIsRight) {
  for (const char* text : {"1e5", "1.0E+05", "100000.0", "+100000.", ".1e6", " 1.000D+005 "})
    EXPECT_EQ(shortest_ruling(1e5, text), "right") << text;
  for (const char* text : {"", "1e", "1e5x", "--1e5", "100,000", "$1e5", "0x1.86ap16", "1e5\r"})
    EXPECT_EQ(shortest_ruling(1e5, text), "malformed") << text;
  EXPECT_EQ(shortest_ruling(-0.0, "-0e0"), "right");
  EXPECT_EQ(shortest_ruling(-0.0, "0"), "sign");
}

TEST(IeeeRules, SpecialsMayBeSpeltInAnyUsualWay) {
  for (const char* text : {"inf", "Infinity", "+Inf", "∞", "1.#INF", "1.#INF00e+000", ".inf"})
    EXPECT_EQ(shortest_ruling(INFINITY, text, {.grammar = Grammar::json}), "right") << text;
  for (const char* text : {"nan", "NaN", "-nan(ind)", "sNaN", "-1.#IND", "1.#QNAN", "NaNQ"})
    EXPECT_EQ(shortest_ruling(NAN, text), "right") << text;
  EXPECT_EQ(shortest_ruling(INFINITY, "-inf"), "sign");
  EXPECT_EQ(shortest_ruling(INFINITY, "nan"), "wrong-value");
  EXPECT_EQ(shortest_ruling(INFINITY, "1e999"), "wrong-value");
  EXPECT_EQ(shortest_ruling(NAN, "null"), "malformed");
  EXPECT_EQ(shortest_ruling(1e308, "inf"), "false-infinity");
}

TEST(IeeeRules, EachRequirementIncludesThoseBeforeIt) {
  const auto rulings = [](double value, const std::string& text) {
    return shortest_ruling(value, text, {Requirement::round_trip}) + " " +
           shortest_ruling(value, text, {Requirement::shortest}) + " " +
           shortest_ruling(value, text, {Requirement::closest});
  };
  EXPECT_EQ(rulings(0.1, "0.10000000000000001"), "right not-shortest not-shortest");
  EXPECT_EQ(rulings(5e-324, "4e-324"), "right right not-closest");
  EXPECT_EQ(rulings(0.1 + 0.2, "0.3"), "too-few-digits too-few-digits too-few-digits");
  EXPECT_EQ(rulings(0x1p50 + 0.25, "1125899906842624.3"), "right right tolerated");
}

TEST(IeeeRules, AGrammarHoldsFiniteTextToItsSyntax) {
  const auto rulings = [](double value, const std::string& text) {
    return shortest_ruling(value, text, {.grammar = Grammar::json}) + " " +
           shortest_ruling(value, text, {.grammar = Grammar::c});
  };
  for (const char* text : {"10", "1e1", "1.0E+01", "0.1e002"})
    EXPECT_EQ(rulings(10, text), "right right") << text;
  for (const char* text : {"10.", ".1e2", "+10", "010.0", "1.e1"})
    EXPECT_EQ(rulings(10, text), "malformed right") << text;
  for (const char* text : {"010", " 10", "1d1"})
    EXPECT_EQ(rulings(10, text), "malformed malformed") << text;
  EXPECT_EQ(rulings(0x1p50 + 0.25, "+1125899906842624.3"), "malformed tolerated");
}

TEST(IeeeRules, RoundedDigitsAreJudgedByValue) {
  EXPECT_EQ(ruling_on("ieee.fixed", 0.5, {2}, "5e-1"), "right");
  EXPECT_EQ(ruling_on("ieee.fixed", 0.125, {2}, "0.13"), "tie");
  EXPECT_EQ(ruling_on("ieee.fixed", 1.005, {2}, "1.01"), "misrounded");
  EXPECT_EQ(ruling_on("ieee.fixed", 1.234, {2}, "1.234"), "digit-count");
  EXPECT_EQ(ruling_on("ieee.fixed", -0.001, {2}, "0.00"), "sign");
  EXPECT_EQ(ruling_on("ieee.scientific", 999.96, {3}, "1000"), "right");
  EXPECT_EQ(ruling_on("ieee.scientific", 2.5, {0}, "3e0"), "tie");
  EXPECT_EQ(ruling_on("ieee.scientific", 0.1, {20}, "1e-1", {Requirement::round_trip}),
            "digit-count");
}

}  // namespace
}  // namespace reprdiff::ieee
