#include <gmock/gmock.h>

#include <format>
#include <string>
#include <utility>
#include <vector>

#include "cases/integer_value.hpp"
#include "cases/table.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"
#include "util/error.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;
using Readings = std::vector<std::pair<std::string, std::string>>;

std::string show_listed(const Case& item) {
  if (item.surface->input != Medium::bits) return item.text;
  if (is_integer(item.type)) return integer_of(item).get_str();
  if (item.type == Type::f64) return std::format("{}", as_double(item.bits));
  return format_bits(item.format(), item.bits);
}

/// The inputs that one surface gets, between bars, or the error without the folder's name.
std::string listed_for(const Selection& selection, const std::string& content,
                       const std::string& name = "t.txt") {
  const Scratch scratch;
  std::vector<std::string> inputs;
  try {
    read_table(scratch.write(name, content), selection, [&](const Row& row) {
      const std::vector<Args>& usual = row.item.surface->table_args;
      if (row.item.route == 0 && (usual.empty() || row.item.args == usual.front()))
        inputs.push_back(show_listed(row.item));
    });
  } catch (const Error& error) {
    return fill_in(error.what(), {{scratch.path(), ""}});
  }
  return join(inputs, "|");
}

Selection one_target(const std::string& surface, const std::string& type = "f64") {
  return select_surfaces({&surface, 1}, {&type, 1});
}

std::string doubles_in(const std::string& content, const std::string& name = "t.txt") {
  return listed_for(one_target("python.repr"), content, name);
}

TEST(ValueList, ReadsLiteralsOfCommonLanguages) {
  for (const auto& [line, values] : Readings{
           {"1.5f, 2.5d0, 1.5!, 1_000.5, 1'000.5, 2.5D-1", "1.5|2.5|1.5|1000.5|1000.5|0.25"},
           {"1.5#, 2.5# 3.5#", "1.5|2.5|3.5"},
           {"1.5L 2d 3ULL 4n 1.5_f64 2.5_dp 0x1.8p1f", "1.5|2|3|4|1.5|2.5|3"},
           {"0.1f 0.1! 0.1d -0.0f 1e39f", "0.10000000149011612|0.10000000149011612|0.1|-0|inf"},
           {"1.#INF -1.#INF00 1.#QNAN -1.#IND00e+000", "inf|-inf|nan|-nan"},
           {"1D10 100f 0b101 0o17 &HFF", "1e+10|100|5|15|255"},
           {"2^53+2, 2 ^ 4 - 1, 1 / 4", "9007199254740994|15|0.25"},
           {"0x3FF8_0000_0000_0000ULL, bits 4000000000000000", "1.5|2"},
           {"9007199254740992 1e22 1234e100 0000000000000000",
            "9007199254740992|1e+22|1.234e+103|0"},
           {"0.1#tenth\n0.2# fifth\n0.5//half\n1 /* one */ 2 # 3", "0.1|0.2|0.5|1|2"}}) {
    EXPECT_EQ(doubles_in(line), values) << line;
  }
}

TEST(ValueList, ReadsSeveralValuesOnALine) {
  for (const char* line : {"1, 2.5, -3", "1,2.5,-3", "1 2.5 -3", "1;2.5;-3;;", "1\t2.5\t-3",
                           "{1, 2.5, -3},", "[1, 2.5, -3]", "(1, 2.5, -3)", "{\n1\n, 2.5\n, -3\n};",
                           R"("1","2.5","-3")", "['1', '2.5', '-3']", "1/1 5/2 -3"}) {
    EXPECT_EQ(doubles_in(line), "1|2.5|-3") << line;
  }
}

TEST(ValueList, RefusesWhatHasTwoReadingsAndGivesBoth) {
  for (const auto& [line, message] : Readings{
           {",5", "t.txt:1: ',5' may be the number 0.5, or the value 5"},
           {"2\n1,5", "t.txt:2: '1,5' may be the number 1.5, or the values 1 and 5"},
           {"1,5;2,5", "the number 1.5, or"},
           {"(1,5)", "the number 1.5, or"},
           {"-1,5e-3", "the number -1.5e-3, or"},
           {"1,000", "the number 1000 or 1.000, or the values 1 and 000"},
           {"1,234.5", "the number 1234.5, or"},
           {"1.234,5", "the number 1234.5, or"},
           {"1 000", "the number 1000"},
           {"1\u00A0234,5", "the number 1234.5"},
           {"3.141 592 65", "the number 3.14159265"},
           {"1 1/2", "1 and 1/2 together"},
           {"1.0_8", "1.0 with a Fortran kind, or 1.08"},
           {"1000000f,", "the number 1000000.0f or the bits 0x1000000f"},
           {"40E0000000000000", "the number 40.0E0000000000000 or the bits 0x40E0000000000000"},
           {"0000000000000001", "or the bits 0x0000000000000001"},
           {"412E8480", "or the bits"},
           {"1e999999", "or the bits"},
           {"4000000000000000\n3FF0000000000000", "t.txt:2: the list has bare bit patterns"}}) {
    EXPECT_THAT(doubles_in(line), HasSubstr(message)) << line;
  }
  EXPECT_THAT(listed_for(one_target("mbasic.print", "i16"), "1D10"),
              HasSubstr("the number 1.0D10 or the bits 0x1D10"));
}

