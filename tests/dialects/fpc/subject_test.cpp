#include <gmock/gmock.h>

#include <filesystem>
#include <format>
#include <set>

#include "dialects/fpc/subjects.hpp"
#include "util/text.hpp"

// FPC itself, made faulty, as the subject.

namespace reprdiff::fpc {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class PascalSubject : public FaultyFpc {
 protected:
  Ran check(Command arguments, const std::string& values = "0.1\n1\n-2.675\n1e10\n") const {
    arguments.insert(arguments.begin(), "check");
    arguments.insert(arguments.end(), {"--table", scratch.write("values.txt", values), "--where",
                                       without_constants});
    return run_for_report(arguments);
  }
};

TEST_F(PascalSubject, ThatBoxesASingleInFourBytesIsShownTheArithmetic) {
  const Ran ran = check({"fpc.format", "--type", "f32", "--no-shrink", "--compile",
                         renaming("Format", "NarrowBoxes")},
                        "0.1\n");
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_EQ(ran.finding("fpc.format/f32/wrong-value").cause,
            "a Single's 32 bits read as half of a Double");
  EXPECT_THAT(
      ran.output,
      testing::AnyOf(HasSubstr("3DCCCCCD below 00000000 is the Double 1036831949 * 2^-1074"),
                     HasSubstr("3F800000 below 00000000 is the Double 1065353216 * 2^-1074")));
}

TEST_F(PascalSubject, ThatFailsOnlyBesideRealsIsToldWhichRoutes) {
  const Ran ran = check({"fpc.format", "--type", "f32", "--no-shrink", "--compile",
                         renaming("Format", "NarrowBoxesAmongOthers")});
  const SeenFinding finding = ran.finding("fpc.format/f32/wrong-value");
  EXPECT_THAT(finding.routes, ElementsAre("beside-singles", "beside-doubles")) << ran;
  EXPECT_THAT(finding.cause, HasSubstr("half of a Double"));
}

TEST_F(PascalSubject, WithAnotherWrongValueIsNotGivenThatCause) {
  const Ran ran = check(
      {"fpc.format", "--type", "f32", "--no-shrink", "--compile", edited_by("s/\\[x\\]/[x * 3]/")});
  EXPECT_EQ(ran.finding("fpc.format/f32/wrong-value").cause, "") << ran;
}

TEST_F(PascalSubject, ThatPrintsZeroIsGivenThatCauseOnlyIfNothingIsRight) {
  const std::string table = R"({"surface":"fpc.format","bits":"3F800000","args":["%f"]})"
                            "\n"
                            R"({"surface":"fpc.format","bits":"3E800000","args":["%f"]})";
  const auto cause_with = [&](const std::string& filter) {
    return check({"fpc.format", "--type", "f32", "--filter", filter}, table)
        .finding("fpc.format/f32/false-zero")
        .cause;
  };
  EXPECT_THAT(cause_with("sed -u s/.*/0.00/"), HasSubstr("half of a Double"));
  EXPECT_THAT(cause_with("sed -u -e s/^3F.*/1.00/ -e s/^3E.*/0.00/"),
              testing::Not(HasSubstr("half of a Double")));
}

TEST_F(PascalSubject, WhoseValStoresADoubleInASingleIsToldSo) {
  const Ran ran = check(
      {"fpc.val", "--type", "f32", "--compile", edited_by("s/y: Single; below/y: Double; below/")});
  EXPECT_THAT(ran.finding("fpc.val/f32/wrong-value").cause, HasSubstr("stores a Double's bits"))
      << ran;
}

TEST_F(PascalSubject, ThatWidensASingleIsToldSo) {
  const Ran ran = check({"fpc.floattostr", "--type", "f32", "--compile",
                         renaming("FloatToStr", "FloatToStrOfDouble")});
  EXPECT_EQ(ran.finding("fpc.floattostr/f32/digit-count").cause,
            "prints a Single as it would a Double")
      << ran;
}

TEST_F(PascalSubject, WhoseCompIsAnInt64IsToldSo) {
  const std::string table = R"({"surface":"fpc.write","type":"comp","bits":"0000000000003039"})";
  const Ran ran = check({"fpc.write", "--type", "comp", "--compile",
                         edited_by("s/WriteLn\\(x\\)/WriteLn(Round(x))/")},
                        table);
  ASSERT_EQ(ran.findings.size(), 1U) << ran;
  EXPECT_EQ(ran.findings.front().cause, "prints a Comp as an integer");
}

TEST_F(PascalSubject, WithoutARoutineLosesOnlyItsSurface) {
  const Ran ran = check({"fpc.floattostrf", "fpc.formatfloat", "--type", "f64", "--compile",
                         renaming("FormatFloat", "Missing")});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("fpc.formatfloat/f64/unsupported")) << ran;
}

