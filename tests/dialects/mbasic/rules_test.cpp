#include "dialects/mbasic/rules.hpp"

#include <gtest/gtest.h>

#include "cases.hpp"
#include "number/ulp.hpp"

namespace reprdiff::mbasic {
namespace {

/// The first of the dialect's causes that predicts a wrong answer.
std::string cause_of(const std::string& id, const Case& item, const Result& actual) {
  const Result expected = result_of(id, item);
  EXPECT_FALSE(same_answer(expected, actual));
  for (const Cause& cause : conversion_of(surface_named(id)).rules.causes) {
    if (cause.predicts({item, expected, actual})) return cause.text;
  }
  return "";
}

Result text(std::string_view answer) {
  Result result;
  result.start_text() = answer;
  return result;
}

Result ieee(double value) {
  Result result;
  result.set_bits(Type::mbf64, convert(formats::f64, bits_of(value), formats::mbf64));
  return result;
}

TEST(MbasicCauses, PrintsLikePython) {
  const Case third = case_of_bits("7F2AAAAB");
  EXPECT_EQ(cause_of("print", third, text(" 0.3333333432674408 ")), "prints like Python");
  EXPECT_EQ(cause_of("print", third, text(" 0.333333 ")), "");
  EXPECT_EQ(cause_of("str", case_of_value(Type::mbf64, "1e16"), text("1e+16")),
            "prints like Python");
}

TEST(MbasicCauses, CorrectlyRounded) {
  const std::string cause = correctly_rounded;
  const Case sum = case_of_bits("8100A3D7", {"#.##"});  // just below 1.005
  EXPECT_EQ(cause_of("using", sum, text("1.00")), cause);
  EXPECT_EQ(cause_of("using", sum, text("1.02")), "");
  const Case large = case_of_bits("FF7FFFFFFFFFFFFF");  // 1.7014118346046922...
  EXPECT_EQ(cause_of("print", large, text(" 1.701411834604692D+38 ")), cause);
  EXPECT_EQ(cause_of("print", large, text(" 1.701411834604694D+38 ")), "");
}

TEST(MbasicCauses, IeeeDoubles) {
  const std::string in_double = "works in IEEE doubles, whatever the type";
  EXPECT_EQ(cause_of("val", case_of_text(".1"), ieee(0.1)), in_double);
  EXPECT_EQ(cause_of("literal", case_of_text(".1#"), ieee(0.1)), in_double);
  EXPECT_EQ(cause_of("literal", case_of_text(".1"), ieee(0.1)), in_double);
  EXPECT_EQ(cause_of("literal", case_of_text(".1"), ieee(0.2)), "");

  const Case of_singles = case_of_bits("0001", {"/", "0003", "mbf64"});
  const Case of_doubles = case_of_bits("0001", {"/", "8240000000000000", "mbf64"});
  EXPECT_EQ(cause_of("arith", of_singles, ieee(1.0 / 3)), in_double);
  EXPECT_EQ(cause_of("arith", of_doubles, ieee(1.0 / 3)), in_double);
}

TEST(MbasicCauses, CorrectRoundingExcusesNoTieAndNoMissingOverflow) {
  EXPECT_EQ(cause_of("using", case_of_value(Type::mbf32, "2.5", {"##"}), text(" 2")), ties_to_even);
  Result largest;
  largest.set_bits(Type::mbf32, {0xFF7FFFFF});
  EXPECT_EQ(cause_of("arith", case_of_bits("FF7FFFFF", {"*", "0001", "mbf32"}), largest),
            "goes on past the ends of MBASIC's range, without Overflow");
}

TEST(MbasicCauses, SevenDigits) {
  EXPECT_EQ(cause_of("print", case_of_bits("7F2AAAAB"), text(" .3333334 ")),
            "prints seven digits of a single, as GW-BASIC does");
  EXPECT_EQ(cause_of("print", case_of_bits("7F2AAAAB"), text(" .3333344 ")), "");
}

}  // namespace
}  // namespace reprdiff::mbasic
