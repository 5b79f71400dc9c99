#include "number/block_prover.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <format>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "cases/generator.hpp"
#include "cases/hard_cases.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/powers_of_ten.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

constexpr std::array all_claims = {Claim::reads_back, Claim::shortest, Claim::closest};

bool is_claim_true(const Format& format, Claim claim, Bits bits, std::string_view text) {
  Decimal shown;
  if (unpack(format, bits).is_special() || !parse_decimal(text, shown)) return false;
  Decimal best;
  shortest_digits(format, bits, best);
  return nearest(format, shown) == bits &&
         (claim == Claim::reads_back ||
          (claim == Claim::shortest ? shown.size() == best.size() : shown == best));
}

/// Puts pairs to every prover that this processor runs, and fails the test if one proves too much.
class ProofAudit {
 public:
  explicit ProofAudit(const Format& format) : format_(format) {
    for (const VectorUnit unit : {VectorUnit::avx2, VectorUnit::avx512}) {
      if (unit > best_vector_unit()) continue;
      for (const Claim claim : all_claims) {
        provers_.emplace_back(
            claim, std::make_unique<BlockProver>(format, claim, [](auto) { return true; }, unit));
      }
    }
  }

  void add(Bits bits, std::string_view text) {
    block_.bits[size_] = bits.low();
    block_.set_text(size_, text);
    if (++size_ == NumberBlock::capacity) flush();
  }

  /// The value with its shortest text, with wrong digits planted in that, and with its neighbours'.
  void add_with_wrong_digits(Bits bits) {
    if (unpack(format_, bits).is_special()) return add(bits, "1e39");
    Decimal best;
    shortest_digits(format_, bits, best);
    const std::string text = format_decimal(best);
    add(bits, text);
    for (const int steps : {-1, 1}) add(step_outward(format_, bits, steps), text);
    add(with_sign(format_, bits, !best.negative), text);
    const std::int64_t digits = parse_integer<std::int64_t>(best.digits).value_or(0);
    const auto plant = [&](std::int64_t wrong, int shift) {
      add(bits, std::format("{}{}e{}", best.negative ? "-" : "", wrong, best.exponent + shift));
    };
    for (const int error : {-1, 1}) {
      plant(digits + error, 0);
      plant(digits * 10 + error, -1);
      plant((digits + error) * 10, -1);
      plant(digits, error);
    }
    plant(digits / 10, 1);
    plant(digits / 10 + 1, 1);
  }

  /// The share of all pairs for which the closest claim was proved.
  double finish() {
    flush();
    return static_cast<double>(closest_proved_) / static_cast<double>(closest_asked_);
  }

 private:
  void flush() {
    std::array<std::array<bool, all_claims.size()>, NumberBlock::capacity> is_verified{};
    for (const auto& [claim, prover] : provers_) {
      NumberBlock::Column<std::uint8_t> doubts;
      prover->prove(block_, doubts);
      for (std::size_t at = 0; at < size_; ++at) {
        closest_asked_ += claim == Claim::closest;
        if (doubts[at] != 0) continue;
        closest_proved_ += claim == Claim::closest;
        if (std::exchange(is_verified[at][std::to_underlying(claim)], true)) continue;
        ASSERT_TRUE(is_claim_true(format_, claim, {block_.bits[at]}, block_.text(at)))
            << block_.text(at) << " for " << format_bits(format_, {block_.bits[at]}) << ", claim "
            << std::to_underlying(claim);
      }
    }
    size_ = 0;
  }

  const Format& format_;
  std::vector<std::pair<Claim, std::unique_ptr<BlockProver>>> provers_;
  NumberBlock block_;
  std::size_t size_ = 0;
  std::uint64_t closest_asked_ = 0;
  std::uint64_t closest_proved_ = 0;
};

class BlockProofs : public testing::Test {
  void SetUp() override {
    if (best_vector_unit() == VectorUnit::none) GTEST_SKIP() << "the processor has no AVX2";
  }
};

TEST(PowersOfTen, AreTheLeadingBitsOfEach) {
  for (int exponent = lowest_power_of_ten; exponent <= highest_power_of_ten; ++exponent) {
    const Integer leading(rational_power(10, exponent) *
                          rational_power(2, 127 - bit_of_place(exponent)));
    ASSERT_EQ(bit_length(leading), 128) << exponent;
    ASSERT_EQ(leading, to_integer(powers_of_ten[exponent - lowest_power_of_ten])) << exponent;
  }
}

TEST_F(BlockProofs, AcceptNoWrongDigitsOfAny16BitValue) {
  for (const Format* format : {&formats::f16, &formats::bf16}) {
    ProofAudit audit(*format);
    for (Bits bits; bits.value <= low_mask(16); ++bits.value) audit.add_with_wrong_digits(bits);
    EXPECT_GT(audit.finish(), 0.04);
  }
}

TEST_F(BlockProofs, AcceptNoWrongDigitsOfHardOrDrawnValues) {
  Surface surface{.types = {Type::f64, Type::f32}};
  add_hard_cases(surface);
  for (const Type type : surface.types) {
    ProofAudit audit(format_of(type));
    surface.case_rules.front()({.surface = &surface, .type = type},
                               [&](const Case& item) { audit.add_with_wrong_digits(item.bits); });
    const CaseSequence sequence(surface, type, mixed_generator, 1);
    Case item;
    for (int number = 0; number < 10'000; ++number) {
      sequence.draw(number, 0, item);
      audit.add_with_wrong_digits(item.bits);
    }
    EXPECT_GT(audit.finish(), 0.04);
  }
}

TEST_F(BlockProofs, AcceptNoNeighbourOfAHardText) {
  Surface surface{.types = {Type::f64, Type::f32}, .input = Medium::text};
  add_hard_cases(surface);
  for (const Type type : surface.types) {
    const Format& format = format_of(type);
    ProofAudit audit(format);
    const auto add = [&](const Case& item) {
      Decimal value;
      if (!parse_decimal(item.text, value)) return;
      for (const int steps : {-1, 0, 1})
        audit.add(step_outward(format, nearest(format, value), steps), item.text);
    };
    surface.case_rules.front()({.surface = &surface, .type = type}, add);
    const CaseSequence sequence(surface, type, mixed_generator, 1);
    Case item;
    for (int number = 0; number < 10'000; ++number) {
      sequence.draw(number, 0, item);
      add(item);
    }
    EXPECT_GT(audit.finish(), 0.04);
  }
}

TEST_F(BlockProofs, AcceptNoTextWithAnyOtherByteInIt) {
  ProofAudit audit(formats::f64);
  for (const std::string right : {"-1.2345678901234567e-123", "0.00012345", "120.5", "3e+22"}) {
    const Bits bits = bits_of(std::stod(right));
    for (std::size_t at = 0; at <= right.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        audit.add(bits, right);
        audit.add(bits, std::string(right).replace(at, 1, 1, static_cast<char>(byte)));
        audit.add(bits, std::string(right).insert(at, 1, static_cast<char>(byte)));
      }
    }
    audit.add(bits, right + std::string(40, ' ') + "x");
  }
  EXPECT_GT(audit.finish(), 0.33);
}

TEST_F(BlockProofs, ProveNearlyAllRightTexts) {
  for (const Format* format : {&formats::f32, &formats::f64}) {
    ProofAudit audit(*format);
    for (int number = 0; number < 10'000; ++number) {
      const Bits bits{Random(1, number).next() & low_mask(format->width)};
      audit.add(bits, format_value(*format, bits));
    }
    EXPECT_GT(audit.finish(), 0.98);
  }
}

}  // namespace
}  // namespace reprdiff
