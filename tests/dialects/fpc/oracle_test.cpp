#include <gmock/gmock.h>

#include "cases/case_line.hpp"
#include "dialects/fpc/answers.hpp"
#include "support/cli.hpp"
#include "util/text.hpp"

// The reference and the repros against the real FPC.

namespace reprdiff::fpc {
namespace {

TEST(FpcOracle, AgreesOnTheBuiltInTables) {
  REQUIRE_PROGRAM("fpc");
  const Ran ran = run_for_report({"check", "fpc", "--require-oracle"});
  EXPECT_EQ(ran.verdict, "pass") << ran;
  EXPECT_GT(ran.cases, 30'000U);
}

// Each batch of constants takes a compile, so those are left to the built-in tables.
TEST(FpcOracle, AgreesOnGeneratedCases) {
  REQUIRE_PROGRAM("fpc");
  const std::string at_run_time = R"(not (route contains "constant" or route = "literal" or )"
                                  R"(surface contains "literal" or surface = "fpc.token"))";
  const Ran ran = run_for_report({"sweep", "fpc", "--count", "500", "--seed", "11", "--oracle",
                                  "all", "--where", at_run_time});
  EXPECT_EQ(ran.verdict, "pass") << ran;
  EXPECT_GE(ran.cases, 50'000U);
}

TEST(FpcOracle, AgreesOnJumbledFormatStringsAndPictures) {
  REQUIRE_PROGRAM("fpc");
  Random random(5, 0);
  std::string table;
  for (int round = 0; round < 10'000; ++round) {
    const bool is_picture = random.one_in(2);
    std::string text;
    append_run(random, text, is_picture ? "0000###..,Ee++-;\"' x" : "%%%%..--:0123*gefnmdq ",
               random.between(0, 12));
    const char* value =
        random.pick({"0", "-0.004", "9.9996", "-1234567.891", "1e20", "inf", "nan"});
    const Case item = make_case(is_picture ? "formatfloat" : "format", Type::f64, value, {text});
    if (fault_in(item).empty()) table += format_case_line(item) + "\n";
  }
  const Scratch scratch;
  const Ran ran = run_for_report(
      {"check", "fpc", "--require-oracle", "--table", scratch.write("cases.jsonl", table)});
  EXPECT_EQ(ran.verdict, "pass") << ran;
  EXPECT_GT(ran.cases, 5'000U);
}

TEST(FpcOracle, IsStoodInForByItsRecordedAnswers) {
  const std::vector<Dialect> all = dialects();
  for (const Conversion& one : all.front().conversions) {
    const std::string name = one.surface.name.substr(4);
    if (name.starts_with("string.")) continue;
    const Ran ran = run_for_report({"check", one.surface.name, "--oracle", "none", "--table",
                                    source_path(one.surface.tables.back())});
    EXPECT_EQ(ran.verdict, "pass") << ran;
    EXPECT_GE(ran.cases, 30U) << name;
  }
}

TEST(FpcRepros, PrintWhatTheyShouldUnderTheOracle) {
  REQUIRE_PROGRAM("fpc");
  const Case beside =
      on_route("beside-singles", make_case("format", Type::f32, "0.1", {"it's %g\xC3\xA9"}));
  const Scratch scratch;
  for (const Case& item :
       {make_case("write", Type::f80, "0.1", {30, 25}),
        make_case("str", Type::currency, "-9.9999", {-1}),
        make_case("floattostr", Type::comp, "12"),
        make_case("floattostrf", Type::f64, "-inf", {"ffNumber", 15, 2}),
        beside,
        make_case("format", Type::f64, "inf", {"%d"}),
        make_case("formatfloat", Type::f64, "nan", {"0.0'x'"}),
        make_case("val", Type::f64, "1e400"),
        make_case("val", Type::f32, "1\t" + std::string(300, '0')),
        make_case("strtofloat", Type::currency, "1e30"),
        make_case("strtofloat", Type::f80, "x"),
        make_case("literal", Type::f64, "491e-8"),
        on_route("constant-width", make_case("write", Type::f64, "2.675", {0, 2})),
        on_route("constant", make_case("write", Type::f32, "-0.1")),
        on_route("several-items", make_case("int.write", Type::i64, "-9223372036854775808")),
        on_route("text-file", make_case("write", Type::f64, "1", {9})),
        on_route("array-of-const", make_case("int.write", Type::u32, "4294967295")),
        on_route("decimal-comma", make_case("floattostr", Type::f64, "1.5")),
        on_route("try", make_case("int.strtoint", Type::i32, "x")),
        on_route("built", make_case("string.copy", Type::ucs4string, "a\u00E9l", {1, 2})),
        on_route("parameter", make_case("string.index", Type::unicodestring, "l", {2})),
        on_route("crlf", make_case("read.float", Type::f64, "3 1.5", {2})),
        make_case("int.val", Type::u8, "12x"),
        make_case("int.round", Type::f64, "1e30"),
        make_case("token", Type::i64, "12", {".)"})}) {
    const std::vector<Repro> programs =
        conversion(item.surface->name.substr(4)).repros(item, reference_answer(item));
    ASSERT_FALSE(programs.empty());
    for (const auto& [program, expected_output] : programs) {
      const Captured compiled =
          run_to_end({{"fpc", scratch.write(program.name, program.content)}}, Seconds(60));
      ASSERT_TRUE(compiled.ending.succeeded()) << program.content << compiled.output;
      EXPECT_EQ(run_to_end({{scratch.path("repro")}, scratch.path()}, Seconds(60)).output,
                expected_output)
          << program.content;
    }
  }
}

}  // namespace
}  // namespace reprdiff::fpc
