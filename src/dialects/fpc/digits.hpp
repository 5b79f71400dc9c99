#pragma once

#include <array>
#include <string>

#include "number/format.hpp"

// FPC rounds twice: to the digits that the type is worth, and from those to the place asked for.

namespace reprdiff::fpc {

/// The digits of an Extended, which has the most.
inline constexpr int max_digits = 21;

/// The magnitude 0.ddd * 10^point, filled up with so many zeros that max_digits characters can be
/// copied from any of its digits.
struct Digits {
  std::array<char, 2 * max_digits + 6> text;
  int point = 1;
};

/// For a step: the first `count` digits as "2.6750e0".
std::string format_digits(const Digits& digits, int count);

/// The first rounding, of a finite value or zero to the `count` digits of its type. It is half to
/// even, but of a 96-bit approximation.
Digits first_digits(const Unpacked& value, int count);

/// The second rounding, of first_digits(value, count) to `kept` digits, which may be none or fewer.
/// It goes up from a dropped 5, and also if all that is dropped matches 49+[89][0-9]: 1.004999
/// becomes 1.01, and 1.00499 does not.
void round_again(Digits& digits, const Unpacked& value, int count, int kept);

}  // namespace reprdiff::fpc
