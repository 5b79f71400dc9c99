#include <gmock/gmock.h>

#include "cases/case_line.hpp"
#include "cases/generator.hpp"
#include "dialects/registry.hpp"
#include "judge/diagnose.hpp"
#include "judge/strings/units.hpp"
#include "support/cli.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

// The references and the repros against the real oracles.

namespace reprdiff {
namespace {

Selection string_surfaces() {
  return select_surfaces(std::vector<std::string>{"python.str", "fpc.string"});
}

Case string_case(std::string_view line) {
  return parse_case_line(line, string_surfaces()).value_or(Row()).item;
}

Result reference_answer(const Case& item) {
  Result result;
  item.surface->reference(item, {}, result);
  return result;
}

TEST(StringReferences, AgreeWithTheirRecordedAnswers) {
  for (const auto& [selector, table] : {std::pair("python.str", "tables/python/strings.jsonl"),
                                        std::pair("fpc.string", "tables/fpc/strings.jsonl")}) {
    const Ran ran =
        run_for_report({"check", selector, "--oracle", "none", "--table", source_path(table)});
    EXPECT_EQ(ran.verdict, "pass") << ran;
    EXPECT_GT(ran.cases, 400U);
  }
}

TEST(StringReferences, KeepTheQuirksOfFreePascal) {
  const auto answer = [](const std::string& fields) {
    return reference_answer(string_case(R"({"surface":"fpc.string.)" + fields + "}")).text;
  };
  EXPECT_EQ(answer(R"(length","type":"ucs4string","text":"é日😀l")"), "5");
  EXPECT_EQ(answer(R"(index","type":"unicodestring","text":"é日😀l","args":[3])"), "D83D");
  EXPECT_EQ(answer(R"(copy","type":"ansistring","text":"é日😀l","args":[2,2])"), "\xA9\xE6");
  EXPECT_EQ(answer(R"(copy","type":"ansistring","text":"hello","args":[-1,2])"), "he");
  EXPECT_EQ(answer(R"(copy","type":"ucs4string","text":"hello","args":[-1,2])"), "0068");
  EXPECT_EQ(answer(R"(decode","type":"utf8string","bytes":"E6976C")"), "0197 006C");
  EXPECT_EQ(answer(R"(decode","type":"utf8string","bytes":"EFBFBF")"), "003F");
  EXPECT_EQ(answer(R"(encode","type":"unicodestring","bytes":"EDA0BD6C")"), "l");
}

TEST(StringCases, ThatAProbeCannotCarryAreRefused) {
  for (const std::string& line :
       {std::string(R"({"surface":"python.str.len","text":"a\nb"})"),
        std::string(R"({"surface":"python.str.len","bytes":"C3"})"),
        std::string(R"({"surface":"python.str.index","text":"a","args":["0"]})"),
        std::string(R"({"surface":"python.str.ljust","text":"a","args":[1001]})"),
        std::string(R"({"surface":"python.str.loop","text":"hello","args":[2000000000]})"),
        std::string(R"({"surface":"fpc.string.ord","type":"ansistring","text":""})"),
        std::string(R"({"surface":"fpc.string.encode","type":"ucs4string","bytes":"C3"})"),
        R"({"surface":"python.str.len","text":")" + std::string(5000, 'a') + "\"}"}) {
    EXPECT_THROW(string_case(line), Error) << line;
  }
}

TEST(StringGenerators, GiveOnlyValidCases) {
  for (const auto& [surface, types] : string_surfaces().chosen) {
    Case item;
    const CaseSequence sequence(*surface, types.back(), mixed_generator, 3);
    for (std::uint64_t number = 0; number < 500; ++number) {
      sequence.draw(number, 0, item);
      ASSERT_EQ(fault_in(item), "") << format_case_line(item);
    }
  }
}

TEST(StringUnits, JoinAgainToTheSameText) {
  const CaseSequence sequence(*find_surface("python.str.len"), Type::str, mixed_generator, 4);
  Case item;
  for (std::uint64_t number = 0; number < 2000; ++number) {
    sequence.draw(number, 0, item);
    EXPECT_EQ(count_units(item.text, Unit::code_point), count_code_points(item.text));
    for (const Unit unit : all_units) {
      std::string joined;
      append_units(joined, units_of(item.text, unit), unit);
      ASSERT_EQ(joined, item.text);
    }
  }
}

TEST(StringKinds, ALengthThatFitsNoUnitIsNotWrongUnit) {
  const Case item = string_case(R"({"surface":"python.str.len","text":"é😀"})");
  const auto kind_of = [&](std::string_view text) {
    Result actual;
    actual.start_text() = text;
    return diagnose(conversion_of(*item.surface).rules, {item, reference_answer(item), actual})
        .kind;
  };
  EXPECT_EQ(kind_of("6"), Kind::wrong_unit);
  EXPECT_EQ(kind_of("3"), Kind::wrong_unit);
  EXPECT_EQ(kind_of("4"), Kind::other);
}

TEST(StringRepros, PrintWhatTheyShouldUnderFreePascal) {
  REQUIRE_PROGRAM("fpc");
  const Scratch scratch;
  for (const std::string fields :
       {R"(index","type":"unicodestring","text":"é","args":[0],"route":"literal")",
        R"(copy","type":"ucs4string","text":"é日😀l","args":[1,9],"route":"built")",
        R"(poscopy","type":"utf8string","text":"é'日l","args":["日"],"route":"parameter")",
        R"(ord","type":"ansistring","text":"€","route":"element")",
        R"(loop","type":"unicodestring","text":"😀l","args":[3])",
        R"(decode","type":"ansistring","bytes":"E6976C")",
        R"(ucs4char","text":"","args":[8364])"}) {
    const Case item = string_case(R"({"surface":"fpc.string.)" + fields + "}");
    for (const auto& [program, output] :
         conversion_of(*item.surface).repros(item, reference_answer(item))) {
      const Captured compiled =
          run_to_end({{"fpc", scratch.write(program.name, program.content)}}, Seconds(60));
      ASSERT_TRUE(compiled.ending.succeeded()) << program.content << compiled.output;
      EXPECT_EQ(run_to_end({{scratch.path("repro")}}, Seconds(60)).output, output)
          << program.content;
    }
  }
}

}  // namespace
}  // namespace reprdiff
