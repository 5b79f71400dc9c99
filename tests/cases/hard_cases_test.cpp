#include "cases/hard_cases.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

#include "cases/boundaries.hpp"
#include "cases/generator.hpp"
#include "number/parse.hpp"
#include "number/printf.hpp"
#include "support/cut_entries.hpp"
#include "support/numbers.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::Ge;

constexpr std::array<Cut, 4> usual_cuts = {{{64}, {64, true}, {96}, {96, true}}};

Surface surface_without_cases(Medium input) {
  return {.types = {Type::f64},
          .input = input,
          .reference =
              [](const Case& item, Version, Result& out) {
                if (item.args.empty()) return;
                append_printf_magnitude(out.start_text(), item.format(), item.bits, 'e',
                                        item.integer_arg(0), false);
              },
          .check = [](const Case&) { return ""; }};
}

TEST(Boundaries, TheMeetingIsTheClosestOfItsRun) {
  const ValueRun run{-70, 1024, 2047};
  for (const Halves halves : {Halves::binary, Halves::decimal}) {
    const auto gap_to = [&](Uint128 binary, const Integer& decimal) -> Rational {
      return (to_integer(2 * binary + (halves == Halves::binary ? 1 : 0))) *
                 rational_power(2, run.exponent - 1) / rational_power(10, -22) -
             decimal - Rational(halves == Halves::decimal ? 1 : 0) / 2;
    };
    const auto any = [](const Integer&) { return true; };
    const Meeting above = closest_meeting(run, -22, halves, Side::above, any).value_or(Meeting());
    const Meeting below = closest_meeting(run, -22, halves, Side::below, any).value_or(Meeting());
    Rational least = 1;
    Rational most = 0;
    for (Uint128 binary = run.first; binary <= run.last; ++binary) {
      const Rational fraction = gap_to(binary, Integer(gap_to(binary, 0)));
      least = std::min(least, fraction);
      most = std::max(most, fraction);
    }
    EXPECT_EQ(gap_to(above.binary, above.decimal), least);
    EXPECT_EQ(gap_to(below.binary, below.decimal), most - 1);
  }
}

TEST(HardCases, ShowACutEntryInAParser) {
  Surface surface = surface_without_cases(Medium::text);
  add_hard_cases(surface);
  for (const Type type : {Type::f64, Type::f80}) {
    EXPECT_THAT(shares_noticed(surface, type, Promise::rounded, usual_cuts),
                ElementsAre(Ge(0.98), Ge(0.98), Ge(0.95), Ge(0.95)));
  }
}

TEST(HardCases, ShowACutEntryInRoundedDigits) {
  Surface surface = surface_without_cases(Medium::bits);
  add_hard_cases(surface, {[](int digits, int) { return Args{digits - 1}; }});
  EXPECT_THAT(shares_noticed(surface, Type::f64, Promise::rounded, usual_cuts),
              ElementsAre(Ge(0.98), Ge(0.98), Ge(0.95), Ge(0.95)));
}

TEST(HardCases, ShowACutEntryInShortestDigits) {
  Surface surface = surface_without_cases(Medium::bits);
  add_hard_cases(surface);
  EXPECT_THAT(shares_noticed(surface, Type::f64, Promise::shortest, usual_cuts),
              ElementsAre(Ge(0.98), Ge(0.98), Ge(0.95), Ge(0.95)));
}

TEST(HardCases, TheGeneratorDrawsFreshOnesBesideAMidpoint) {
  Surface surface = surface_without_cases(Medium::text);
  add_hard_cases(surface);
  const CaseSequence sequence(surface, Type::f64, hard_cases_generator, 1);
  std::set<std::string> texts;
  int close = 0;
  Case item;
  for (int number = 0; number < 300; ++number) {
    sequence.draw(number, 0, item);
    texts.insert(item.text);
    Decimal value;
    ASSERT_TRUE(parse_decimal(item.text, value));
    const Rational nudge = exact_value(value) * rational_power(2, -70);
    close += nearest(formats::f64, exact_value(value) - nudge) !=
             nearest(formats::f64, exact_value(value) + nudge);
  }
  EXPECT_GT(texts.size(), 295);
  EXPECT_GT(close, 270);
}

TEST(HardCases, LeaveTheMixedCasesAlone) {
  const Surface plain = surface_without_cases(Medium::bits);
  Surface hard = plain;
  add_hard_cases(hard);
  const CaseSequence before(plain, Type::f64, mixed_generator, 1);
  const CaseSequence after(hard, Type::f64, mixed_generator, 1);
  for (int number = 0; number < 300; ++number) {
    Case old_item;
    Case new_item;
    before.draw(number, 0, old_item);
    after.draw(number, 0, new_item);
    ASSERT_EQ(new_item.bits, old_item.bits);
  }
}

}  // namespace
}  // namespace reprdiff
