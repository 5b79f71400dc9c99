#include "dialects/mbasic/programs.hpp"

#include <gtest/gtest.h>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

std::string prepared(const std::string& program, Command run = {"basic", "{src}"}) {
  return prepare_program({.run = std::move(run)}, {"demo.bas", program}).content;
}

TEST(MbasicPrograms, ASavedFileReadsLikeACleanOne) {
  const std::string clean = prepared("10 PRINT 1\n20 PRINT 2\n");
  EXPECT_TRUE(clean.contains("\r\n10 PRINT 1\r\n20 PRINT 2\r\n"));
  EXPECT_EQ(prepared("\xEF\xBB\xBF"
                     "10 PRINT 1\r\n\r\n  20 PRINT 2\x1A\x1Ajunk"),
            clean);
}

TEST(MbasicPrograms, OnlyAnEndStatementLeadsToTheClosingLine) {
  const std::string text = prepared("10 IF ENDS THEN end\n20 ?\"END\":DATA END:SYSTEM' END\n");
  EXPECT_TRUE(text.contains("10 IF ENDS THEN GOTO 32766\r\n")) << text;
  EXPECT_TRUE(text.contains("20 ?\"END\":DATA END:GOTO 32766' END\r\n")) << text;
}

TEST(MbasicPrograms, TheClosingLineComesAfterHighLineNumbers) {
  EXPECT_TRUE(prepared("32766 END\n").contains("32766 GOTO 65529\r\n65529 PRINT"));
}

TEST(MbasicPrograms, LineZeroIsSharedWithTheOpeningMarker) {
  EXPECT_TRUE(prepared("0 X=1\n").starts_with("0 PRINT \"\":PRINT \"@begin\": X=1\r\n"));
}

TEST(MbasicPrograms, WithoutSrcTheProgramIsTyped) {
  EXPECT_TRUE(prepared("10 PRINT 1\n", {"basic"}).ends_with("\"@end\":SYSTEM\n"));
}

TEST(MbasicPrograms, AnUnnumberedLineIsNamed) {
  try {
    prepared("10 PRINT 1\nPRINT 2\n");
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(std::string_view(error.what()).contains("demo.bas:2: ")) << error.what();
  }
}

TEST(MbasicPrograms, OutputLosesBannersAndPromptsButNotErrors) {
  EXPECT_EQ(program_output("BASIC\r\n\r\n@begin\r\n 1 \r\n\r\n@end\r\nGoodbye\r\n"), " 1 \n");
  EXPECT_EQ(program_output("\n@begin\nno line end\n@end\n"), "no line end");
  EXPECT_EQ(program_output("\n@begin\n\n@end\n"), "");
  EXPECT_EQ(program_output("\n@begin\nOverflow in 10\nOk\n"), "Overflow in 10\n");
  EXPECT_EQ(program_output("\n@begin\n1\nBreak\nOk\nRUN\n\n@begin\n1\nBreak\nOk\n"), "1\nBreak\n");
}

}  // namespace
}  // namespace reprdiff::mbasic
