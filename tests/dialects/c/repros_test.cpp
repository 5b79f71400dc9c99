#include <cmath>

#include "answers.hpp"
#include "dialects/c/oracle.hpp"
#include "support/cli.hpp"

namespace reprdiff::c {
namespace {

void expect_repros_hold(const std::string& surface, const Case& input) {
  const Case item = on_surface(surface, input);
  const std::vector<Repro> repros =
      conversion_of(*item.surface).repros(item, reference_result(item));
  EXPECT_FALSE(repros.empty()) << surface;
  for (const auto& [program, output] : repros) {
    const Scratch scratch;
    const std::string source = scratch.write(program.name, program.content);
    const Command compile{"cc", "-trigraphs", source, "-o", scratch.path("repro")};
    ASSERT_TRUE(run_to_end({compile}, Seconds{60}).ending.succeeded()) << program.content;
    EXPECT_EQ(run_to_end({{scratch.path("repro")}}, Seconds{60}).output, output) << program.content;
  }
}

TEST(CRepros, PrintWhatTheyPromiseUnderTheOracle) {
  if (const Oracle oracle = find_oracle({}); !oracle.missing.empty())
    GTEST_SKIP() << oracle.missing;
  expect_repros_hold("c.printf", {.bits = bits_of(-3.0), .args = {"%-9.2f"}});
  expect_repros_hold("c.printf", {.bits = bits_of(-HUGE_VAL), .args = {"%G"}});
  expect_repros_hold("c.strtod", {.type = Type::f32, .text = "\n1e99\"?\?/\\"});
  expect_repros_hold("c.literal", {.type = Type::f32, .text = "0x1.000003p0"});
  expect_repros_hold("c.sscanf", {.text = "1.5 2x", .args = {"%f%f"}});
  expect_repros_hold("c.int.sscanf", {.type = Type::u8, .text = "x", .args = {"%u"}});
  expect_repros_hold("c.int.strtol", {.type = Type::u64, .route = 2, .text = "-z!", .args = {36}});
  expect_repros_hold("c.int.literal", {.type = Type::u64, .text = "0x80000000"});
  expect_repros_hold("c.int.tofloat", {.type = Type::i64, .route = 1, .bits = {1ULL << 63}});
  expect_repros_hold("c.int.fromfloat", {.route = 1, .bits = bits_of(-2.5), .args = {"i8"}});
  const auto routes = static_cast<std::uint8_t>(find_surface("c.int.printf")->routes.size());
  for (std::uint8_t route = 0; route < routes; ++route)
    expect_repros_hold("c.int.printf",
                       {.type = Type::u64, .route = route, .bits = {42}, .args = {"%-#9.4x"}});
}

}  // namespace
}  // namespace reprdiff::c
