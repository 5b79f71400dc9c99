#include "util/steps.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "cases/generator.hpp"
#include "dialects/fpc/answers.hpp"

// What `explain` shows of FPC's algorithms.

namespace reprdiff::fpc {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::StartsWith;

std::vector<std::string> steps_of(const Case& item) {
  std::vector<std::string> lines;
  for (const Step& step : record_steps([&] { reference_answer(item); }))
    lines.push_back(step.label + ": " + step.text);
  return lines;
}

TEST(FpcSteps, ShowBothRoundingsOfWrite) {
  EXPECT_THAT(
      steps_of(make_case("write", Type::f64, "2.675", {0, 2})),
      ElementsAre(EndsWith("* 2^-94 = 2.674999999999999822364316059975"),
                  testing::StartsWith("power: 10^37 is stored as"),
                  testing::StartsWith("scale: the top 96 bits"),
                  "round: to the type's 17 digits, half to even: 2.6749999999999998e0",
                  "round again: to 3 digits, up, as the dropped ones match 49+[89][0-9]: 2.68e0",
                  R"(layout: the fixed form, with 2 decimals: "2.68")"));
}

TEST(FpcSteps, ShowTheScalingOfASmallValue) {
  EXPECT_THAT(steps_of(make_case("write", Type::f32, "0.1")),
              ElementsAre(StartsWith("96 bits: CCCCCD000000000000000000 * 2^-99"),
                          StartsWith("power: 10^37 is stored as"), StartsWith("scale: the top 96"),
                          EndsWith("10 digits, half to even: 1.000000015e-1"),
                          EndsWith(R"(" 1.000000015E-01")")));
}

TEST(FpcSteps, ShowThatValRoundsTwice) {
  EXPECT_THAT(
      steps_of(make_case("val", Type::f64, "491e-8")),
      ElementsAre(EndsWith("491 * 10^-8"), StartsWith("power: 10^0 * 10^-8"), StartsWith("scale: "),
                  StartsWith("round: to an Extended"), StartsWith("narrow: to a Double")));
}

TEST(FpcSteps, ChangeNoAnswer) {
  for (const char* name : {"write", "floattostrf", "format", "formatfloat", "val", "literal"}) {
    const Surface& surface = conversion(name).surface;
    for (const Type type : surface.types) {
      const CaseSequence sequence(surface, type, mixed_generator, 3);
      for (int number = 0; number < 100; ++number) {
        Case item;
        sequence.draw(number, 0, item);
        Result recorded;
        record_steps([&] { recorded = reference_answer(item); });
        EXPECT_TRUE(same_answer(recorded, reference_answer(item))) << name << ' ' << number;
      }
    }
  }
}

}  // namespace
}  // namespace reprdiff::fpc
