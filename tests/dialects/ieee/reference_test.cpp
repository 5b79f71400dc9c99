#include "dialects/ieee/reference.hpp"

#include <gtest/gtest.h>

#include <array>
#include <charconv>
#include <cstring>
#include <set>
#include <stdfloat>
#include <string>

#include "cases/case_line.hpp"
#include "cases/generator.hpp"
#include "dialects/ieee/spelling.hpp"
#include "dialects/registry.hpp"
#include "number/number_block.hpp"
#include "number/parse.hpp"
#include "support/cli.hpp"
#include "support/tables.hpp"

namespace reprdiff::ieee {
namespace {

template <typename Check>
void for_drawn_cases(std::string_view name, Type type, Check check) {
  const Surface& surface = *find_surface(name);
  const CaseSequence sequence(surface, type, mixed_generator, 7);
  Case item;
  Result answer;
  for (int number = 0; number < 1500; ++number) {
    sequence.draw(number, 0, item);
    ASSERT_EQ(fault_in(item), "") << format_case_line(item);
    surface.reference(item, {}, answer);
    check(item, answer);
  }
}

/// libstdc++ misses the closest digits of a few bf16 values, and reads ties between f16 subnormals
/// upward. MPFR checks those values.
bool is_known_fault(const Case& item, Bits value) {
  if (item.surface->input == Medium::text)
    return item.type == Type::f16 && (value.low() & 0x7C00) == 0;
  return item.type == Type::bf16 && item.args.empty() &&
         std::set<std::uint64_t>{1, 0x496B, 0x49B4, 0x4B61}.contains(value.low() & 0x7FFF);
}

template <typename Float>
void expect_agreement_with_charconv(Type type) {
  static std::array<char, 6000> text;
  const auto printed_by = [&](std::chars_format format) {
    return [format](const Case& item, const Result& answer) {
      if (is_known_fault(item, item.bits)) return;
      Float value;
      std::memcpy(&value, &item.bits, sizeof value);
      const char* end =
          item.args.empty()
              ? std::to_chars(text.begin(), text.end(), value, format).ptr
              : std::to_chars(text.begin(), text.end(), value, format, item.integer_arg(0)).ptr;
      Decimal ours;
      Decimal theirs;
      EXPECT_EQ(parse_decimal(answer.text, ours), parse_decimal({text.data(), end}, theirs));
      EXPECT_EQ(ours, theirs) << format_case_line(item) << " "
                              << std::string_view(text.data(), end);
    };
  };
  for_drawn_cases("ieee.shortest", type, printed_by(std::chars_format::scientific));
  for_drawn_cases("ieee.scientific", type, printed_by(std::chars_format::scientific));
  for_drawn_cases("ieee.fixed", type, printed_by(std::chars_format::fixed));
  int compared = 0;
  for_drawn_cases("ieee.parse", type, [&](const Case& item, const Result& answer) {
    if (is_known_fault(item, answer.bits)) return;
    Float value{};
    const std::string& input = item.text;
    // It gives no value for a text that is out of range.
    if (std::from_chars(input.data(), input.data() + input.size(), value).ec != std::errc{}) return;
    Bits theirs;
    std::memcpy(static_cast<void*>(&theirs), &value, item.format().width / 8);
    EXPECT_EQ(format_bits(item.format(), answer.bits), format_bits(item.format(), theirs)) << input;
    ++compared;
  });
  EXPECT_GT(compared, 700);
}

TEST(IeeeReference, AgreesWithTheStandardLibraryOnTheUsualTypes) {
  expect_agreement_with_charconv<float>(Type::f32);
  expect_agreement_with_charconv<double>(Type::f64);
}

TEST(IeeeReference, AgreesWithTheStandardLibraryOnTheExtendedTypes) {
#if defined(__STDCPP_BFLOAT16_T__) && defined(__x86_64__)
  expect_agreement_with_charconv<std::float16_t>(Type::f16);
  expect_agreement_with_charconv<std::bfloat16_t>(Type::bf16);
  expect_agreement_with_charconv<long double>(Type::f80);
  expect_agreement_with_charconv<std::float128_t>(Type::f128);
#else
  GTEST_SKIP() << "this compiler lacks the extended types";
#endif
}

TEST(IeeeReference, AgreesWithMpfrOnTheTablesAndASweep) {
  const Ran checked = run_for_report({"check", "ieee"});
  EXPECT_EQ(checked.status, 0) << checked;
  EXPECT_GT(checked.cases, 200'000);
  const Ran swept = run_for_report({"sweep", "ieee", "--count", "3000"});
  EXPECT_EQ(swept.status, 0) << swept;
}

TEST(IeeeTables, GiveParsersOnlyJsonNumbers) {
  const std::string name = "ieee.parse";
  const std::vector<Row> rows = built_in_table(select_surfaces({&name, 1}));
  EXPECT_GT(rows.size(), 20'000);
  for (const Row& row : rows)
    ASSERT_TRUE(fits_grammar(row.item.text, Grammar::json)) << row.item.text;
}

TEST(IeeeGenerators, DrawTheSameCasesInABlockAsOneByOne) {
  for (const char* name : {"ieee.shortest", "ieee.parse"}) {
    for (const Type type : {Type::f16, Type::bf16, Type::f32, Type::f64}) {
      for (const char* generator : {"uniform", "exhaustive", "mixed"}) {
        const CaseSequence sequence(*find_surface(name), type, generator, 3);
        NumberBlock block;
        sequence.draw_block(1001, block);
        Case item;
        for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
          sequence.draw(1001 + at, 0, item);
          if (item.surface->input == Medium::bits) {
            ASSERT_EQ(block.bits[at], item.bits.low());
          } else {
            ASSERT_EQ(block.rows[at].data(), item.text.substr(0, NumberBlock::too_long));
            ASSERT_EQ(block.text(at), item.text.substr(0, NumberBlock::too_long));
          }
        }
      }
    }
  }
}

}  // namespace
}  // namespace reprdiff::ieee
