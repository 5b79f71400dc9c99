#include <gtest/gtest.h>

#include "cases.hpp"
#include "dialects/mbasic/generators.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

std::string str(Type type, std::string_view value) {
  return result_of("str", case_of_value(type, value)).text;
}

std::string with(const char* format, std::string_view value, Type type = Type::mbf32) {
  return shown(result_of("using", case_of_value(type, value, {format})));
}

TEST(MbasicPrint, PutsASpaceOrMinusBeforeAndASpaceAfter) {
  EXPECT_EQ(result_of("print", case_of_bits("8000")).text, "-32768 ");
  EXPECT_EQ(result_of("print", case_of_bits("80800000")).text, "-.5 ");
  EXPECT_EQ(result_of("str", case_of_bits("0007")).text, " 7");
}

TEST(MbasicPrint, AnExponentOfZeroIsZeroWhateverFollows) {
  EXPECT_EQ(result_of("print", case_of_bits("00FF1234")).text, " 0 ");
}

TEST(MbasicPrint, ChangesNotationAtTheUnscaledLimits) {
  EXPECT_EQ(str(Type::mbf32, "999999"), " 999999");
  EXPECT_EQ(str(Type::mbf32, "999999.5"), " 1E+06");
  EXPECT_EQ(str(Type::mbf32, "0.0123456"), " .0123456");
  EXPECT_EQ(str(Type::mbf32, "0.00123456"), " 1.23456E-03");
  EXPECT_EQ(str(Type::mbf32, "1e-7"), " .0000001");
  EXPECT_EQ(str(Type::mbf32, "1.5e-7"), " 1.5E-07");
  EXPECT_EQ(str(Type::mbf64, "9999999999999999"), " 9999999999999999");
  EXPECT_EQ(str(Type::mbf64, "1e16"), " 1D+16");
  EXPECT_EQ(str(Type::mbf64, "1.5e-15"), " .0000000000000015");
  EXPECT_EQ(str(Type::mbf64, "1e-16"), " 1D-16");
}

TEST(MbasicPrint, IsNeverFarFromTheValue) {
  for (std::uint64_t index = 0; index < 3000; ++index) {
    Random random(2, index);
    Case item{.type = random.pick({Type::mbf32, Type::mbf64})};
    item.bits = {random.next() & low_mask(item.format().width)};
    const std::string text = result_of("str", item).text;
    Decimal shown_value;
    ASSERT_TRUE(parse_decimal(fill_in(trim(text), {{"D", "E"}}), shown_value)) << text;
    const int digits = item.type == Type::mbf32 ? 6 : 16;
    const Rational error = abs(exact_value(shown_value) - exact_value(item.format(), item.bits));
    ASSERT_LE(shown_value.size(), digits) << text;
    ASSERT_LE(error, 8 * rational_power(10, shown_value.point() - digits)) << text;
  }
}

TEST(MbasicUsing, PlacesSignsDollarsAsterisksAndCommas) {
  EXPECT_EQ(with("###.##", "-3.14"), " -3.14");
  EXPECT_EQ(with("+##.##-", "-1"), " -1.00-");
  EXPECT_EQ(with("##.#+", "2"), " 2.0+");
  EXPECT_EQ(with("##.#-", "2"), " 2.0 ");
  EXPECT_EQ(with("$$##.##", "2.34"), "  $2.34");
  EXPECT_EQ(with("**$##.##", "-2.34"), "**-$2.34");
  EXPECT_EQ(with("##,###.", "-1234", Type::i16), "-1,234.");
}

TEST(MbasicUsing, ShowsOnlyTheDigitsThatPrintWould) {
  EXPECT_EQ(with("########.##", "1234567"), " 1234570.00");
  EXPECT_EQ(with("#.##", "1.005"), "1.01");
}

TEST(MbasicUsing, GivesUpALeadingZeroBeforeItOverflows) {
  EXPECT_EQ(with("#.##", "-0.004"), "-.00");
  EXPECT_EQ(with(".##", "-0.5"), "%-.50");
  EXPECT_EQ(with("#", "-0.4"), "%-0");
  EXPECT_EQ(with("#,###.##", "-1e16"), "% 1E+16");
}

TEST(MbasicUsing, KeepsAPositionForTheSignInScientificFields) {
  EXPECT_EQ(with("##.##^^^^", "9.999"), "10.00E+00");
  EXPECT_EQ(with("##.##^^^^", "1", Type::mbf64), " 1.00D+00");
  EXPECT_EQ(with("#.##^^^^", "1"), "0.10E+01");
  EXPECT_EQ(with("#.##^^^^-", "1"), "1.00E+00 ");
  EXPECT_EQ(with(".##^^^^", "1"), ".01E+02");
  EXPECT_EQ(with("#^^^^", "1"), "0E+01");
  EXPECT_EQ(with(".#######^^^^", "1.5"), "%150000E+02");
}

TEST(MbasicUsing, PrintsLiteralTextUpToTheNextField) {
  EXPECT_EQ(with("_#$## kg ##", "5"), "#$ 5 kg ");
  EXPECT_EQ(with("#^^", "5"), "5^^");
}

TEST(MbasicUsing, RefusesFormatsWithoutAUsableField) {
  EXPECT_EQ(with("abc", "1"), "!Illegal function call");
  EXPECT_EQ(with("############.############", "1"), "!Illegal function call");
  EXPECT_EQ(with("\\ \\##", "1"), "!Type mismatch");
}

TEST(MbasicUsing, AnAnswerNeverReachesTheWrappingColumn) {
  const std::string format = std::string(max_format_length - 5, 'x') + "**$,-";
  EXPECT_LT(("=" + with(format.c_str(), "-9999999999999999", Type::mbf64) + "|").size(), 80U);
}

TEST(MbasicPrint, AnExpressionShowsItsType) {
  EXPECT_EQ(result_of("expression", case_of_bits("0001", {"/", "0003"})).text, " .333333 ");
  EXPECT_EQ(result_of("expression", case_of_bits("0001", {"/", "8240000000000000"})).text,
            " .3333333333333333 ");
}

TEST(MbasicPrint, ItemsGoToZonesAndWrapWhole) {
  Result result;
  model_statement("PRINT I,I;I,,,I,I", case_of_bits("0007"), result);
  EXPECT_EQ(result.text, " 7             7  7" + std::string(37, ' ') + " 7 \n 7 ");
  model_statement("WRITE I,\"a\",I", case_of_bits("FFFF"), result);
  EXPECT_EQ(result.text, "-1,\"a\",-1");
}

}  // namespace
}  // namespace reprdiff::mbasic
