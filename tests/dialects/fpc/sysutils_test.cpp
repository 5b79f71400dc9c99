#include <gtest/gtest.h>

#include "dialects/fpc/answers.hpp"

namespace reprdiff::fpc {
namespace {

std::string with_format(std::string_view value, const char* format, int precision, int digits) {
  return answer("floattostrf", Type::f64, value, {format, precision, digits});
}

std::string with_pattern(std::string_view value, const char* pattern, Type type = Type::f64) {
  return answer("format", type, value, {pattern});
}

std::string with_picture(std::string_view value, const char* picture) {
  return answer("formatfloat", Type::f64, value, {picture});
}

TEST(FloatToStr, ChangesNotationAtFifteenDigitsAndAtAMillionth) {
  EXPECT_EQ(answer("floattostr", Type::f64, "999999999999999"), "999999999999999");
  EXPECT_EQ(answer("floattostr", Type::f64, "1e15"), "1E15");
  EXPECT_EQ(answer("floattostr", Type::f64, "0.00001"), "0.00001");
  EXPECT_EQ(answer("floattostr", Type::f64, "-1.5e-6"), "-1.5E-6");
  EXPECT_EQ(answer("floattostr", Type::f64, "-0.0"), "0");
  EXPECT_EQ(answer("floattostr", Type::f32, "0.1"), "0.1000000015");
  EXPECT_EQ(answer("floattostr", Type::currency, "999999999999.9999"), "10000000000000");
}

TEST(FloatToStrF, HasFiveFormats) {
  EXPECT_EQ(with_format("-1234.5678", "ffGeneral", 3, 0), "-1.23E3");
  EXPECT_EQ(with_format("-1234.5678", "ffExponent", 3, 2), "-1.23E+03");
  EXPECT_EQ(with_format("-1234.5678", "ffFixed", 3, 2), "-1234.57");
  EXPECT_EQ(with_format("-1234.5678", "FFNUMBER", 3, 2), "-1,234.57");
  EXPECT_EQ(with_format("-1234.5678", "ffCurrency", 3, -1), "-1,234.57$");
}

TEST(FloatToStrF, KeepsTheMarksOfItsStringEdits) {
  EXPECT_EQ(with_format("1.5", "ffExponent", 3, 0), "1.50");
  EXPECT_EQ(with_format("-0.004", "ffFixed", 15, 2), "0.00");
  EXPECT_EQ(with_format("-0.004", "ffCurrency", 15, 0), "-0$");
  EXPECT_EQ(with_format("inf", "ffNumber", 15, 2), "+,Inf");
}

TEST(Format, StartsFromAnExtended) {
  EXPECT_EQ(with_pattern("0.1", "%g", Type::f32), "0.10000000149011612");
  EXPECT_EQ(with_pattern("0.1", "%e", Type::f32), "1.0000000149011612E-001");
  EXPECT_EQ(with_pattern("2.675", "%.2f"), "2.67");
}

TEST(Format, PadsWithSpacesByAByte) {
  EXPECT_EQ(with_pattern("1234.5", "%010f"), "   1234.50");
  EXPECT_EQ(with_pattern("1234.5", "[%-11m] 5%%"), "[1,234.50$  ] 5%");
  EXPECT_EQ(with_pattern("1", "%262f"), "  1.00");
}

TEST(Format, RaisesForAnotherTypeOrArgument) {
  for (const char* pattern : {"%d", "%s", "%x", "%g %g", "%1:g", "%*g", "%5"}) {
    EXPECT_EQ(with_pattern("1", pattern), "!EConvertError") << pattern;
  }
  EXPECT_EQ(with_pattern("1", "%d", Type::comp), "!EConvertError");
  EXPECT_EQ(with_pattern("1", "%g %0:f"), "1 1.00");
}

TEST(FormatFloat, FillsSlots) {
  EXPECT_EQ(with_picture("1234567.891", "#,##0.00"), "1,234,567.89");
  EXPECT_EQ(with_picture("0.5", "#.##"), ".5");
  EXPECT_EQ(with_picture("12", "000-000"), "000-012");
  EXPECT_EQ(with_picture("1234.5", "00.0e+000"), "12.3e+002");
  EXPECT_EQ(with_picture("-0.004", "0.00"), "-0.00");
  EXPECT_EQ(with_picture("1e17", "0.00"), "1E17");
}

TEST(FormatFloat, ChoosesASectionBySign) {
  const char* picture = "0.0;(0.0);'none; 0'";
  EXPECT_EQ(with_picture("1.25", picture), "1.3");
  EXPECT_EQ(with_picture("-1.25", picture), "(1.3)");
  EXPECT_EQ(with_picture("0", picture), "none; 0");
  EXPECT_EQ(with_picture("-1.25", "0.0;;0"), "-1.25");
}

std::string fault(const std::string& name, Args args, int route = 0) {
  Case item = make_case(name, Type::f64, "1", std::move(args));
  item.route = route;
  return item.surface->check(item);
}

TEST(Arguments, AreRefusedWithAReason) {
  using testing::IsSubstring;
  EXPECT_PRED_FORMAT2(IsSubstring, "[width:int, decimals:int]", fault("write", {1, 2, 3}));
  EXPECT_PRED_FORMAT2(IsSubstring, "beyond 20000", fault("str", {-32767}));
  EXPECT_PRED_FORMAT2(IsSubstring, "ffGeneral", fault("floattostrf", {"ffFixed); Halt(", 1, 1}));
  EXPECT_PRED_FORMAT2(IsSubstring, "beyond 20000", fault("format", {"%99999999999g"}));
  EXPECT_PRED_FORMAT2(IsSubstring, "control character", fault("format", {"%g\n@end 1"}));
  EXPECT_PRED_FORMAT2(IsSubstring, "255 bytes", fault("formatfloat", {std::string(256, '0')}));
  EXPECT_PRED_FORMAT2(IsSubstring, "3 sections", fault("formatfloat", {"0;0;0;0"}));
  EXPECT_EQ(fault("formatfloat", {"0;0;0';'"}), "");
}

TEST(Arguments, BesideOthersMustNotReachThem) {
  const int beside = on_route("beside-int64s", make_case("format", Type::f64, "1")).route;
  for (const char* pattern : {"%0:g", "%g %g", "%*g"}) {
    EXPECT_EQ(fault("format", {pattern}), "") << pattern;
    EXPECT_NE(fault("format", {pattern}, beside), "") << pattern;
  }
  EXPECT_EQ(fault("format", {"x: %8.2f%%"}, beside), "");
}

}  // namespace
}  // namespace reprdiff::fpc
