#include <gmock/gmock.h>

#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "dialects/fpc/answers.hpp"

// The references on integers, against answers that FPC 3.2.2 gave.

namespace reprdiff::fpc {
namespace {

TEST(FpcIntegers, AreWrittenToTheirEnds) {
  EXPECT_EQ(answer("int.write", Type::i64, "-9223372036854775808"), "-9223372036854775808");
  EXPECT_EQ(answer("int.write", Type::u64, "18446744073709551615"), "18446744073709551615");
  EXPECT_EQ(answer("int.write", Type::i8, "-128", {6}), "  -128");
  EXPECT_EQ(answer("int.write", Type::i32, "5", {-3}), "5");
  EXPECT_EQ(answer("int.write", Type::i32, "5", {300}).size(), 300U);
  EXPECT_EQ(answer("int.str", Type::i32, "5", {300}).size(), 44U);
}

TEST(FpcIntegers, AreWidenedToALongIntOrAnInt64InSysUtils) {
  EXPECT_EQ(answer("int.inttohex", Type::i8, "-1", {10}), "00FFFFFFFF");
  EXPECT_EQ(answer("int.inttohex", Type::i64, "-2", {1}), "FFFFFFFFFFFFFFFE");
  EXPECT_EQ(answer("int.inttohex", Type::u8, "0", {-1}), "");
  EXPECT_EQ(answer("int.format", Type::u32, "4000000000", {"%d"}), "-294967296");
  EXPECT_EQ(answer("int.format", Type::i8, "-1", {"%u"}), "4294967295");
  EXPECT_EQ(answer("int.format", Type::i32, "-12", {"%-8.4d|"}), "-0012   |");
  EXPECT_EQ(answer("int.format", Type::i32, "255", {"%.20x"}), "00000000000000FF");
  EXPECT_EQ(answer("int.format", Type::i32, "1", {"%g"}), "!EConvertError");
  EXPECT_EQ(answer("int.radix", Type::i32, "13", {2, 3}), "101");
}

TEST(FpcIntegers, AreReadInFourBasesAndWrap) {
  for (const char* text : {"255", "$FF", "0xff", "XFF", "&377", "%11111111", " \t+0255"})
    EXPECT_EQ(answer("int.val", Type::i32, text), "000000FF") << text;
  EXPECT_EQ(answer("int.val", Type::i32, "4294967297"), "00000001");
  EXPECT_EQ(answer("int.val", Type::i64, "$FFFFFFFFFFFFFFFF"), "FFFFFFFFFFFFFFFF");
  EXPECT_EQ(answer("int.val", Type::i64, "-9223372036854775808"), "8000000000000000");
}

TEST(FpcIntegers, AreRefusedWhereTheTextGoesWrong) {
  EXPECT_EQ(answer("int.val", Type::i32, "12x"), "!code 3");
  EXPECT_EQ(answer("int.val", Type::i32, "12 "), "!code 3");
  EXPECT_EQ(answer("int.val", Type::i32, ""), "!code 1");
  EXPECT_EQ(answer("int.val", Type::i32, "-$"), "!code 3");
  EXPECT_EQ(answer("int.val", Type::u8, "-001"), "!code 4");
  EXPECT_EQ(answer("int.val", Type::i64, "9223372036854775808"), "!code 19");
  EXPECT_EQ(answer("int.strtoint", Type::i32, "&8"), "!EConvertError");
  EXPECT_EQ(answer("int.literal", Type::i64, "-9223372036854775809"), "!compile error");
  EXPECT_EQ(answer("int.literal", Type::i64, "18446744073709551615"), "FFFFFFFFFFFFFFFF");
}

TEST(FpcIntegers, SurviveWritingAndReading) {
  for (const Type type :
       {Type::i8, Type::i16, Type::i32, Type::i64, Type::u8, Type::u16, Type::u32, Type::u64}) {
    for (std::uint64_t round = 0; round < 300; ++round) {
      Random random(3, round);
      Case item = make_case("int.write", type, "0", {random.between(0, 30)});
      set_integer(item, draw_integer(random, 64));
      const std::string bits = format_bits(item.format(), item.bits);
      EXPECT_EQ(answer("int.val", type, reference_answer(item).text), bits);
      item.surface = &conversion("int.inttohex").surface;
      EXPECT_EQ(answer("read.int", type, "$" + reference_answer(item).text), bits);
    }
  }
}

TEST(FpcIntegers, ComeFromRealsHalfToEven) {
  EXPECT_EQ(answer("int.round", Type::f64, "2.5"), "0000000000000002");
  EXPECT_EQ(answer("int.round", Type::currency, "-3.5"), "FFFFFFFFFFFFFFFC");
  EXPECT_EQ(answer("int.trunc", Type::f32, "-1.9"), "FFFFFFFFFFFFFFFF");
  EXPECT_EQ(answer("int.trunc", Type::f64, "1e30"), "8000000000000000");
}

TEST(FpcRead, TakesAllUpToTheNextBlank) {
  EXPECT_EQ(answer("read.int", Type::i32, "  12 x"), "0000000C");
  EXPECT_EQ(answer("read.int", Type::i32, "12,5"), "!I/O error 106");
  EXPECT_EQ(answer("read.int", Type::i32, "3\t-1", {2}), "FFFFFFFF");
  EXPECT_EQ(answer("read.float", Type::f32, "1.5 2"), "3FC00000");
  EXPECT_EQ(answer("read.int", Type::i32, " "), "00000007");
  EXPECT_NE(fault_in(make_case("read.int", Type::i32, "1\n2")), "");
}

TEST(FpcRead, LeavesTheRestOfTheLineUnlessItIsReadLn) {
  const Case item = make_case("read.int", Type::i32, "12 ab");
  EXPECT_EQ(reference_answer(item).text, "unread=4");
  EXPECT_EQ(reference_answer(on_route("read", item)).text, "unread=8");
}

TEST(FpcTokens, EndUnlessTheKeywordStartsLikeMoreOfTheNumber) {
  EXPECT_EQ(answer("token", Type::i64, "12", {"div"}), "000000000000000C");
  EXPECT_EQ(answer("token", Type::i64, "$1E", {"+"}), "000000000000001E");
  EXPECT_EQ(answer("token", Type::i64, "$1", {"div"}), "!compile error");
  EXPECT_EQ(answer("token", Type::f64, "1.5", {"else"}), "!compile error");
  EXPECT_EQ(answer("token", Type::f64, "1e0", {"else"}), "3FF0000000000000");
}

TEST(FpcLiterals, CannotCarryCodeIntoAProbe) {
  for (const char* text : {"1;Halt", "1 ", "x", "$", "--1", "1}", "1\n"}) {
    EXPECT_NE(fault_in(make_case("int.literal", Type::i64, text)), "") << text;
    EXPECT_NE(fault_in(make_case("literal", Type::f64, text)), "") << text;
    EXPECT_NE(fault_in(make_case("token", Type::i64, text, {"+"})), "") << text;
  }
  EXPECT_NE(fault_in(make_case("token", Type::i64, "1", {";Halt"})), "");
}

}  // namespace
}  // namespace reprdiff::fpc
