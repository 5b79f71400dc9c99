#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dialects/mbasic/routine.hpp"

// What travels between reprdiff and a probe. Every number goes as an MBF double, which holds the
// other types exactly, and is written as four 16-bit words.

namespace reprdiff::mbasic {

/// What a probe fetches for one case: the numbers, then the text.
struct Payload {
  std::vector<Bits> numbers;
  std::optional<std::string> text;
};

Payload payload_of(Intake intake, const Case& item);

/// A value of one of MBASIC's types as an MBF double.
Bits widen(Type type, Bits bits);

/// Whether an IEEE double holds an MBF double, which has three bits more.
constexpr bool fits_ieee(Bits mbf64) { return mbf64.low() % 8 == 0; }

/// Most significant first.
std::array<unsigned, 4> words_of(Bits mbf64);

/// "33024, 0,-1,0" as an MBF double; a word may be signed. Nothing for any other text.
std::optional<Bits> parse_words(std::string_view text);

}  // namespace reprdiff::mbasic
