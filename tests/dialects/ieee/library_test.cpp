#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <tuple>
#include <utility>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string converters = REPRDIFF_CONVERTERS;
const std::string bits_of_1e23 = "44B52D02C7E14AF6";

Ran run_on_function(const std::string& subcommand, const std::string& surface,
                    const std::string& type, const std::string& symbol, const Command& more = {}) {
  Command words = {subcommand, surface, "--type", type, "--library", converters + ":" + symbol};
  words.append_range(more);
  return run_for_report(words);
}

Ran check_doubles(const std::string& symbol, const Command& more = {}) {
  return run_on_function("check", "ieee.shortest", "f64", symbol, more);
}

/// The first 200,000 floats, of which the subject's fault waits for one.
Ran sweep_floats(const std::string& symbol, const char* trigger) {
  ::setenv("TRIGGER", trigger, 1);
  Ran ran = run_on_function("sweep", "ieee.shortest", "f32", symbol,
                            {"--generator", "exhaustive", "--count", "200000"});
  ::unsetenv("TRIGGER");
  return ran;
}

TEST(Library, TakesEveryType) {
  for (const char* surface : {"ieee.shortest", "ieee.fixed", "ieee.scientific"}) {
    const Ran ran =
        run_on_function("check", surface, "f16,bf16,f32,f64,f80,f128", "{surface}_{type}");
    // libstdc++ misses the closest digits of a few bf16 values: 962560 gives 9.62e+05.
    for (const SeenFinding& finding : ran.findings) {
      EXPECT_EQ(finding.id, "ieee.shortest/bf16/not-closest");
      EXPECT_LE(finding.count, 8);
    }
    EXPECT_GT(ran.cases, 20'000) << ran;
  }
  // Before 2.41, glibc misreads some subnormals.
  const Ran ran = run_on_function("check", "ieee.parse", "f32,f64,f80,f128", "parse_{type}",
                                  {"--where", "not subnormal"});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(Library, ASweepCountsWhatTheOrdinaryPipelineCounts) {
  for (const auto& [surface, symbol] : {std::pair{"ieee.shortest", "without_exponent"},
                                        {"ieee.shortest", "seventeen_digits"},
                                        {"ieee.parse", "parse_through_f80"},
                                        {"ieee.parse", "parse_without_exponent"},
                                        {"ieee.fixed", "fixed_f64"}}) {
    // Where the oracle judges every case, the workers only answer.
    const Ran screened = run_on_function("sweep", surface, "f64", symbol, {"--count", "9001"});
    const Ran plain =
        run_on_function("sweep", surface, "f64", symbol, {"--count", "9001", "--oracle", "all"});
    EXPECT_EQ(screened.cases, 9001) << screened;
    EXPECT_EQ(screened.at("/surfaces"), plain.at("/surfaces")) << symbol;
    EXPECT_EQ(screened.finding_ids(), plain.finding_ids()) << symbol;
  }
}

TEST(Library, ASweepFindsOneWrongFloat) {
  const Ran ran = sweep_floats("one_wrong_float", "00023457");
  EXPECT_EQ(ran.cases, 200'000);
  ASSERT_EQ(ran.findings.size(), 1) << ran;
  EXPECT_EQ(ran.findings[0].count, 1);
  EXPECT_THAT(ran.findings[0].item, HasSubstr("00023457"));
}

TEST(Library, ASweepGoesOnAfterACrash) {
  const Ran ran = sweep_floats("crashing_float", "00012345");
  EXPECT_EQ(ran.cases, 200'000);
  ASSERT_EQ(ran.findings.size(), 1) << ran;
  EXPECT_EQ(ran.findings[0].kind, "crash");
  EXPECT_EQ(ran.findings[0].count, 1);
  EXPECT_THAT(ran.findings[0].item, HasSubstr("00012345"));
}

TEST(Library, EachWayToFailIsAFindingWithItsCase) {
  const std::uint64_t all = check_doubles("shortest_f64").cases;
  for (const auto& [symbol, kind, message] :
       {std::tuple{"crashing", "crash", "SIGABRT"},
        {"exiting", "crash", "exit status 0"},
        {"throwing", "crash", "terminate called"},
        {"overrunning", "crash", "past the end of its buffer"},
        {"underrunning", "crash", "before the start of its buffer"},
        {"wild_end", "crash", "pointer outside its buffer"},
        {"hanging", "hang", "timed out"}}) {
    const Ran ran =
        check_doubles(symbol, {"--timeout", kind == std::string("hang") ? "0.5" : "10"});
    EXPECT_EQ(ran.status, 1) << ran;
    EXPECT_EQ(ran.cases, all) << symbol;
    ASSERT_EQ(ran.findings.size(), 1) << ran;
    EXPECT_EQ(ran.findings[0].kind, kind);
    EXPECT_THAT(ran.findings[0].item, HasSubstr(bits_of_1e23));
    EXPECT_THAT(ran.findings[0].actual, HasSubstr(message));
  }
}

TEST(Library, AFaultThatNeedsEarlierCallsIsFlaky) {
  for (const char* symbol : {"crashing_late", "wrong_late"}) {
    const Ran ran = run_on_function("sweep", "ieee.shortest", "f64", symbol,
                                    {"--generator", "uniform", "--count", "5000"});
    EXPECT_THAT(ran.finding_ids(), ElementsAre("ieee.shortest/f64/flaky")) << ran;
  }
}

TEST(Library, OneThatAlwaysCrashesIsGivenUp) {
  const Ran ran = check_doubles("always_crashing");
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_LT(ran.finding("ieee.shortest/f64/crash").count, 100);
}

TEST(Library, NothingOfAnEarlierAnswerCompletesALaterOne) {
  EXPECT_EQ(sweep_floats("skipping_a_byte", "0").status, 1);
}

#ifdef __x86_64__
TEST(Library, FlushingSubnormalsDoesNotBlindTheJudge) {
  const Ran ran = sweep_floats("flushing_subnormals", "0");
  EXPECT_EQ(ran.finding("ieee.shortest/f32/false-zero").count, 199'999) << ran;
}
#endif

TEST(Library, IsHeldToTheRequirementAndTheGrammar) {
  for (const char* subcommand : {"check", "sweep"}) {
    const auto findings = [&](const std::string& symbol, Command more) {
      if (subcommand == std::string("sweep")) more.append_range(Command{"--count", "5000"});
      return run_on_function(subcommand, "ieee.shortest", "f64", symbol, more).finding_ids();
    };
    EXPECT_THAT(findings("seventeen_digits", {"--require", "round-trip"}), IsEmpty());
    EXPECT_THAT(findings("seventeen_digits", {"--require", "shortest"}),
                ElementsAre("ieee.shortest/f64/not-shortest"));
    EXPECT_THAT(findings("with_plus", {"--grammar", "c", "--strict"}), IsEmpty());
    EXPECT_THAT(findings("with_plus", {"--grammar", "json", "--ignore", "layout"}),
                ElementsAre("ieee.shortest/f64/malformed"));
  }
}

TEST(Library, AParserThatStopsEarlyRefuses) {
  const Ran ran = run_on_function("check", "ieee.parse", "f64", "parse_without_exponent");
  EXPECT_THAT(ran.finding_ids(), ElementsAre("ieee.parse/f64/refused")) << ran;
}

TEST(Library, ServesOtherDialects) {
  for (const auto& [surface, symbol] :
       {std::pair{"c.printf", "printf_double"}, {"c.strtod", "parse_f64"}}) {
    const Ran ran = run_on_function("check", surface, "f64", symbol);
    EXPECT_EQ(ran.status, 0) << ran;
  }
  const Ran ran =
      run_on_function("sweep", "python.repr", "f64", "shortest_f64", {"--count", "999"});
  EXPECT_GT(ran.finding("python.repr/f64/threshold").count, 0) << ran;
}

TEST(Library, WhatCannotBeCalledGetsAClearError) {
  const Scratch scratch;
  for (const auto& [library, message] :
       {std::pair<std::string, std::string>{"./absent.so:print", "absent.so"},
        {scratch.write("text.so", "no library") + ":print", "text.so"},
        {converters + ":absent", "exports no symbol 'absent'"},
        {converters + ":strtod", "of its own"},
        {converters + ":not_a_function", "is data"},
        {converters, "FILE:SYMBOL"}}) {
    const Ran ran = run_reprdiff({"check", "ieee.shortest", "--type", "f64", "--library", library});
    EXPECT_EQ(ran.status, 2) << ran;
    EXPECT_THAT(ran.errors, HasSubstr(message));
  }
  const Ran untyped =
      run_reprdiff({"check", "ieee.shortest", "--library", converters + ":shortest_f64"});
  EXPECT_EQ(untyped.status, 2);
  EXPECT_THAT(untyped.errors, HasSubstr("--type f64"));
}

TEST(Library, MayStandInTheConfig) {
  const Scratch scratch;
  std::filesystem::copy_file(converters, scratch.path("mine.so"));
  const std::string config = scratch.write("reprdiff.json", R"({"version": 1, "subjects": {"mine": {
    "library": "mine.so:seventeen_digits", "require": "round-trip", "grammar": "json",
    "selectors": ["ieee.shortest"], "types": ["f64"]}}})");
  const Ran ran = run_for_report({"check", "--config", config});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(run_for_report({"check", "--config", config, "--require", "closest"}).status, 1);
}

TEST(Library, IsBuiltAnewUnderBisect) {
  const Scratch scratch;
  const std::string history = scratch.write_script("history.sh", R"(#!/bin/sh -e
git init --quiet repo && cd repo
for step in 17a 17b 15c 15d; do
  echo "#include <stdio.h>
char *print(double x, char *b) { return b + sprintf(b, \"%.${step%?}g\", x); } /* $step */" >p.c
  git add p.c
  git -c user.name=test -c user.email=test@example.com commit --quiet -m "step $step"
done
)");
  ASSERT_TRUE(run_to_end({{history}, scratch.path(), {"GIT_CONFIG_GLOBAL=/dev/null"}}, Seconds(60))
                  .ending.succeeded());
  const Ran ran = run_reprdiff(
      {"bisect", "ieee.shortest", "--type", "f64", "--library", "p.so:print", "--require",
       "round-trip", "--old", "HEAD~3", "--build", "cc -shared -fPIC p.c -o p.so"},
      "", scratch.path("repo"), {"XDG_CACHE_HOME=" + scratch.path("cache")});
  EXPECT_THAT(ran.output, HasSubstr("BROKEN by")) << ran;
  EXPECT_THAT(ran.output, HasSubstr("step 15c"));
}

TEST(IeeeExamples, TheCFunctionsHaveTheFaultsThatTheyAdmit) {
  const Scratch scratch;
  const std::string library = scratch.path("convert.so");
  ASSERT_TRUE(run_to_end({{"cc", "-shared", "-fPIC", source_path("examples/library/convert.c"),
                           "-o", library}},
                         Seconds(60))
                  .ending.succeeded());
  const auto findings = [&](const char* surface, const char* type, const std::string& symbol) {
    return run_for_report({"check", surface, "--type", type, "--library", library + ":" + symbol})
        .finding_ids();
  };
  EXPECT_THAT(findings("ieee.shortest", "f64", "print_shortest"),
              ElementsAre("ieee.shortest/f64/not-shortest"));
  EXPECT_THAT(findings("ieee.fixed", "f64", "print_fixed"), IsEmpty());
  EXPECT_THAT(findings("ieee.scientific", "f64", "print_scientific"), IsEmpty());
  EXPECT_THAT(findings("ieee.parse", "f32", "parse_float"),
              testing::Contains("ieee.parse/f32/misrounded"));
}

TEST(IeeeExamples, TheRustFilterPasses) {
  REQUIRE_PROGRAM("rustc");
  const Scratch scratch;
  const std::string filter = scratch.path("shortest");
  ASSERT_TRUE(run_to_end({{"rustc", source_path("examples/filter/shortest.rs"), "-o", filter}},
                         Seconds(120))
                  .ending.succeeded());
  const Ran ran = run_for_report({"check", "ieee.shortest", "--type", "f64", "--filter", filter});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 5000);
}

}  // namespace
}  // namespace reprdiff
