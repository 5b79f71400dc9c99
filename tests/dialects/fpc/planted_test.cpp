#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "dialects/fpc/subjects.hpp"

// Faults of the kinds that people report of Pascal compilers. The built-in tables must find each.

namespace reprdiff::fpc {
namespace {

struct Planted {
  std::string name;
  std::string surface;
  std::string type;
  std::string edit;
  std::string route;  ///< the only one that fails, if not empty
  std::string cause;
};

std::ostream& operator<<(std::ostream& out, const Planted& fault) { return out << fault.name; }

class PlantedInFpc : public FaultyFpc, public testing::WithParamInterface<Planted> {};

TEST_P(PlantedInFpc, IsFound) {
  const Planted& fault = GetParam();
  Command command = {"check", fault.surface, "--type",    fault.type,           "--oracle",
                     "none",  "--no-shrink", "--compile", edited_by(fault.edit)};
  if (!fault.route.contains("constant"))
    command.append_range(Command{"--where", without_constants});
  const Ran ran = run_for_report(command);
  ASSERT_EQ(ran.status, 1) << ran;
  std::set<std::string> routes;
  for (const SeenFinding& finding : ran.findings) {
    EXPECT_THAT(finding.kind, testing::Not(testing::AnyOf("unsupported", "not-delivered"))) << ran;
    routes.insert(finding.routes.begin(), finding.routes.end());
  }
  if (!fault.route.empty()) {
    EXPECT_THAT(routes, testing::ElementsAre(fault.route)) << ran;
  }
  EXPECT_THAT(ran.json, testing::HasSubstr(fault.cause)) << ran;
}

// clang-format off
const std::vector<Planted> planted_faults = {
    {"ConstantDecimalsStopAtFour", "fpc.str", "f32",
     R"(s/Str\(x:([0-9]+):[5-9], s/Str(x:\1:4, s/)", "constant-width"},
    {"FoldedConstantLosesItsType", "fpc.floattostr", "f32",
     R"(s/FloatToStr\(Single\(/FloatToStr(Extended(/)", "constant"},
    {"TextFileIgnoresTheWidth", "fpc.int.write", "u16",
     R"(s/WriteLn\(f, x:width\)/WriteLn(f, x)/)", "text-file"},
    {"VariantHoldsALongInt", "fpc.int.write", "u32", R"(s/v := x;/v := LongInt(x);/)", "variant"},
    {"LowestValueIsOnlyAMinus", "fpc.int.inttostr", "i16",
     R"(s/IntToStr\(x\)/NegatingIntToStr(SmallInt(x))/)"},
    {"UnsignedIsPrintedAsSigned", "fpc.int.format", "i64",
     R"(s/Format\(pattern,/Format(StringReplace(pattern, 'u', 'd', [rfIgnoreCase]),/)", "", "Format takes %u for %d"},
    {"JunkAfterABinaryNumberIsIgnored", "fpc.int.val", "i32",
     R"(/y: LongInt; below/,/^end/s/Val\(x, y/ValUpToJunk(x, y/)"},
    {"ZeroWithALargeExponentOverflows", "fpc.val", "f64",
     R"(/y: Double; below/,/^end/s/Val\(x, y/ValOfScaledZero(x, y/)"},
    {"ExponentOfALiteralWrapsAt32Bits", "fpc.literal", "f32",
     R"(s/(y := [0-9.]+e)42949673[0-9]{2};/\17;/)", "assignment"},
    {"ReadTakesARealForAnInteger", "fpc.read.float", "f32",
     R"(s/ Read\(y\);/ Read(status); y := status;/)", "read"},
    {"ReadLnSkipsTheNextLineToo", "fpc.read.int", "i16",
     R"(s/ReadLn\(f, y\);/& if y <> 7 then ReadLn(f);/)", "text-file"},
    {"NegativeTypedConstantIsPositive", "fpc.int.literal", "i16", R"(s/(const c: SmallInt = )-/\1/)",
     "typed-constant"},
    {"SeparatorOfTheSettingsIsIgnored", "fpc.strtofloat", "f64",
     R"(s/StrToFloat\(x, settings\)/StrToFloat(x)/)", "comma-settings", "ignores the decimal separator"},
    {"StrFollowsTheSeparator", "fpc.str", "currency",
     R"(s/WriteLn\('=', s\)/WriteLn('=', StringReplace(s, '.', DecimalSeparator, []))/)", "decimal-comma",
     "follows DecimalSeparator"},
    {"AssignmentToCompTruncates", "fpc.strtofloat", "comp",
     R"(s/y := StrToFloat\(x\)/y := Trunc(StrToFloat(x))/)", "", "assigning a real to a Comp truncates it"},
    {"HexNumberSwallowsTheSignAfterE", "fpc.token", "i64", R"(s/(\$[0-9]*E)\+0/\10/)"},
};
// clang-format on

INSTANTIATE_TEST_SUITE_P(Reported, PlantedInFpc, testing::ValuesIn(planted_faults),
                         testing::PrintToStringParamName());

class FpcExpression : public FaultyFpc {};

TEST_F(FpcExpression, OnIntegersFindsAFaultInTheSubjectOnly) {
  const auto check = [&](const std::string& compile) {
    return run_for_report(
        {"check", "fpc", "--expr", "IntToHex(x, 4)", "--type", "i32", "--compile", compile});
  };
  const Ran right = check("fpc -O1 -o{exe} {src}");
  EXPECT_EQ(right.status, 0) << right;
  const Ran wrong = check(edited_by("s/IntToHex\\(x/IntToHex(Int64(x)/"));
  EXPECT_THAT(wrong.output, testing::HasSubstr("FFFFFFFFFFFFFFFF")) << wrong;
  EXPECT_EQ(wrong.status, 1);
}

TEST_F(FpcExpression, TakesUnitsAndRoutinesFromThePrelude) {
  const Ran ran = run_for_report(
      {"check", "fpc", "--expr", "Half(x)", "--returns", "f64", "--prelude",
       "uses math, SysUtils; function Half(x: Double): Double; begin Half := LdExp(x, -1) end;",
       "--table", scratch.write("values.txt", "3\n"), "--compile", edited_by("s/x, -1/x, -2/")});
  ASSERT_EQ(ran.findings.size(), 1U) << ran;
  EXPECT_THAT(ran.findings.front().expected, testing::HasSubstr("3FF8000000000000"));
}

TEST_F(FpcExpression, ThatRaisesAnExceptionAnswersWithItsName) {
  const Ran ran =
      run_for_report({"check", "fpc", "--expr", "Format('%d', [x])", "--table",
                      scratch.write("values.txt", "3\n"), "--compile", edited_by("s/'%d'/'%g'/")});
  ASSERT_EQ(ran.findings.size(), 1U) << ran;
  EXPECT_EQ(ran.findings.front().expected, R"({"error":"EConvertError"})");
}

}  // namespace
}  // namespace reprdiff::fpc
