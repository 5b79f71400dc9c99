#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <string_view>

#include "number/format.hpp"

namespace reprdiff {

/// Values and the short texts that are said to stand for them, as columns for vector code.
struct NumberBlock {
  static constexpr std::size_t capacity = 128;
  /// A size of this much means that the text does not fit, and that the row is unspecified.
  static constexpr std::size_t too_long = 31;

  template <typename Entry>
  using Column = std::array<Entry, capacity>;
  using Row = std::array<char, 32>;

  alignas(64) Column<std::uint64_t> bits{};
  alignas(64) Column<Row> rows{};
  Column<std::uint8_t> sizes{};

  static constexpr bool holds(const Format& format) {
    return format.encoding == Encoding::ieee && format.width <= 64;
  }

  std::string_view text(std::size_t at) const { return {rows[at].data(), sizes[at]}; }

  /// A NUL follows the text.
  void set_text(std::size_t at, std::string_view text) {
    sizes[at] = static_cast<std::uint8_t>(std::min(text.size(), too_long));
    std::memcpy(rows[at].data(), text.data(), sizes[at]);
    rows[at][sizes[at]] = '\0';
  }
};

/// Sets each entry of `doubts` to 0 if the text and the value surely go together, and to 1 if not.
using BlockCheck =
    std::function<void(const NumberBlock&, NumberBlock::Column<std::uint8_t>& doubts)>;

}  // namespace reprdiff
