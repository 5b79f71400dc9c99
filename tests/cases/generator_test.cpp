#include "cases/generator.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include <set>

#include "cases/case_line.hpp"
#include "cases/near_midpoints.hpp"
#include "dialects/registry.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

TEST(Generators, EveryCaseIsValidDependsOnlyOnItsNumberAndSurvivesACaseLine) {
  const Selection all = select_surfaces();
  for (const auto& [surface, types] : all.chosen) {
    for (const Type type : types) {
      for (const std::string& name : generator_names(*surface)) {
        const CaseSequence sequence(*surface, type, name, 5);
        Case reused;
        for (std::uint64_t number = 0; number < (name == mixed_generator ? 60 : 6); ++number) {
          Case fresh;
          const int route = static_cast<int>(number % route_count(*surface));
          sequence.draw(number, route, reused);
          sequence.draw(number, route, fresh);
          const std::string line = format_case_line(fresh);
          ASSERT_EQ(format_case_line(reused), line) << name;
          if (route != 0 && !fault_in(fresh).empty()) continue;  // a sweep draws another
          ASSERT_EQ(fault_in(fresh), "") << name << " " << line;
          ASSERT_TRUE(compare_cases(parse_case_line(line, all)->item, fresh) == 0) << line;
        }
      }
    }
  }
}

std::set<Bits> values_of(Type type, const std::string& generator, int count) {
  const Surface surface{.types = {type}};
  const CaseSequence sequence(surface, type, generator, 1);
  std::set<Bits> values;
  Case item;
  for (int number = 0; number < count; ++number) {
    sequence.draw(number, 0, item);
    values.insert(item.bits);
  }
  return values;
}

TEST(Generators, EnumerationsMissNothing) {
  const std::set<Bits> powers = values_of(Type::f64, "powers-of-two", 2098);
  for (int exponent = -1074; exponent <= 1023; ++exponent)
    EXPECT_TRUE(powers.contains(bits_of(std::ldexp(1.0, exponent))));
  EXPECT_EQ(values_of(Type::f16, "exhaustive", 65'536).size(), 65'536);
}

/// How far a number is from the nearest value, in units of that value's last place.
double offset_in_ulps(const Format& format, const Decimal& decimal) {
  const Bits bits = nearest(format, decimal);
  return Rational(abs(exact_value(decimal) - exact_value(format, bits)) /
                  rational_power(2, unpack(format, bits).exponent))
      .get_d();
}

TEST(NearMidpoints, AreFarCloserThanChanceWouldBring) {
  Random random(1, 0);
  Decimal decimal;
  for (const Format* format : {&formats::f64, &formats::f80, &formats::mbf64}) {
    for (int round = 0; round < 100; ++round) {
      const int place = -random.between(35, format->encoding == Encoding::mbf ? 50 : 300);
      near_midpoint(format->precision, 17, place, true, random, decimal);
      EXPECT_NEAR(offset_in_ulps(*format, decimal), 0.5, 1e-10)
          << decimal.digits << "e" << decimal.exponent;
      near_midpoint(format->precision, 15, place, false, random, decimal);
      EXPECT_LT(offset_in_ulps(*format, decimal), 1e-8);
      EXPECT_TRUE(decimal.digits.ends_with('5'));
    }
  }
}

}  // namespace
}  // namespace reprdiff
