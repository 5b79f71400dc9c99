#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cases/case.hpp"
#include "number/integer.hpp"

// Models of what goes wrong in conversions of integers, each list with the simplest first.

namespace reprdiff {

/// The likeliest first. Those of 31 and 63 bits are small integers beside a tag.
inline constexpr auto usual_words = std::to_array<Word>({{64, true},
                                                         {32, true},
                                                         {64, false},
                                                         {32, false},
                                                         {63, true},
                                                         {31, true},
                                                         {16, true},
                                                         {16, false},
                                                         {8, true},
                                                         {8, false}});

/// What a conversion was given, exactly.
struct IntegerSource {
  Rational value;
  /// The integer that it stands for: `value` itself, or a float as the oracle rounds it.
  Integer whole;
  int base = 10;                   ///< of its text, if it came as text
  const Format* target = nullptr;  ///< the result's format, if that is a float
};

struct IntegerFault {
  std::string text;
  /// The value that the fault gives, before it is rounded to a float target. Nothing if the fault
  /// plays no part in this case.
  std::function<std::optional<Rational>(const IntegerSource&)> gives;
  bool is_refusal = false;  ///< where it plays a part, it gives an error and no value
};

/// The value passes through a type that is too narrow: it wraps, saturates, rounds or is refused.
std::vector<IntegerFault> narrowing_faults();

/// Ways to round a float to an integer.
std::vector<IntegerFault> whole_rounding_faults();

/// Ways to round an integer to a float.
std::vector<IntegerFault> float_rounding_faults();

/// Ways to gather digits in a float.
std::vector<IntegerFault> digit_gathering_faults();

}  // namespace reprdiff
