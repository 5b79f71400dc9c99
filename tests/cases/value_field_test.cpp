#include "cases/value_field.hpp"

#include <gtest/gtest.h>

#include "cases/case_line.hpp"
#include "cases/integer_value.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

TEST(Types, IntegersWrapAndKnowTheirRange) {
  EXPECT_TRUE(can_hold(Type::u64, power(2, 64) - 1));
  EXPECT_FALSE(can_hold(Type::u64, -1));
  EXPECT_TRUE(can_hold(Type::i8, -128));
  EXPECT_FALSE(can_hold(Type::i8, 128));
  EXPECT_EQ(integer_of(formats::i8, wrapped_bits(formats::i8, 200)), -56);
  EXPECT_EQ(exact_value(formats::u8, Bits{0xFF}), 255);
  EXPECT_EQ(nearest(formats::u8, Rational(-3)), Bits{});
  EXPECT_EQ(nearest(formats::u8, Rational(300)), Bits{0xFF});
}

TEST(Types, CanBeDeclaredByParameters) {
  const Format e5m2{"", Encoding::ieee, 8, 3, -16, 13};
  const Type type = declare_type({"e5m2", TypeKind::real, &e5m2});
  EXPECT_EQ(parse_type("E5M2"), type);
  EXPECT_EQ(exact_value(format_of(type), largest(format_of(type))), 57344);
  EXPECT_EQ(declare_type({"e5m2", TypeKind::real, &e5m2}), type);
  EXPECT_THROW(declare_type({"f64", TypeKind::real, &e5m2}), Error);
}

TEST(ValueField, CarriesABigintInHexAndAResultOfAnotherType) {
  const Surface surface{.types = {Type::bigint},
                        .input = Medium::integer,
                        .output = Medium::bits,
                        .returns = Type::f32};
  Case item{.surface = &surface, .type = Type::bigint};
  parse_input_field("-10000000000000000", item);
  EXPECT_EQ(item.text, "-18446744073709551616");
  std::string field;
  append_input_field(field, item);
  EXPECT_EQ(field, "-10000000000000000");
  EXPECT_THROW(parse_input_field("1 2", item), Error);

  Result result;
  ASSERT_TRUE(parse_result_field("DF800000 inexact", item, result));
  EXPECT_EQ(format_result_line(result, item.type),
            R"({"bits":"DF800000","type":"f32","detail":"inexact"})");
  ASSERT_TRUE(parse_result_field("i32:FFFFFFFF", item, result));
  EXPECT_EQ(integer_of(result), -1);

  item.text = "007";
  EXPECT_NE(fault_in(item), "");
}

TEST(ValueField, AnArgumentKeepsALoneSurrogate) {
  const Args args = {std::string("\xED\xA0\x80")};
  EXPECT_EQ(format_args(args), R"([{"bytes":"EDA080"}])");
  EXPECT_EQ(parse_args(format_args(args)), args);
}

}  // namespace
}  // namespace reprdiff