TEST_F(PascalSubject, WhoseExtendedIsADoubleIsToldOnce) {
  const Ran ran = check({"fpc.write", "fpc.floattostr", "fpc.val", "--type", "f64", "--type", "f80",
                         "--compile", renaming("Extended", "Double")});
  EXPECT_THAT(ran.finding_ids(), testing::Each(testing::EndsWith("/f80/not-delivered"))) << ran;
  const std::string told = "Extended is really a Double";
  ASSERT_THAT(ran.output, HasSubstr(told));
  EXPECT_EQ(ran.output.find(told), ran.output.rfind(told)) << ran;
}

TEST_F(PascalSubject, ThatCannotReadAnInt64IsNotBlamedForItsPrinting) {
  const Ran ran = check({"fpc.write", "--type", "f64", "--compile",
                         edited_by("s/wide\\[0\\] := NextInt64/& shr 1/")});
  EXPECT_THAT(ran.finding_ids(), ElementsAre("fpc.write/f64/not-delivered")) << ran;
}

TEST_F(PascalSubject, ThatRoundsCorrectlyIsToldThatFpcDoesNot) {
  const std::string table = R"({"surface":"fpc.write","bits":"3FF01479D4D83409","args":[0,2]})";
  const Ran ran = check({"fpc.write", "--type", "f64", "--filter", "sed -u s/.*/1.00/"}, table);
  EXPECT_EQ(ran.finding("fpc.write/f64/misrounded").expected, R"({"text":"1.01"})") << ran;
  EXPECT_THAT(ran.output, HasSubstr("FPC is the inexact side"));
}

TEST_F(PascalSubject, ThatIsTheOracleIsRefused) {
  const Captured proper = run_to_end({{"fpc", "-PB"}}, Seconds(30));
  std::filesystem::create_symlink(find_program("fpc").value_or(""), scratch.path("mypascal"));
  for (const std::string& compiler :
       {std::string("fpc"), std::string(trim(proper.output)), scratch.path("mypascal")}) {
    const Ran ran = check({"fpc.write", "--compile", compiler + " {src} -o{exe}"});
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.errors, HasSubstr("oracle itself")) << compiler;
  }
}

TEST_F(PascalSubject, ThatIsTheOracleWithOtherOptionsPasses) {
  const Ran ran = check({"fpc.write", "fpc.int.val", "--compile", "fpc -O2 -o{exe} {src}"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_THAT(ran.findings, IsEmpty());
}

// Both sides compile the same source to the same name. If they shared a folder, whichever built
// last would answer for both, and the check would pass.
TEST_F(PascalSubject, KeepsItsBuildApartFromTheOracles) {
  const std::string log = scratch.path("folders");
  const std::string oracle = scratch.write_script(
      "oracle", std::format("#!/bin/sh\nfor last; do :; done\ncase $last in *.pas) dirname "
                            "\"$last\" >> '{}';; esac\nexec fpc \"$@\"\n",
                            log));
  const Ran ran = check(
      {"fpc.floattostr", "--type", "f32", "--fpc", oracle, "--compile",
       scratch.write_script(
           "subject",
           std::format("#!/bin/sh\necho \"$3\" >> '{}'\nexec \"$4\" \"$1\" \"$2\" \"$3\"\n", log)) +
           " {src} {exe} {dir} " +
           parse_command(renaming("FloatToStr", "FloatToStrOfDouble")).front()},
      "0.1\n");
  const SeenFinding finding = ran.finding("fpc.floattostr/f32/digit-count");
  EXPECT_EQ(finding.expected, R"({"text":"0.1000000015"})") << ran;
  EXPECT_EQ(finding.actual, R"({"text":"0.100000001490116"})");

  const std::string logged = read_file(log);
  const std::vector<std::string_view> folders = split(trim(logged), '\n');
  ASSERT_GE(folders.size(), 2U);
  EXPECT_EQ(std::set(folders.begin(), folders.end()).size(), folders.size());
}

// A compiler that writes nothing must not be judged by a program that the oracle left behind.
TEST_F(PascalSubject, ThatBuildsNothingDoesNotPass) {
  const Ran ran = check({"fpc.write", "--compile", "true {src} {exe}"});
  EXPECT_EQ(ran.status, 2) << ran;
}

}  // namespace
}  // namespace reprdiff::fpc
