#include <format>

#include <gmock/gmock.h>

#include "support/cli.hpp"

// FPC, made to miscount, as the subject.

namespace reprdiff {
namespace {

class PascalStrings : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("fpc"); }

  /// Each source is edited with sed first, and can use the unit `characters`.
  Ran check(const std::string& edit, Command arguments) const {
    const std::string script = scratch.write_script(
        "compile", std::format("#!/bin/sh\nsed -i -E '{}' \"$1\" && exec fpc -Facharacters '-Fu{}' "
                               "\"-FU$3\" \"-o$2\" \"$1\"\n",
                               edit, source_path("tests/strings")));
    arguments.insert(arguments.begin(),
                     {"check", "--compile", format_command({script, "{src}", "{exe}", "{dir}"})});
    return run_for_report(arguments);
  }

  Scratch scratch;
};

TEST_F(PascalStrings, ALengthInCharactersIsWrongAndNothingElseIsBlamed) {
  const Ran ran = check(R"(s/WriteLn\(Length\(([xc])\)\);$/WriteLn(CharacterLength(\1));/;)"
                        R"(s/UCS4String\b/Missing/)",
                        {"fpc.string.length", "fpc.string.copy", "--type", "unicodestring",
                         "--repro", scratch.path("repros")});
  EXPECT_THAT(ran.finding_ids(), testing::ElementsAre("fpc.string.length/unicodestring/wrong-unit"))
      << ran;
  const SeenFinding finding = ran.finding("fpc.string.length/unicodestring/wrong-unit");
  EXPECT_EQ(finding.cause, "counts code points");
  EXPECT_THAT(finding.routes, testing::ElementsAre("variable", "literal", "parameter", "built"));
  EXPECT_THAT(ran.output, testing::HasSubstr("wrote 1 repro"));
}

TEST_F(PascalStrings, PosInCharactersBesideCopyInBytesIsNamed) {
  const Ran ran = check(R"(s/WriteLn\(Copy\(x, Pos/WriteLn(Copy(x, CharacterPos/)",
                        {"fpc.string.poscopy", "--type", "utf8string"});
  EXPECT_EQ(ran.finding("fpc.string.poscopy/utf8string/wrong-unit").cause,
            "find and indexing use different units")
      << ran;
}

TEST_F(PascalStrings, AUnicodeStringOfBytesIsStillExamined) {
  const Ran ran =
      check(R"(/codepage/d; s/: UnicodeString/: AnsiString/; s/of UnicodeString/of AnsiString/;)"
            R"(s/UTF8(En|De)code//g; s/WideChar/Chr/; s/UCS4String\b/Missing/)",
            {"fpc.string.length", "--type", "unicodestring"});
  EXPECT_EQ(ran.finding("fpc.string.length/unicodestring/wrong-unit").cause, "counts bytes") << ran;
  EXPECT_THAT(ran.json, testing::HasSubstr("\"lines\""));
}

TEST_F(PascalStrings, ACopyThatShortensBeforeTheStartIsAFaultOfBounds) {
  const std::string table = R"({"text":"hello","args":[-1,3]})";
  const Ran ran = check(
      R"(s/Copy\(x, index, count\)/Copy(x, index, count - Ord(index < 1))/)",
      {"fpc.string.copy", "--type", "ansistring", "--table", scratch.write("cases.jsonl", table)});
  EXPECT_THAT(ran.finding_ids(), testing::ElementsAre("fpc.string.copy/ansistring/bounds")) << ran;
}

}  // namespace
}  // namespace reprdiff
