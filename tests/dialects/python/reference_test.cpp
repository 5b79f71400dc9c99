#include <gmock/gmock.h>

#include "cases/case_line.hpp"
#include "dialects/python/integers/reading.hpp"
#include "dialects/python/reading.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"

namespace reprdiff::python {
namespace {

Case case_with(const std::string& fields) {
  static const Selection selection = select_surfaces(Command{"python"});
  return parse_case_line(R"({"surface":"python.)" + fields + "}", selection).value_or(Row()).item;
}

/// The text or the error, or else the bits.
std::string answer_to(const std::string& fields, Version version = {}) {
  const Case item = case_with(fields);
  Result result;
  item.surface->reference(item, version, result);
  return result.form == Result::Form::bits ? format_bits(formats::f64, result.bits) : result.text;
}

TEST(PythonReference, GivesWhatPeopleReportedAsRight) {
  EXPECT_EQ(answer_to(R"(float","text":"0e292")"), "0000000000000000");
  EXPECT_EQ(answer_to(R"(literal","text":"1e18446744073709551623")"), "7FF0000000000000");
  EXPECT_EQ(answer_to(R"(str.literal","text":"\\\\g<𝔘>")"), "\\g<𝔘>");
  EXPECT_EQ(answer_to(R"(int.format","text":"256","args":["#010x"])"), "0x00000100");
  EXPECT_EQ(answer_to(R"(int.format","text":"3","args":["017_d"])"), "0_000_000_000_003");
  EXPECT_EQ(answer_to(R"(int.parse","text":"0x_10","args":[0])"), "16");
  EXPECT_EQ(answer_to(R"(int.parse","text":"0b1","args":[12])"), "133");
  EXPECT_EQ(answer_to(R"(int.fromfloat","bits":"41D5243203C00000")"), "1418774543");
  EXPECT_EQ(answer_to(R"(int.tofloat","text":"4611686018427387903")"), "43D0000000000000");
  EXPECT_EQ(answer_to(R"(str.repr","bytes":"F3B488BF")"), R"('\U000f423f')");
  EXPECT_EQ(answer_to(R"(bytes.decode","bytes":"E0A0","args":["utf-8","surrogateescape"])"),
            "\xED\xB3\xA0\xED\xB2\xA0");
  EXPECT_EQ(answer_to(R"(str.encode","bytes":"EDA080","args":["utf-8","surrogatepass"])"),
            "\xED\xA0\x80");
  EXPECT_EQ(answer_to(R"(token","text":"1e0","args":["else"])"), "3FF0000000000000");
}

TEST(PythonReference, FollowsTheOraclesSpecLanguage) {
  const std::string negative_zero = R"(format","bits":"BF50624DD2F1A9FC","args":["z.1f"])";
  EXPECT_EQ(answer_to(negative_zero, {3, 10}), "ValueError");
  EXPECT_EQ(answer_to(negative_zero, {3, 11}), "0.0");
  const std::string grouped = R"(format","bits":"3FC0000000000000","args":[".7_f"])";
  EXPECT_EQ(answer_to(grouped, {3, 13}), "ValueError");
  EXPECT_EQ(answer_to(grouped, {3, 14}), "0.125_000_0");
}

TEST(PythonReference, FollowsTheOraclesUnicode) {
  const std::string kawi_three = R"(","text":"\ud807\udf53")";  // from Unicode 15.0
  EXPECT_EQ(answer_to("float" + kawi_three, {3, 11}), "ValueError");
  EXPECT_EQ(answer_to("float" + kawi_three, {3, 12}), "4008000000000000");
  EXPECT_EQ(answer_to("int.parse" + kawi_three, {3, 11}), "ValueError");
  EXPECT_EQ(answer_to("int.parse" + kawi_three, {3, 12}), "3");
  EXPECT_EQ(answer_to("str.repr" + kawi_three, {3, 11}), R"('\U00011f53')");
  EXPECT_EQ(answer_to("str.repr" + kawi_three, {3, 12}), "'\U00011F53'");
}

TEST(PythonReference, AgreesWithItsRecordedAnswers) {
  const Ran ran = run_for_report({"check", "python", "--oracle", "none", "--table",
                                  source_path("tests/dialects/python/recorded.jsonl")});
  EXPECT_EQ(ran.verdict, "pass") << ran;
  EXPECT_GT(ran.cases, 500U);
}

TEST(PythonLiteral, NothingButANumberTokenReachesSourceCode) {
  for (const char* text : {"1.0", "-.5e+3", "1__0.", "1e"})
    EXPECT_TRUE(is_literal_token(text)) << text;
  for (const char* text :
       {"", "12", "e5", "1.0+2.0", "1..real", "1.0);print(1", "1.0\n", "1.0j", "--1.0"})
    EXPECT_FALSE(is_literal_token(text)) << text;
  for (const char* text : {"0", "-0x_fF", "1__0", "0b2", "1L"})
    EXPECT_TRUE(is_integer_token(text)) << text;
  for (const char* text : {"", "-", "1e5", "1j", "0x1for x", "0x1or", "1+1", "1 "})
    EXPECT_FALSE(is_integer_token(text)) << text;
}

TEST(PythonCases, ThatWouldLeaveTheirLiteralAreRefused) {
  for (const char* fields :
       {R"(str.literal","text":"a\"+b+\"")", R"(str.literal","text":"a\\")",
        R"(str.literal","text":"a\nb")", R"(str.literal","text":"{a}","args":["f"])",
        R"(bytes.literal","text":"a'b","args":["single"])", R"(token","text":"a","args":["if"])",
        R"(token","text":"1","args":["; b"])",
        R"(format","bits":"3FF0000000000000","args":["}{a"],"route":"f-string")",
        R"(str.encode","text":"a","args":["rot13"])",
        R"(int.round","text":"1","args":[-2000000000])"}) {
    EXPECT_THROW(case_with(fields), Error) << fields;
  }
}

}  // namespace
}  // namespace reprdiff::python
