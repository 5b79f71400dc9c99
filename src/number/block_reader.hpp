#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "number/number_block.hpp"
#include "number/vector_unit.hpp"

namespace reprdiff {

/// The number (high * 10^16 + middle * 10^8 + low) * 10^exponent, of at most 23 digits.
struct DigitGroups {
  static constexpr std::int32_t minus = 1 << 24;   ///< a flag in `high`
  static constexpr std::int32_t unread = 1 << 25;  ///< another; nothing else is then specified

  std::int32_t high;
  std::int32_t middle;
  std::int32_t low;
  std::int32_t exponent;
};

/// Reads a block's decimal texts with vector instructions. A converter has few layouts, so each is
/// parsed once; after that its digits are moved into place with one shuffle.
class BlockReader {
 public:
  /// Whether a text is in the syntax. The answer must not depend on which digits it has, except
  /// for a zero that leads other digits; such a text is never read.
  using Syntax = std::function<bool(std::string_view)>;

  BlockReader(Syntax syntax, VectorUnit unit);
  BlockReader(const BlockReader&) = delete;
  BlockReader& operator=(const BlockReader&) = delete;
  ~BlockReader();

  /// Any text may be left unread, and without a vector unit all are.
  void read(const NumberBlock& block, NumberBlock::Column<DigitGroups>& out);

 private:
  struct Layout;

  const Layout& layout_for(std::uint64_t key, const NumberBlock& block, std::size_t at);
  const Layout& find_or_learn(std::uint64_t key, std::string_view text);
  void read_with_avx2(const NumberBlock& block, NumberBlock::Column<DigitGroups>& out);
  void read_with_avx512(const NumberBlock& block, NumberBlock::Column<DigitGroups>& out);

  Syntax syntax_;
  VectorUnit unit_;
  std::vector<Layout> layouts_;  ///< a hash table
  std::size_t layout_count_ = 0;
};

}  // namespace reprdiff
