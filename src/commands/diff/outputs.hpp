#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "report/program_diff.hpp"

namespace reprdiff {

/// How a dialect's programs print numbers.
struct NumberStyle {
  /// What a number may be, narrowest first. It is read as the first that has enough digits.
  std::vector<Type> types;
  bool prints_shortest = false;  ///< unless the program asks for some number of digits
};

/// Where and how two outputs differ. Empty only if they are the same bytes.
std::map<Kind, OutputFinding> explain_outputs(std::string_view expected, std::string_view actual,
                                              const NumberStyle& style);

}  // namespace reprdiff
