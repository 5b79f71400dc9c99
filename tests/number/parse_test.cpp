#include "number/parse.hpp"

#include <gtest/gtest.h>

#include "dialects/python/reading.hpp"
#include "number/exact.hpp"
#include "support/cli.hpp"
#include "support/numbers.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::string parsed(const Format& format, std::string_view text) {
  Decimal decimal;
  return parse_decimal(text, decimal) ? format_bits(format, nearest(format, decimal)) : "no number";
}

TEST(Parse, KnowsEachEncoding) {
  EXPECT_EQ(parsed(formats::bf16, "1"), "3F80");
  EXPECT_EQ(parsed(formats::f80, "-0.1"), "BFFBCCCCCCCCCCCCCCCD");
  EXPECT_EQ(parsed(formats::f128, "1"), "3FFF0000000000000000000000000000");
  EXPECT_EQ(parsed(formats::ppc128, "0.1"), "BC5999999999999A3FB999999999999A");
  EXPECT_EQ(parsed(formats::mbf32, "-10"), "84A00000");
  EXPECT_EQ(parsed(formats::mbf64, "0.1"), "7D4CCCCCCCCCCCCD");
  EXPECT_EQ(parsed(formats::currency, "-1.00005"), "FFFFFFFFFFFFD8F0");
}

TEST(Parse, SaturatesOutsideTheRange) {
  EXPECT_EQ(parsed(formats::f80, "1e99999999999999999999"), "7FFF8000000000000000");
  EXPECT_EQ(parsed(formats::f32, "-1e-99999999999999999999"), "80000000");
  EXPECT_EQ(parsed(formats::mbf32, "1e39"), "FF7FFFFF");
  EXPECT_EQ(parsed(formats::mbf32, "1e-39"), "00000000");
}

TEST(Parse, NeedsAWholeNumber) {
  for (const char* text : {"", ".", "-", "e5", "1e", "1e+", "1 ", "0x1"})
    EXPECT_EQ(parsed(formats::f64, text), "no number") << text;
}

TEST(Parse, GetsEveryRowOfThePublicTestData) {
  const std::filesystem::path folder = source_path("../shared/data/parse-number-fxx");
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder << " is absent";
  const Format double_by_big_integers = formats::f64;
  int rows = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".txt") continue;
    for_each_line(LineReader(file.path()), [&](std::string_view line) {
      const std::vector<std::string_view> fields = split(line, ' ');
      Result by_python;
      python::read_float(fields.at(3), {}, by_python);
      EXPECT_EQ(parsed(formats::f16, fields[3]), fields[0]) << line;
      EXPECT_EQ(parsed(formats::f32, fields[3]), fields[1]) << line;
      EXPECT_EQ(parsed(double_by_big_integers, fields[3]), fields[2]) << line;
      EXPECT_EQ(format_bits(formats::f64, by_python.bits), fields[2]) << line;
      ++rows;
    });
  }
  EXPECT_EQ(rows, 52'977);
}

}  // namespace
}  // namespace reprdiff
