#pragma once

#include <array>
#include <string_view>

namespace reprdiff {

/// What shortest digits must be. Each includes those before it.
enum class Requirement : unsigned char { round_trip, shortest, closest };
inline constexpr std::array<std::string_view, 3> requirement_names = {"round-trip", "shortest",
                                                                      "closest"};

/// The syntax that the text of a finite value must have.
enum class Grammar : unsigned char { any, json, c };
inline constexpr std::array<std::string_view, 3> grammar_names = {"any", "json", "c"};

/// What the user asks of the surfaces that are judged by value.
struct Demands {
  Requirement requirement = Requirement::closest;
  Grammar grammar = Grammar::any;
};

/// How an answer stands when it is judged by value.
enum class Standing : unsigned char {
  right,     ///< it counts as a match, even under --strict
  wrong,     ///< it is diagnosed, and perhaps tolerated, as any other difference is
  misspelt,  ///< it is outside the grammar, so its kind is `malformed` and nothing excuses it
};

}  // namespace reprdiff
