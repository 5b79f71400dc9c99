#pragma once

#include <string>
#include <string_view>

namespace reprdiff {

/// What shortest digits must be. Each includes those before it.
enum class Requirement : unsigned char { round_trip, shortest, closest };

/// The syntax that the text of a finite value must have.
enum class Grammar : unsigned char { any, json, c };

/// What the user asks of the surfaces that are judged by value.
struct Demands {
  Requirement requirement = Requirement::closest;
  Grammar grammar = Grammar::any;
};

/// From the names of both, of which either may be empty for the default. Throws Error.
Demands parse_demands(std::string_view requirement, std::string_view grammar);

/// "; require shortest; grammar json", without the parts that are the default.
std::string describe_demands(const Demands& demands);

/// How an answer stands when it is judged by value.
enum class Standing : unsigned char {
  right,     ///< it counts as a match, even under --strict
  wrong,     ///< it is diagnosed, and perhaps tolerated, as any other difference is
  misspelt,  ///< it is outside the grammar, so its kind is `malformed` and nothing excuses it
};

}  // namespace reprdiff
