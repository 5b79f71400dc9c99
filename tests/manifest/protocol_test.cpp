#include "manifest/protocol.hpp"

#include <gtest/gtest.h>

#include <format>

#include "cases/integer_value.hpp"
#include "manifest/literals.hpp"
#include "manifest/parts.hpp"

namespace reprdiff::manifest {
namespace {

std::string field_of(Wire wire, const std::string& type, const std::string& encoding,
                     const Case& item) {
  const TransportSpec transport{.wire = wire, .types = {{type, {.encoding = encoding}}}};
  std::string out;
  const Field field = make_field(transport, {"x", 0, value_type(type, item.type)}, "", {});
  return field.append(item, out) ? out : "refused";
}

TEST(Protocol, PartsGiveEveryValueBack) {
  for (const Type type : {Type::f16, Type::f32, Type::f64, Type::f80, Type::f128, Type::mbf64,
                          Type::i8, Type::i64, Type::u64, Type::currency}) {
    for (const Case& item : bit_samples(type)) {
      std::string line = "~";
      for (const std::int64_t part : parts_of(item.format(), item.bits))
        line += std::format("{} ", part);
      Result sent;
      sent.set_bits(type, item.bits);
      Result back;
      decode_line(line, value_type("", type), item, back);
      EXPECT_TRUE(same_answer(sent, back)) << name_of(type) << line;
    }
  }
}

TEST(Protocol, PartsThatTheTypeCannotHoldAreNotRoundedIntoARightAnswer) {
  Result result;
  decode_line("~0 16777217 0", value_type("f32", Type::f32), {.type = Type::f32}, result);
  EXPECT_EQ(result.form, Result::Form::text);
  decode_line("~0 256 0", value_type("u8", Type::u8), {.type = Type::u8}, result);
  EXPECT_EQ(result.form, Result::Form::text);
}

TEST(Protocol, FieldsAreAsDocumented) {
  const Case minus_one{.type = Type::f32, .bits = bits_of(-1.0F)};
  EXPECT_EQ(field_of(Wire::lines, "f32", "", minus_one), "BF800000");
  EXPECT_EQ(field_of(Wire::lines, "f32", "integers", minus_one), "-1082130432");
  EXPECT_EQ(field_of(Wire::lines, "f32", "parts", minus_one), "1 8388608 -23");
  EXPECT_EQ(field_of(Wire::binary, "f32", "", minus_one), std::string("\0\0\x80\xBF", 4));
  EXPECT_EQ(field_of(Wire::lines, "i8", "decimal", {.bits = {0x80}}), "-128");
  EXPECT_EQ(field_of(Wire::lines, "bigint", "parts", {.text = "-134217730"}), "1 2 1 2");
  EXPECT_EQ(field_of(Wire::lines, "str", "utf16", {.text = "a\U0001F600"}), "3 97 55357 56832");
  EXPECT_EQ(field_of(Wire::lines, "text", "bars", {.text = " a"}), "| a|");
  EXPECT_EQ(field_of(Wire::lines, "text", "line", {.text = "a\nb"}), "refused");
  EXPECT_THROW(field_of(Wire::lines, "f32", "bars", minus_one), Error);
}

TEST(Literals, NoTextLeavesItsQuotes) {
  const std::string text = "\"'\\\n?\u00E9";
  EXPECT_EQ(text_literal(text, "octal"), R"("\"'\\\012\077\303\251")");
  EXPECT_EQ(text_literal(text, "decimal"), R"("\"'\\\010?\195\169")");
  EXPECT_EQ(text_literal(text, "utf16"), R"("\"'\\\u000A?\u00E9")");
  EXPECT_EQ(text_literal(text, "utf8"), "\"\\\"'\\\\\\x0a?\u00E9\"");
  EXPECT_EQ(text_literal("a'\n\n", "pascal"), "'a'''#10''#10''");
  EXPECT_EQ(text_literal("\xFF", "utf16"), std::nullopt);
}

TEST(Literals, OnlyANumberIsPasted) {
  for (const char* text : {"1.5e-3", "0x1p+4", ".5", "1__0"})
    EXPECT_TRUE(looks_like_a_number(text));
  for (const char* text : {"", "f", "1-1", "0x1e+1", "1..f", "1;", "1 "})
    EXPECT_FALSE(looks_like_a_number(text)) << text;
}

}  // namespace
}  // namespace reprdiff::manifest
