#include "judge/diagnose.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <set>

#include "cases/surface.hpp"
#include "judge/fingerprint.hpp"

namespace reprdiff {
namespace {

Diagnosis diagnose_texts(Promise promise, double value, const std::string& expected,
                         const std::string& actual) {
  static const Surface surface;
  return diagnose({.promise = promise}, {{.surface = &surface, .bits = bits_of(value)},
                                         {.form = Result::Form::text, .text = expected},
                                         {.form = Result::Form::text, .text = actual}});
}

std::string_view shortest_kind(double value, const std::string& expected,
                               const std::string& actual) {
  return name_of(diagnose_texts(Promise::shortest, value, expected, actual).kind);
}

std::string_view rounded_kind(double value, const std::string& expected,
                              const std::string& actual) {
  return name_of(diagnose_texts(Promise::rounded, value, expected, actual).kind);
}

TEST(Diagnose, ShortestDigitsOfRealImplementations) {
  EXPECT_EQ(shortest_kind(0.1 + 0.2, "0.30000000000000004", "0.3"), "too-few-digits");
  EXPECT_EQ(shortest_kind(1e-20, "1e-20", "1.000000000000001e-20"), "wrong-digits");
  EXPECT_EQ(shortest_kind(3e-5, "3e-05", "0.00003"), "threshold");
  EXPECT_EQ(shortest_kind(123456789.123, "123456789.123", "123456789.122999995946884"),
            "not-shortest");
  EXPECT_EQ(shortest_kind(5e-324, "5e-324", "4.940656458412465e-324"), "not-shortest");
  EXPECT_EQ(shortest_kind(5e-324, "5e-324", "4e-324"), "not-closest");
  EXPECT_EQ(shortest_kind(2e23, "2e+23", "1.9999999999999998E23"), "not-shortest");
  EXPECT_EQ(shortest_kind(0.1, "0.1", "0.2"), "wrong-value");
  EXPECT_EQ(shortest_kind(0.5, "0.5", "0,5"), "malformed");
  EXPECT_EQ(shortest_kind(0.5, "0.5", ""), "malformed");
  EXPECT_EQ(shortest_kind(0.5, "0.5", "1e99999999999"), "wrong-value");
}

TEST(Diagnose, MeasuresTheTextReadBack) {
  const Diagnosis diagnosis =
      diagnose_texts(Promise::shortest, 1.0 / 3, "0.3333333333333333", "0.333333333333333");
  EXPECT_EQ(diagnosis.ulps, Ulps{6});
  EXPECT_TRUE(diagnosis.is_low && diagnosis.breaks_round_trip);
  EXPECT_TRUE(diagnose_texts(Promise::shortest, -0.0, "-0.0", "0.0").breaks_round_trip);
}

TEST(Diagnose, RoundedDigits) {
  EXPECT_EQ(rounded_kind(0.125, "0.12", "0.13"), "tie");
  EXPECT_EQ(rounded_kind(0.125, "12%", "13%"), "tie");
  EXPECT_EQ(rounded_kind(2.675, "2.67", "2.68"), "misrounded");
  EXPECT_EQ(rounded_kind(9.995, "9.99e+00", "1.00e+01"), "misrounded");
  EXPECT_EQ(rounded_kind(0.005, "0.01", "0.00"), "misrounded");
  EXPECT_EQ(rounded_kind(44, "4.4000000000000000e+01", "4.4000000000000004e+01"), "misrounded");
  EXPECT_EQ(rounded_kind(1.0 / 3, "0.33", "0.333"), "digit-count");
  EXPECT_EQ(rounded_kind(100.001, "100.00", "200.00"), "wrong-value");
  EXPECT_EQ(rounded_kind(1, "1", "5.26E-315"), "wrong-value");
  EXPECT_EQ(rounded_kind(1e-7, " .0000001 ", "0"), "false-zero");
  EXPECT_EQ(rounded_kind(-3.14, " -3.14", "  3.14"), "sign");
  EXPECT_EQ(rounded_kind(1234.5, "1,234.50", "1234.50"), "padding");
  EXPECT_EQ(rounded_kind(1e16, " 1D+16", " 1E+16"), "exponent-style");
  EXPECT_EQ(rounded_kind(0.5, ".5", "0.5"), "point-style");
}

TEST(Diagnose, LayoutIsOnlyForTheSameNumber) {
  for (const char* text : {"--1.5",    "-1.5-",  "1.5-",  "+-1.5",      "-+1.5", "-1.5+",   "- 1.5",
                           "-1.5!",    "(-1.5)", "~-1.5", "-$1.5",      "-150%", "-_1.5",   "-1.5_",
                           "\"-1.5\"", "-1.5;",  "-#1.5", "-1.5\u00B0", "-1.5e", "-1.5\x7F"}) {
    EXPECT_EQ(shortest_kind(-1.5, "-1.5", text), "malformed") << text;
  }
  EXPECT_EQ(shortest_kind(1.5, "1.5", "\u22121.5"), "malformed");
  EXPECT_EQ(shortest_kind(1.5, "1.5", "++1.5"), "malformed");
  EXPECT_EQ(shortest_kind(1234567, "1234567.0", "1234,567.0"), "malformed");
  EXPECT_EQ(shortest_kind(1234567, "1234567.0", "1,234_567.0"), "malformed");
  EXPECT_EQ(shortest_kind(1.5, "1.5", " +1.5 "), "padding");
  EXPECT_EQ(shortest_kind(-1e-7, "-1e-07", "-1E-7"), "exponent-style");
  EXPECT_EQ(rounded_kind(-1.5, "**$1.50-", "*$1.50-"), "padding");
  EXPECT_EQ(rounded_kind(1234.5, "1_234.5", "1234.5"), "padding");
}

TEST(Diagnose, SpecialIsOnlyForSpellings) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  for (const char* text : {"Infinity", "+Inf", "INF", "1.#INF00"})
    EXPECT_EQ(shortest_kind(infinity, "inf", text), "special") << text;
  for (const char* text : {"NaN", "-nan", "nan(0x8000)", "-1.#IND", "1.#QNAN"})
    EXPECT_EQ(shortest_kind(std::nan(""), "nan", text), "special") << text;
  EXPECT_EQ(shortest_kind(infinity, "inf", "0"), "false-zero");
  EXPECT_EQ(shortest_kind(infinity, "inf", "1.8e308"), "wrong-value");
  EXPECT_EQ(shortest_kind(infinity, "inf", "nan"), "wrong-value");
  EXPECT_EQ(shortest_kind(infinity, "inf", "-inf"), "sign");
  EXPECT_EQ(shortest_kind(-infinity, "-inf", "--inf"), "malformed");
  EXPECT_EQ(shortest_kind(infinity, "inf", "oops"), "malformed");
  EXPECT_EQ(shortest_kind(std::nan(""), "nan", "inf"), "false-infinity");
  EXPECT_EQ(shortest_kind(1.5, "1.5", "nan"), "wrong-value");
}

TEST(Diagnose, AValueReadInPlaceOfASpecialIsWrong) {
  static const Surface surface{.input = Medium::text, .output = Medium::bits};
  const auto kind = [](double expected, double actual) {
    return name_of(diagnose({}, {{.surface = &surface, .text = "4e308"},
                                 {.form = Result::Form::bits, .bits = bits_of(expected)},
                                 {.form = Result::Form::bits, .bits = bits_of(actual)}})
                       .kind);
  };
  constexpr double infinity = std::numeric_limits<double>::infinity();
  EXPECT_EQ(kind(infinity, -2.5e-309), "wrong-value");
  EXPECT_EQ(kind(infinity, std::numeric_limits<double>::max()), "wrong-value");
  EXPECT_EQ(kind(infinity, 0), "false-zero");
  EXPECT_EQ(kind(infinity, -infinity), "sign");
  EXPECT_EQ(kind(1, std::nan("")), "wrong-value");
  EXPECT_EQ(kind(std::nan(""), -std::nan("")), "special");
}

TEST(Diagnose, HexDigitsRoundToo) {
  EXPECT_EQ(rounded_kind(1.03125, "0x1.0p+0", "0x1.1p+0"), "tie");
  EXPECT_EQ(rounded_kind(1.02, "0x1.0p+0", "0x1.1p+0"), "misrounded");
  EXPECT_EQ(rounded_kind(1.03125, "0x1.0p+0", "0x1.2p+0"), "wrong-value");
}

TEST(Fingerprint, CoversEveryBitAndArgument) {
  const Case item{.type = Type::f128, .bits = {1}, .args = {std::int64_t{2}, "a"}};
  const Result result{.form = Result::Form::bits, .type = Type::f128, .bits = {1}};
  std::set<std::uint64_t> seen = {fingerprint(item, result)};
  for (int bit = 0; bit < 128; ++bit) {
    Case other_item = item;
    other_item.bits.value ^= Uint128{1} << bit;
    Result other_result = result;
    other_result.bits.value ^= Uint128{1} << bit;
    seen.insert({fingerprint(other_item, result), fingerprint(item, other_result)});
  }
  for (const Args& args : {Args{}, Args{std::int64_t{3}, "a"}, Args{std::int64_t{2}, "b"}})
    seen.insert(fingerprint({.type = Type::f128, .bits = {1}, .args = args}, result));
  EXPECT_EQ(seen.size(), 1 + 256 + 3U);
}

TEST(Diagnose, SaysWhenTheOracleIsTheInexactSide) {
  EXPECT_TRUE(diagnose_texts(Promise::rounded, 1.004999, "1.01", "1.00").oracle_is_inexact);
  EXPECT_FALSE(diagnose_texts(Promise::rounded, 1.004999, "1.00", "1.01").oracle_is_inexact);
  EXPECT_FALSE(diagnose_texts(Promise::rounded, 0.125, ".13", ".12").oracle_is_inexact);
}

}  // namespace
}  // namespace reprdiff
