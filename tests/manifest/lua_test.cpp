#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "support/cli.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Each test has its own copy of examples/lua, in the folder "lua".
class LuaDialect : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("lua5.4");
    REQUIRE_PROGRAM("lua5.1");
    std::filesystem::copy(source_path("examples/lua"), scratch_.path("lua"));
    scratch_.write("t.txt", "1\n0.1\n-0.0\n5e-324\n1e308\ninf\n");
  }

  void edit(const std::string& file, std::string_view from, std::string_view to) const {
    const std::string text = read_file(scratch_.path("lua/" + file));
    ASSERT_THAT(text, HasSubstr(from));
    scratch_.write("lua/" + file, fill_in(text, {{from, to}}));
  }

  Ran run(Command words) const {
    words.insert(words.end(), {"--dialect", "lua"});
    return run_for_report(words, scratch_.path());
  }

  std::string error_after(const std::string& file, std::string_view from,
                          std::string_view to) const {
    const std::string text = read_file(scratch_.path("lua/" + file));
    edit(file, from, to);
    const Ran ran = run_reprdiff({"list", "lua", "--dialect", "lua"}, "", scratch_.path());
    scratch_.write("lua/" + file, text);
    EXPECT_EQ(ran.status, 2) << ran;
    return ran.errors;
  }

  /// A subject whose compiler checks the syntax, and adds a line to the file "compiles".
  Command compiled_subject() const {
    return {"--compile",
            scratch_.write_script("compile", "#!/bin/sh\necho >> " + scratch_.path("compiles") +
                                                 "\n! grep -q MISSING \"$1\"\n") +
                " {src}",
            "--run", "lua5.4 {src}"};
  }

  const Scratch& scratch() const { return scratch_; }

 private:
  Scratch scratch_;
};

TEST_F(LuaDialect, FindsThatLua51PrintsNoPoint) {
  const Ran ran =
      run({"check", "lua", "--run", "lua5.1 {src}", "--table", "t.txt", "--repro", "r"});
  EXPECT_EQ(ran.status, 1) << ran;
  const SeenFinding finding = ran.finding("lua.tostring/f64/point-style");
  EXPECT_THAT(finding.expected, HasSubstr("1.0")) << ran;
  EXPECT_THAT(finding.routes, ElementsAre("call", "concat"));
  EXPECT_THAT(ran.output, HasSubstr("ran each, and failed it"));
}

TEST_F(LuaDialect, ASubjectThatDiffersInNothingPasses) {
  Command words = {"check", "lua", "--table", "t.txt"};
  words.append_range(compiled_subject());
  const Ran ran = run(words);
  EXPECT_EQ(ran.status, 0) << ran;
  // The proofs, the routines without constants, and those with them.
  EXPECT_EQ(read_file(scratch().path("compiles")).size(), 3U);
}

TEST_F(LuaDialect, ARouteThatDoesNotCompileCostsOnlyItself) {
  edit("manifest.json", R"("x .. \"\"")", R"("x .. \"\" --[[MISSING]]")");
  Command words = {"check", "lua", "--table", "t.txt"};
  words.append_range(compiled_subject());
  const Ran ran = run(words);
  EXPECT_THAT(ran.finding_ids(), ElementsAre("lua.tostring/f64/unsupported")) << ran;
  EXPECT_THAT(ran.finding("lua.tostring/f64/unsupported").routes, ElementsAre("concat"));
}

TEST_F(LuaDialect, AnArgumentStaysText) {
  scratch().write("t.jsonl",
                  R"({"surface":"lua.format","bits":"3FF0000000000000","route":"constant",)"
                  R"("args":["\" .. error() .. \"{{x}}\n%g"]})");
  const Ran ran = run_reprdiff({"eval", "t.jsonl", "--via", "oracle", "--dialect", "lua"}, "",
                               scratch().path());
  EXPECT_EQ(trim(ran.output), R"({"text":"\" .. error() .. \"{{x}}\n1"})") << ran;
}

