#include <gmock/gmock.h>

#include <string>

#include "support/cli.hpp"

namespace reprdiff::js {
namespace {

/// A fault of engine.js, and what the built-in tables must make of it.
struct Planted {
  const char* fault;
  const char* finding;
  const char* route = "";
};

class JsPlantedFault : public testing::TestWithParam<Planted> {};

TEST_P(JsPlantedFault, IsFoundByTheBuiltInTables) {
  REQUIRE_PROGRAM("node");
  const auto [fault, id, route] = GetParam();
  const std::string surface = std::string(id).substr(0, std::string(id).find('/'));
  const Ran ran = run_for_report(
      {"check", surface, "--oracle", "none", "--no-shrink", "--run",
       format_command({"node", source_path("tests/dialects/js/engine.js"), fault, "{src}"})});
  EXPECT_EQ(ran.status, 1) << ran;
  EXPECT_THAT(ran.finding_ids(), testing::Contains(id));
  if (*route != '\0') {
    EXPECT_THAT(ran.finding(id).routes, testing::ElementsAre(route));
  }
}

INSTANTIATE_TEST_SUITE_P(
    , JsPlantedFault,
    testing::Values(Planted{"json-exponent", "js.tostring/f64/exponent-style", "json"},
                    Planted{"join-rounds", "js.tostring/f64/too-few-digits", "join"},
                    Planted{"octal-rounds-at-each-digit", "js.int.parseint/f64/misrounded"},
                    Planted{"hex-wraps-at-64-bits", "js.int.parseint/f64/wrong-value"},
                    Planted{"radix-drops-fraction", "js.radix/f64/false-zero"},
                    Planted{"backspace-in-hex", "js.str.stringify/str/escape"},
                    Planted{"member-of-exponent", "js.token/f64/refused"},
                    Planted{"zero-overflows", "js.parsefloat/f64/false-infinity"},
                    Planted{"escape-splits-pair", "js.str.literal/str/invalid-encoding"},
                    Planted{"short-decimal-one-low", "js.toexponential/f64/wrong-value"},
                    Planted{"last-index-ignores-position", "js.str.lastindexof/str/other"},
                    Planted{"two-bytes-keep-the-first", "js.str.decodeuri/str/wrong-value"},
                    Planted{"unescape-skips-the-end", "js.str.unescape/str/wrong-value"}),
    [](const testing::TestParamInfo<Planted>& planted) {
      std::string name = planted.param.fault;
      std::erase(name, '-');
      return name;
    });

}  // namespace
}  // namespace reprdiff::js
