#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "cases/case.hpp"
#include "number/number_block.hpp"

namespace reprdiff {

/// Where an answer is counted. All bins but `doubtful` hold right answers, as the screen sorts
/// them.
using Bin = std::uint8_t;
inline constexpr Bin doubtful = 0;
using BinCounts = std::array<std::uint64_t, UINT8_MAX + 1>;

/// Lets an answerer draw and judge numbered cases right where it answers them, and hand back only
/// the doubtful ones. The functions run in a forked worker, so what they change is lost.
struct Screen {
  /// Overwrites the case. Returns false if it is not wanted.
  std::function<bool(std::uint64_t number, Case&)> draw;
  /// If this is empty, every answer is doubtful.
  std::function<Bin(const Case&, const Result&)> judge;

  /// Optional, both or neither: the same for a block of cases at once, all of them wanted. What is
  /// doubtful here still goes to `judge`.
  std::function<void(std::uint64_t first, NumberBlock&)> draw_block;
  std::function<void(const NumberBlock&, NumberBlock::Column<Bin>&)> judge_block;
};

struct NumberedAnswer {
  std::uint64_t number = 0;
  Result answer;
};

/// What became of the cases before `end`.
struct Screened {
  std::uint64_t end = 0;
  BinCounts counts{};
  std::vector<NumberedAnswer> doubts;  ///< in order, as they were given
};

}  // namespace reprdiff