TEST_F(LuaDialect, MistakesNameFileLineAndCause) {
  const char* manifest = "manifest.json";
  EXPECT_THAT(error_after(manifest, "\"extensions\"", "\"extension\""),
              HasSubstr("lua/manifest.json:4: unknown key \"extension\"; did you mean"));
  EXPECT_THAT(error_after(manifest, "\"wire\": \"lines\"", "\"wire\": \"words\""),
              HasSubstr("\"wire\" must be one of lines, source"));
  EXPECT_THAT(error_after(manifest, "\"returns\": \"f64\"", "\"returns\": \"double\""),
              HasSubstr("unknown type \"double\""));
  EXPECT_THAT(error_after(manifest, "\"encoding\": \"hex\"", "\"encoding\": \"parts\""),
              HasSubstr("cannot send text as \"parts\""));
  EXPECT_THAT(error_after(manifest, "\"leg\": \"output\"", "\"leg\": \"input\""),
              HasSubstr("has no output proof for f64"));
  EXPECT_THAT(error_after(manifest, "[\"%e\"]", "[3]"),
              HasSubstr("the arguments are [pattern:text]"));
  EXPECT_THAT(error_after(manifest, "\"constants\": [\"pattern\"]", "\"constants\": [\"patern\"]"),
              HasSubstr("\"constants\" must be one of x, pattern"));
  EXPECT_THAT(error_after(manifest, "\"probe.lua\"", "\"../probe.lua\""), HasSubstr("outside"));
  EXPECT_THAT(error_after(manifest, "\"texts.txt\"", "\"text.txt\""), HasSubstr("no file"));
  EXPECT_THAT(error_after(manifest, "\"name\": \"lua\"", "\"name\": \"js\""),
              HasSubstr("already a dialect"));
  EXPECT_THAT(error_after("probe.lua", "{{read}}", "{{raed}}"),
              testing::ContainsRegex("lua/probe.lua:[0-9]+: the variable \"raed\" is not defined"));
}

TEST_F(LuaDialect, FilesAsWindowsSavesThemAreRead) {
  for (const char* file : {"lua/manifest.json", "lua/probe.lua", "lua/compose.lua"})
    scratch().write(file,
                    "\xEF\xBB\xBF" + fill_in(read_file(scratch().path(file)), {{"\n", "\r\n"}}));
  const Ran ran = run({"check", "lua.format", "--run", "lua5.1 {src}", "--table", "t.txt"});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(LuaDialect, TheConfigNamesItAndABaselineGatesIt) {
  scratch().write("reprdiff.json", R"json({"version": 1, "dialects": "lua",
    "baseline": "known.json",
    "surfaces": {"lua.half": {"expr": "half(x)", "prelude": "function half(x) return x / 2 end"}},
    "subjects": {"old": {"run": "lua5.1 {src}", "selectors": "lua", "tables": "t.txt"}}})json");
  const auto in_subfolder = [&](const Command& words) {
    return run_for_report(words, scratch().path("lua"));
  };
  const Ran first = in_subfolder({"check"});
  EXPECT_THAT(first.finding_ids(), Contains(testing::StartsWith("lua.half/"))) << first;
  in_subfolder({"check", "--update-baseline"});
  const Ran gated = in_subfolder({"check"});
  EXPECT_EQ(gated.status, 0) << gated;
}

TEST_F(LuaDialect, ShardsOfAnExpressionMergeOnlyWithTheirLike) {
  const auto sweep = [&](const char* shard, const char* expression, const char* report) {
    run_reprdiff({"sweep", "lua", "--dialect", "lua", "--expr", expression, "--returns", "f64",
                  "--run", "lua5.1 {src}", "--count", "200", "--shard", shard, "--json", report},
                 "", scratch().path());
  };
  sweep("1/2", "x / 3", "1.json");
  sweep("2/2", "x / 3", "2.json");
  sweep("2/2", "x / 5", "other.json");
  const Ran merged = run({"merge", "1.json", "2.json"});
  EXPECT_EQ(merged.status, 0) << merged;
  EXPECT_EQ(merged.cases, 200U);
  const Ran mixed = run({"merge", "1.json", "other.json"});
  EXPECT_EQ(mixed.status, 2);
  EXPECT_THAT(mixed.errors, HasSubstr("another expression"));
}

}  // namespace
}  // namespace reprdiff
