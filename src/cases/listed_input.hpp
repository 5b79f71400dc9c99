#pragma once

#include <optional>
#include <string>

#include "cases/surface.hpp"
#include "cases/typed_value.hpp"

namespace reprdiff {

/// An input that a table lists. A quoted number has both members.
struct ListedInput {
  std::optional<std::string> text;  ///< exact, for surfaces that read text
  std::optional<TypedValue> value;
};

/// Gives a case, whose surface, type and arguments are set, the input; false if it cannot take it.
/// Throws Error for an integer that may be octal.
bool set_listed_input(Case& item, const ListedInput& input);

/// The input as it was typed, for a message that no surface takes it; with a hint, if there is one.
std::string describe_refused(const ListedInput& input);

}  // namespace reprdiff