TEST(ValueList, NeverReadsOnlyAPartOfAWord) {
  for (const char* line : {"16#FF#", "2#101", "1//3", "1.#J", "1.#SNAN", "nan(7)", "(1.5)", "50%",
                           "1__0", "1.5x", "1.5 f", "- 5", "1/2/2024", "M_PI\n1", "1:30"}) {
    EXPECT_THAT(doubles_in(line), testing::ContainsRegex("t.txt:1: '.*' is not a value")) << line;
  }
}

TEST(ValueList, ReadsAColumnAsSpreadsheetsSaveIt) {
  for (const char* content :
       {"value\n0.07\n1234.5\n", "\xEF\xBB\xBF\"Value\"\r\n\"0.07\"\r\n\"\"\r\n\"1,234.5\"\r\n",
        "Wert;\r\n0,07;\r\n;\r\n1.234,5;\r\n", "sep=;\nMeine Werte\nWert\n\"0,07\"\n1 234,5\n",
        ",x\n,0.07\n,1234.5\n", "\"0,07\"\n1.2345E+03\n\x1A", "0.07,1234.5",
        "My report\n\"\"\nvalue\n0.07\n1234.5\n", "```csv\n0.07\n1234.5\n```\n",
        "id,Value,note\n1,0.07,\"a, b\"\n2,,none\n3,\"1,234.5\",it's big\n",
        "Nr;Input\n1;0,07\n2;1234,5\n"}) {
    EXPECT_EQ(doubles_in(content, "t.CSV"), "0.07|1234.5") << content;
  }
  EXPECT_EQ(doubles_in("Value\n0.5\n"), "0.5");
  EXPECT_EQ(doubles_in("bits\n4000000000000000\n40E0000000000000\n"), "2|32768");
  EXPECT_THAT(doubles_in("x,y\n1,0.5\n", "t.csv"), HasSubstr("t.csv:1: the header names several"));
  EXPECT_THAT(doubles_in("id,value\n1,0,5\n", "t.csv"), HasSubstr("t.csv:2: the row has 3 cells"));
  EXPECT_THAT(doubles_in("x\n#DIV/0!\n", "t.csv"), HasSubstr("t.csv:2: #DIV/0! is a spreadsheet"));
  EXPECT_THAT(doubles_in("x\n1,500\n", "t.csv"), HasSubstr("may be 1500 or 1.500"));
  EXPECT_THAT(doubles_in("x\n1.500\n0,5\n", "t.csv"), HasSubstr("may be 1.500 or 1500"));
  EXPECT_THAT(doubles_in("x\ny\n1\n", "t.csv"), HasSubstr("t.csv:2: 'y' is not a value"));
}

TEST(ValueList, GivesAParserOnlySpellingsThatItKnows) {
  const std::string line = "1_000.5 1.5f 2.5d1 1.#INF 0b101";
  EXPECT_EQ(listed_for(one_target("python.float"), line), "1_000.5|1.5|2.5e1|inf|5");
  EXPECT_EQ(listed_for(one_target("c.strtod"), line), "1000.5|1.5|2.5e1|inf|5");
  EXPECT_EQ(listed_for(one_target("mbasic.literal", "mbf64"), "0.1# 1D-1"), "0.1#|1D-1");
  EXPECT_EQ(listed_for(one_target("python.float"), R"("1,5" "1.5f")"), "1,5|1.5f");
  EXPECT_THAT(doubles_in(R"("1_0")"), HasSubstr("no selected surface and type can take"));
}

TEST(ValueList, GivesIntegerTypesExactWholeNumbersOnly) {
  const auto integers_in = [](Type type, const std::string& line) {
    const Surface surface{.name = "own.int", .types = {type}, .input = medium_of(type)};
    return listed_for({{{&surface, {type}}}, {&surface}}, line);
  };
  EXPECT_EQ(integers_in(Type::u64, "2^64-1 0xFF 1e19 0x123 9007199254740993"),
            "18446744073709551615|255|10000000000000000000|291|9007199254740993");
  EXPECT_EQ(integers_in(Type::i8, "0xFF -0x80 127 007"), "-1|-128|127|7");
  EXPECT_EQ(integers_in(Type::bigint, "-2^70 1e25 0xFFFFFFFFFFFFFFFFFF -0 12n"),
            "-1180591620717411303424|10000000000000000000000000|4722366482869645213695|0|12");
  for (const char* line : {"0.5", "2^31", "inf", "1e999999999"})
    EXPECT_THAT(integers_in(Type::i32, line), HasSubstr("no selected surface")) << line;
  EXPECT_THAT(integers_in(Type::i32, "0777"), HasSubstr("may be 777 or, in octal, 511"));
}

TEST(ValueList, ReadsBackAnyPrintedListOfDoubles) {
  Random random(15, 0);
  for (const char* separator : {", ", " ", "\t", ";", ",", "\r\n"}) {
    std::vector<std::string> typed;
    std::vector<std::string> values;
    for (int count = 0; count < 50; ++count) {
      const double value = as_double({random.next() >> 2});
      typed.push_back(std::format("{:.16e}", value));
      values.push_back(std::format("{}", value));
    }
    EXPECT_EQ(doubles_in(join(typed, separator)), join(values, "|"));
  }
}

}  // namespace
}  // namespace reprdiff
