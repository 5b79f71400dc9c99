#include <gmock/gmock.h>

#include <array>
#include <format>

#include "support/cli.hpp"
#include "support/python.hpp"

// Faults of the kinds that people have reported, most with another trigger, against the tables.

namespace reprdiff::python {
namespace {

struct Planted {
  const char* fault;
  const char* surface;
  const char* route;  ///< the only one that is run, to save time
  const char* kind;
};

constexpr auto planted_faults = std::to_array<Planted>({
    {"hard_text", "float", "variable", "false-zero"},
    {"zero_times_infinity", "float", "variable", "false-infinity"},
    {"clamped_exponent", "float", "variable", "wrong-value"},
    {"wrapped_exponent", "literal", "", "wrong-value"},
    {"split_after_escape", "str.literal", "indexed", "invalid-encoding"},
    {"follows_locale", "percent", "locale", "malformed"},
    {"zeros_before_prefix", "int.format", "format", "malformed"},
    {"underscore_after_prefix", "int.parse", "variable", "refused"},
    {"small_integer_wraps", "int.fromfloat", "variable", "overflow"},
    {"long_integer_truncated", "int.tofloat", "variable", "misrounded"},
    {"raw_tag_characters", "str.repr", "variable", "escape"},
    {"short_sequence_escaped_once", "bytes.decode", "variable", "other"},
    {"low_surrogate_replaced", "str.encode", "variable", "other"},
    {"point_before_keyword", "token", "", "refused"},
    {"character_error_name", "int.format", "format", "other"},
    {"prefix_in_any_base", "int.parse", "variable", "refused"},
    {"zeros_not_grouped", "int.format", "format", "padding"},
    {"leading_comma", "int.format", "format", "padding"},
    {"escaped_quote_kept", "bytes.literal", "", "escape"},
    {"constructor_keywords", "bytes.decode", "constructor-keywords", "other"},
    {"integer_rounds_to_float", "int.round", "", "malformed"},
    {"rounds_by_scaling", "round", "variable", "misrounded"},
    {"rounds_shortest_digits", "round", "variable", "misrounded"},
    {"ignore_is_strict", "bytes.decode", "variable", "refused"},
    {"surrogate_replaced_once", "bytes.decode", "variable", "other"},
    {"underscores_only_in_words", "int.parse", "variable", "refused"},
    {"bytearray_quote", "bytes.bytearray", "", "escape"},
    {"cuts_after_padding", "str.format", "variable", "other"},
    {"no_digit_limit", "int.parse", "variable", "accepted"},
});

class PlantedPython : public testing::TestWithParam<Planted> {};

TEST_P(PlantedPython, IsFoundByTheTables) {
  const auto [fault, surface, route, kind] = GetParam();
  Command command = {
      "check",
      std::format("python.{}", surface),
      "--python",
      python_program(),
      "--run",
      format_command({python_program(), "-I", "-S", "-X", "utf8",
                      source_path("tests/dialects/python/planted_python.py"), fault, "{src}"})};
  if (*route != '\0')
    command.append_range(Command{"--where", std::format("route = \"{}\"", route)});
  const Ran ran = run_for_report(command);
  EXPECT_THAT(ran.finding_ids(), testing::Contains(testing::EndsWith(std::format("/{}", kind))))
      << ran;
}

INSTANTIATE_TEST_SUITE_P(Reported, PlantedPython, testing::ValuesIn(planted_faults),
                         [](const auto& test) { return std::string(test.param.fault); });

}  // namespace
}  // namespace reprdiff::python
