#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// The grammar that strtol reads, which sscanf and integer constants share.

namespace reprdiff::c {

inline constexpr std::string_view white_space = " \t\n\v\f\r";

struct IntegerNumeral {
  bool negative = false;
  bool is_too_large = false;  ///< for 64 bits
  std::uint64_t magnitude = 0;
  int base = 10;
  std::size_t end = 0;  ///< how many bytes were read, leading space included; 0 without a digit

  /// Whether a word of `width` bits holds the value. Only one of 64 bits is negated as unsigned.
  bool fits(int width, bool is_signed) const;
  /// What strtoll or strtoull gives.
  std::uint64_t saturated(bool is_signed) const;
};

/// Reads the longest integer at the front of `text`. `base` is 0 or 2 to 36. C23 adds the prefix
/// 0b.
IntegerNumeral scan_integer(std::string_view text, int base, bool knows_binary_prefix);

}  // namespace reprdiff::c
