#include "dialects/registry.hpp"
#include "support/cli.hpp"

namespace reprdiff::js {
namespace {

void expect_repros_hold(const std::string& surface, Case item) {
  item.surface = find_surface(surface);
  Result expected;
  item.surface->reference(item, {}, expected);
  const std::vector<Repro> repros = conversion_of(*item.surface).repros(item, expected);
  EXPECT_FALSE(repros.empty());
  for (const Repro& repro : repros) {
    const std::string& script = repro.program.content;
    EXPECT_EQ(run_to_end({{"node"}}, Seconds{60}, script).output, repro.expected_output) << script;
  }
}

TEST(JsRepros, PrintWhatTheyPromiseUnderNode) {
  REQUIRE_PROGRAM("node");
  expect_repros_hold("js.toprecision", {.bits = bits_of(-1e-310), .args = {30}});
  expect_repros_hold("js.toprecision", {.bits = bits_of(1e300), .args = {0}});
  for (const char* text : {"\u2028-0", "1e23", "\"x"})
    expect_repros_hold("js.number", {.text = text});
  expect_repros_hold("js.literal", {.text = "010"});
}

}  // namespace
}  // namespace reprdiff::js
