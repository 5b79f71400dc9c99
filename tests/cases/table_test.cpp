#include "support/tables.hpp"

#include <gmock/gmock.h>

#include "dialects/registry.hpp"
#include "support/cli.hpp"
#include "util/error.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The inputs on the first route, or the error without the folder's name.
std::vector<std::string> inputs_of(const std::string& content,
                                   const std::string& surface = "python.repr") {
  const Scratch scratch;
  std::vector<std::string> inputs;
  try {
    for (const auto& [item, expect] :
         read_table(scratch.write("t", content), select_surfaces({&surface, 1}))) {
      if (item.route == 0)
        inputs.push_back(item.surface->input == Medium::bits ? format_bits(item.format(), item.bits)
                                                             : item.text);
    }
  } catch (const Error& error) {
    return {fill_in(error.what(), {{scratch.path(), ""}})};
  }
  return inputs;
}

TEST(Table, TakesValuesAsPeopleTypeThem) {
  EXPECT_THAT(
      inputs_of(
          "0.1\n-0.0 # zero\n1/3\n0x1p-24\n2**-24\nINF\n0x3FF0000000000001\n3e45000000000000\n.5, "
          "// half\n−2\n"),
      ElementsAre("3FB999999999999A", "8000000000000000", "3FD5555555555555", "3E70000000000000",
                  "3E70000000000000", "7FF0000000000000", "3FF0000000000001", "3E45000000000000",
                  "3FE0000000000000", "C000000000000000"));
}

TEST(Table, ReadsAFileAsPeopleSaveIt) {
  const std::vector<std::string> clean = inputs_of("1.5\n{\"bits\":\"4000000000000000\"}\n");
  ASSERT_EQ(clean.size(), 2);
  EXPECT_EQ(
      inputs_of(
          "\xEF\xBB\xBF 1.5 "
          "\r\n\r\n{\"surface\":\"Python.Repr\",\"type\":\"F64\",\"bits\":\"4000000000000000\"}"),
      clean);
  EXPECT_EQ(inputs_of("\"1.5\"\r2\r"), clean);
}

TEST(Table, GivesAParserTheTextAsTyped) {
  EXPECT_THAT(inputs_of("1.50E+01\n1/4\n\"1__0 # x\"\n", "python.float"),
              ElementsAre("1.50E+01", "0.25", "1__0 # x"));
  EXPECT_THAT(inputs_of("5\ninf\n", "python.literal"), ElementsAre("5.0", "1e999"));
}

TEST(Table, NamesFileLineAndCause) {
  for (const auto& [content, message] : std::vector<std::pair<std::string, std::string>>{
           {"1\n\n1,5", "t:3: '1,5' may be the number 1.5"},
           {"1/0", "t:1: division by zero"},
           {"0x123", "0x123, which is not a whole bit pattern"},
           {"0x3DCCCCCD", "t:1: no selected surface and type can take 0x3DCCCCCD"},
           {"3FF0000000000000\n4000000000000000", "t:2: the list has bare bit patterns"},
           {"2^99999999", "t:1: an exponent is past the limit"},
           {"generate tie 3", "did you mean 'ties'"},
           {"1\n{\"bits\":", "t:2: bad JSON"},
           {R"({"bit":"0"})", "did you mean 'bits'"},
           {R"({"bits":"00"})", "must be 16 hex digits"},
           {R"({"text":"1"})", "takes its input as \"bits\""},
           {R"({"bits":"0000000000000000","bits":"0000000000000001"})", "given twice"},
           {R"({"surface":"python.percent","bits":"0000000000000000","args":["%.999999f"]})",
            "past the limit"},
           {R"x({"surface":"python.literal","text":"print(1)"})x", "must be one number"},
           {std::string("\xFF\xFE"
                        "1\0",
                        4),
            "UTF-16"},
           {"1\n" + std::string(max_line_length + 1, '1'), "t:2: the line is longer"}}) {
    EXPECT_THAT(inputs_of(content), ElementsAre(HasSubstr(message)));
  }
}

}  // namespace
}  // namespace reprdiff
