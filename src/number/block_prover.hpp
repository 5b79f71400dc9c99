#pragma once

#include <cstdint>

#include "number/block_reader.hpp"

namespace reprdiff {

/// What a decimal is to a value. Each includes those before it.
enum class Claim {
  reads_back,  ///< the value is the nearest one to it
  shortest,    ///< no decimal of fewer digits reads back
  closest,     ///< no decimal of as many digits is closer, or as close and even
};

/// Proves a claim of a block's texts and values, with one wide multiplication for each. What it
/// proves is true. It leaves out what is false, but also zeros, infinities and other rare
/// cases, which are for exact arithmetic to decide.
class BlockProver {
 public:
  /// A NumberBlock must hold the format.
  BlockProver(const Format& format, Claim claim, BlockReader::Syntax syntax,
              VectorUnit unit = best_vector_unit());

  /// Sets `doubts` to 0 where the claim is proved, and to 1 elsewhere.
  void prove(const NumberBlock& block, NumberBlock::Column<std::uint8_t>& doubts);

 private:
  const Format& format_;
  Claim claim_;
  VectorUnit unit_;
  BlockReader reader_;
};

}  // namespace reprdiff
