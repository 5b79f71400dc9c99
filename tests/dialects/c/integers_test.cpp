#include <gtest/gtest.h>

#include <cstdint>

#include "answers.hpp"
#include "dialects/c/traits.hpp"

namespace reprdiff::c {
namespace {

Case integer_printing(const std::string& format, std::uint64_t value, Type type = Type::u32) {
  return on_surface("c.int.printf", {.type = type, .bits = {value}, .args = {format}});
}

Case strtol_case(const std::string& text, int base, Type type = Type::i64) {
  return on_surface("c.int.strtol", {.type = type, .text = text, .args = {base}});
}

Case scan_case(const std::string& text, const std::string& format, Type type) {
  return on_surface(is_real(type) ? "c.sscanf" : "c.int.sscanf",
                    {.type = type, .text = text, .args = {format}});
}

Case integer_constant(const std::string& text) {
  return on_surface("c.int.literal", {.type = Type::u64, .text = text});
}

TEST(CIntegerPrintf, FlagsPrecisionAndLengthMeet) {
  EXPECT_EQ(shown_answer(integer_printing("%#.4o", 1)), "0001");
  EXPECT_EQ(shown_answer(integer_printing("%#.0o", 0)), "0");
  EXPECT_EQ(shown_answer(integer_printing("%+.0d", 0, Type::i32)), "+");
  EXPECT_EQ(shown_answer(integer_printing("%#010X", 256)), "0X00000100");
  EXPECT_EQ(shown_answer(integer_printing("%05.3u", 1)), "  001");
  EXPECT_EQ(shown_answer(integer_printing("%hhd", 4224, Type::i32)), "-128");
  EXPECT_EQ(shown_answer(integer_printing("%d", 1ULL << 63, Type::i64)), "-9223372036854775808");
}

TEST(CIntegerPrintf, OnlyOneDefinedConversionIsAFormat) {
  for (const char* format : {"", "%", "%n", "%hhn", "%s", "%*d", "%d%n", "x%d", "%1$d", "%#d",
                             "%lld", "%hhhd", "%'d", "%.20001d", "%$hd"})
    EXPECT_NE(fault_in(integer_printing(format, 1)), "") << format;
  EXPECT_EQ(fault_in(integer_printing("%-+ #012.3hhx", 1)), "");
}

TEST(CIntegerPrintf, BinaryMayBeMissingButNotWrong) {
  Result actual;
  actual.set_error("snprintf failed");
  EXPECT_TRUE(is_tolerated(integer_printing("%b", 5), actual));
  EXPECT_FALSE(is_tolerated(integer_printing("%x", 5), actual));
  actual.start_text() = "100";
  EXPECT_FALSE(is_tolerated(integer_printing("%b", 5), actual));
}

TEST(CStrtol, GivesTheValueTheEndAndErrno) {
  EXPECT_EQ(shown_answer(strtol_case(std::string(41, '3') + "!", 10, Type::u64)),
            "FFFFFFFFFFFFFFFF end=41 ERANGE");
  EXPECT_EQ(shown_answer(strtol_case("-1", 10, Type::u64)), "FFFFFFFFFFFFFFFF");
  EXPECT_EQ(shown_answer(strtol_case("-9223372036854775808", 0)), "8000000000000000");
  EXPECT_EQ(shown_answer(strtol_case("0xg", 16)), "0000000000000000 end=1");
  EXPECT_EQ(shown_answer(strtol_case("  -9", 8)), "0000000000000000 end=0");
  EXPECT_NE(fault_in(strtol_case("1", 37)), "");
}

TEST(CStrtol, TheBinaryPrefixIsUpToTheStandardInUse) {
  const Case item = strtol_case("0b11", 0);
  EXPECT_EQ(shown_answer(item), "0000000000000003");
  const Version c17 = with_trait(Trait::no_binary_prefix);
  EXPECT_EQ(shown_answer(item, c17), "0000000000000000 end=1");
  EXPECT_TRUE(is_tolerated(item, reference_result(item, c17)));
}

TEST(CSscanf, GivesEachValueAndThePosition) {
  EXPECT_EQ(shown_answer(scan_case("1.2:1848", "%u.%u:%u", Type::u16)), "0001 then=0002 then=0738");
  EXPECT_EQ(shown_answer(scan_case("-123", "%3d", Type::i8)), "F4 end=3");
  EXPECT_EQ(shown_answer(scan_case("1;", "%d:%d", Type::i8)), "01 end=-1");
  EXPECT_EQ(shown_answer(scan_case(" ", "%d", Type::i8)), "!EOF");
  EXPECT_EQ(shown_answer(scan_case("1.5e10", "%3f", Type::f32)), "3FC00000 end=3");
}

TEST(CSscanf, AnIncompleteNumberFailsExceptInOlderGlibc) {
  const Version lenient = with_trait(Trait::scans_leniently);
  EXPECT_EQ(shown_answer(scan_case("100e", "%f", Type::f32)), "!matching failure");
  EXPECT_EQ(shown_answer(scan_case("100e", "%f", Type::f32), lenient), "42C80000");
  EXPECT_EQ(shown_answer(scan_case("0xZ", "%x", Type::u8)), "!matching failure");
  EXPECT_EQ(shown_answer(scan_case("0xZ", "%x", Type::u8), lenient), "00 end=2");
}

TEST(CSscanf, OnlyAnOverflowMayGiveAnyValue) {
  Result actual;
  actual.set_bits(Type::i8, {0x7F});
  EXPECT_TRUE(is_tolerated(scan_case("128", "%d", Type::i8), actual));
  EXPECT_FALSE(is_tolerated(scan_case("-128", "%d", Type::i8), actual));
}

TEST(CSscanf, EachFloatHasTheFreedomsOfStrtod) {
  Result actual;
  actual.set_bits(Type::f32, {0x3F800000}, "then=7FC00000");
  EXPECT_TRUE(is_tolerated(scan_case("1 -nan(5)", "%f%f", Type::f32), actual));
  EXPECT_FALSE(is_tolerated(scan_case("1 inf", "%f%f", Type::f32), actual));
}

TEST(CSscanf, AFormatCanStoreOnlyToTheProbesTargets) {
  for (const char* format : {"", "%", "%d%", "%s", "%d%n", "%[0-9]", "%d%d%d%d", "%*d", "%lld",
                             "%f", "%1$d", "%0d", "%d\n", "% d"})
    EXPECT_NE(fault_in(scan_case("1", format, Type::i32)), "") << format;
}

TEST(CIntegerConstant, HasTheFirstTypeThatHoldsIt) {
  const auto type_of = [](const char* text) {
    return reference_result(integer_constant(text)).type;
  };
  EXPECT_EQ(type_of("2147483647"), Type::i32);
  EXPECT_EQ(type_of("2147483648"), Type::i64);
  EXPECT_EQ(type_of("0x80000000"), Type::u32);
  EXPECT_EQ(type_of("1uLL"), Type::u64);
  EXPECT_EQ(shown_answer(integer_constant("1lL")), "!compile error");
}

TEST(CIntegerConstant, UserTextCannotBecomeCode) {
  for (const char* text : {"", "-1", " 1", "1+1", "1}", "1\n", "x", "1'", "1''0", "1.0", "1e5",
                           "1i", "9223372036854775808"})
    EXPECT_NE(fault_in(integer_constant(text)), "") << text;
}

TEST(CCasts, RoundToNearestAndTruncate) {
  EXPECT_EQ(
      shown_answer(on_surface("c.int.todouble", {.type = Type::i64, .bits = {(1ULL << 62) - 1}})),
      "43D0000000000000");
  const Case cast = on_surface("c.int.fromfloat", {.bits = bits_of(-128.9), .args = {"i8"}});
  EXPECT_EQ(shown_answer(cast), "-128");
  EXPECT_NE(fault_in(on_surface("c.int.fromfloat", {.bits = bits_of(-1.0), .args = {"u64"}})), "");
}

}  // namespace
}  // namespace reprdiff::c
