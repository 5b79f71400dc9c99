#include "dialects/mbasic/arithmetic.hpp"

#include <gtest/gtest.h>

#include "cases.hpp"
#include "number/exact.hpp"
#include "number/ulp.hpp"

namespace reprdiff::mbasic {
namespace {

Result arith(std::string_view left, const char* symbol, const char* right, const char* target) {
  return result_of("arith", case_of_bits(left, {symbol, right, target}));
}

TEST(MbasicArith, PrecisionFollowsTheOperandsAndNotTheTarget) {
  EXPECT_EQ(printed(arith("0001", "/", "0003", "mbf64")), " .3333333432674408 ");
  EXPECT_EQ(printed(arith("8200000000000000", "/", "8240000000000000", "mbf64")),
            " .6666666666666667 ");
  EXPECT_EQ(printed(arith("0001", "/", "8240000000000000", "mbf64")), " .3333333333333333 ");
  EXPECT_EQ(printed(arith("0001", "/", "8240000000000000", "mbf32")), " .333333 ");
}

TEST(MbasicArith, IntegersSpillIntoSingles) {
  EXPECT_EQ(printed(arith("7FFF", "+", "0001", "mbf32")), " 32768 ");
  EXPECT_EQ(shown(arith("7FFF", "+", "0001", "i16")), "!Overflow");
  EXPECT_EQ(shown(arith("8000", "*", "0001", "i16")), "8000");
}

TEST(MbasicArith, AnIntegerTargetRoundsHalfAwayFromZero) {
  EXPECT_EQ(shown(arith("0005", "/", "0002", "i16")), "0003");
  EXPECT_EQ(shown(arith("FFFB", "/", "0002", "i16")), "FFFD");
  EXPECT_EQ(shown(arith("FFFF", "/", "0002", "i16")), "FFFF");
  EXPECT_EQ(shown(arith("FFFF", "/", "0003", "i16")), "0000");
}

TEST(MbasicArith, WarnsAndCarriesOnWithTheLargestValue) {
  EXPECT_EQ(shown(arith("FF167699", "*", "0001", "mbf32")), "FF7FFFFF Overflow");  // 1E38 * 1
  EXPECT_EQ(shown(arith("FFFF", "/", "0000", "mbf32")), "FFFFFFFF Division by zero");
  EXPECT_EQ(shown(arith("8100000000000000", "/", "0000", "mbf32")),
            "FF7FFFFF Division by zero, Overflow");
}

TEST(MbasicArith, KeepsTheFaultsOfTheBinary) {
  // A quotient's exponent wraps, and a divisor with the top exponent gives zero.
  EXPECT_EQ(shown(arith("FF40000000000000", "/", "7F00000000000000", "mbf64")), "0140000000000000");
  EXPECT_EQ(shown(arith("FF00000000000000", "/", "FF00000000000000", "mbf64")), "0000000000000000");
  // Two overflows get the wrong sign.
  EXPECT_EQ(shown(arith("81000000", "/", "01800000", "mbf32")), "FF7FFFFF Overflow");
  EXPECT_EQ(shown(arith("FF00000000000000", "+", "FE7FFFFFFFFFFFFF", "mbf64")),
            "FFFFFFFFFFFFFFFF Overflow");
}

TEST(MbasicArith, ProductsAndQuotientsAreRoundedHalfUpAndSumsAreClose) {
  for (std::uint64_t index = 0; index < 4000; ++index) {
    Random random(1, index);
    const Type type = random.pick({Type::mbf32, Type::mbf64});
    const Format& format = format_of(type);
    const auto draw = [&] {
      Real value = to_real(type, {random.next() & low_mask(format.width)});
      value.exponent = random.between(100, 160);
      value.negative = false;
      return value;
    };
    const Real a = draw();
    const Real b = draw();
    const Rational x = exact_value(format, to_bits(a));
    const Rational y = exact_value(format, to_bits(b));
    ASSERT_EQ(to_bits(multiply(a, b)), nearest(format, Rational(x * y), Rounding::half_up));
    ASSERT_EQ(to_bits(divide(a, b)), nearest(format, Rational(x / y), Rounding::half_up));
    ASSERT_EQ(to_bits(add(a, b)), nearest(format, Rational(x + y), Rounding::half_up));
    ASSERT_TRUE(add(a, negate(a)).is_zero());
    ASSERT_LE(ulp_distance(format, to_bits(tenth(a)), nearest(format, Rational(x / 10))).count, 8U);
  }
}

}  // namespace
}  // namespace reprdiff::mbasic
