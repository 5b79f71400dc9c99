#include "process/command.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "util/error.hpp"

namespace reprdiff {
namespace {

TEST(Command, SplitsAsAShellWouldAndExpandsNothing) {
  EXPECT_THAT(parse_command(R"( a\ b "c \"d\" \n" 'e\'f '' $HOME *.c -o{exe} )"),
              testing::ElementsAre("a b", "c \"d\" \\n", "e\\f", "", "$HOME", "*.c", "-o{exe}"));
  for (const char* text : {"", "a 'b", "a | b", "a > b", "a && b"})
    EXPECT_THROW(parse_command(text), Error) << text;
}

TEST(Command, AnyWordsSurviveFormattingAndParsing) {
  EXPECT_TRUE(rc::check([](const std::string& program, Command words) {
    words.push_back(program);
    RC_ASSERT(parse_command(format_command(words)) == words);
  }));
}

}  // namespace
}  // namespace reprdiff
