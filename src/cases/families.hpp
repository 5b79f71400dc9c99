#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cases/surface.hpp"
#include "number/decimal.hpp"

namespace reprdiff {

/// A drawn number: a value of the format, or a decimal that may lie between two.
struct Sample {
  Bits& bits;
  Decimal& decimal;
  bool is_decimal = false;
};

struct Draw {
  const Format& format;
  Medium input;
  std::uint64_t index;
  Random& random;
};

/// A family of numbers that finds some sort of fault, in any format.
struct Family {
  std::string_view name;
  std::string_view summary;
  int weight;  ///< its share of the mix; dear families have a small one
  void (*draw)(const Draw&, Sample&);
  bool is_text_only = false;
  /// Optional: a BlockDraw for a surface that takes bits.
  void (*draw_block)(Type, std::uint64_t seed, std::uint64_t first, NumberBlock&) = nullptr;
};

std::span<const Family> number_families();

}  // namespace reprdiff
