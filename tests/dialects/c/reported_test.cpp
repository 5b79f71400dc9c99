#include <gmock/gmock.h>

#include <format>
#include <ostream>

#include "support/cli.hpp"

// The built-in tables, unprompted, against the faults of reported_faults.h.

namespace reprdiff::c {
namespace {

struct Planted {
  std::string fault;
  std::string surface;
  std::string type;
  std::string route;
  std::string shown;  ///< what the report must hold: a cause, or the end of a finding's name
};

void PrintTo(const Planted& planted, std::ostream* out) { *out << planted.fault; }

class CReportedFault : public testing::TestWithParam<Planted> {};

TEST_P(CReportedFault, IsCaught) {
  REQUIRE_PROGRAM("cc");
  const auto& [fault, surface, type, route, shown] = GetParam();
  const Ran ran = run_for_report(
      {"check", surface, "--type", type, "--where", std::format("route = \"{}\"", route),
       "--compile",
       format_command({"cc", "-w", "-include", source_path("tests/dialects/c/reported_faults.h"),
                       "-DFAULT=" + fault, "{src}", "-o", "{exe}", "-lm"})});
  EXPECT_EQ(ran.status, fault == "none" ? 0 : 1) << ran;
  EXPECT_TRUE(ran.json.contains(shown)) << ran;
  EXPECT_THAT(ran.finding_ids(), testing::Each(testing::Not(testing::EndsWith("/unsupported"))))
      << ran;
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, CReportedFault,
    testing::ValuesIn(std::vector<Planted>{
        {"none", "c.int.printf", "i32", "cut", "pass"},
        {"prefix_counts_as_digits", "c.int.printf", "u64", "variable", "/padding"},
        {"zero_is_printed_with_precision_zero", "c.int.printf", "u32", "variable",
         "c.int.printf/u32/"},
        {"most_negative_loses_digits", "c.int.printf", "i32", "variable", "/malformed"},
        {"negative_star_width_is_dropped", "c.int.printf", "i64", "star", "/padding"},
        {"cut_text_has_no_end", "c.int.printf", "i32", "cut", "a buffer that is too short"},
        {"g_chooses_before_rounding", "c.printf", "f64", "variable", "c.printf/f64/"},
        {"near_tie_misses_the_carry", "c.printf", "f64", "variable", "c.printf/f64/"},
        {"hex_ties_round_up", "c.printf", "f64", "variable", "c.printf/f64/tie"},
        {"printing_ignores_the_locale", "c.printf", "f64", "comma", "ignores the locale's"},
        {"reading_ignores_the_locale", "c.strtod", "f64", "comma", "ignores the locale's"},
        {"exponent_of_zeros_is_left", "c.strtod", "f64", "plain", "/refused"},
        {"zero_with_large_exponent_overflows", "c.strtod", "f64", "plain", "/false-infinity"},
        {"long_run_of_zeros_underflows", "c.strtod", "f64", "plain", "/false-zero"},
        {"exponent_wraps", "c.strtod", "f64", "plain", "c.strtod/f64/"},
        {"hex_needs_a_leading_digit", "c.strtod", "f64", "plain", "/refused"},
        {"stops_at_the_overflow", "c.int.strtol", "i64", "strtoll", "/refused"},
        {"blanks_are_taken_without_a_number", "c.int.strtol", "i64", "strtoll", "/accepted"},
        {"errno_is_cleared", "c.int.strtol", "i64", "strtoll", "sets errno to zero"},
        {"position_is_short_at_the_end", "c.int.sscanf", "u16", "plain", "/refused"},
        {"width_leaves_out_the_sign", "c.sscanf", "f32", "plain", "/accepted"},
        {"failure_swallows_a_character", "c.int.sscanf", "i32", "file", "leaves the file at"}}),
    [](const auto& test) { return test.param.fault; });

TEST(CReportedFaults, ALexerThatEndsAHexConstantAtASignIsCaught) {
  REQUIRE_PROGRAM("cc");
  const Scratch scratch;
  const std::string compiler =
      scratch.write_script("cc", "#!/bin/sh\nsed 's/XE+/XE +/g' \"$1\" | cc -w -x c - -o \"$2\"\n");
  const Ran ran = run_for_report({"check", "c.int.literal", "--where", "route = \"sum\"",
                                  "--compile", compiler + " {src} {exe}"});
  EXPECT_THAT(ran.finding_ids(), testing::ElementsAre("c.int.literal/u64/accepted")) << ran;
}

}  // namespace
}  // namespace reprdiff::c
