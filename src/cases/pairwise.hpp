#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cases/type.hpp"

// Few cases in which the classes of each argument still meet those of every other.

namespace reprdiff {

/// For each column, the number of the choice that was made.
using ChoiceRow = std::vector<int>;

/// Rows in which any choices from any `strength` columns occur together, where column i has
/// sizes[i] choices. The same arguments always give the same rows.
///
/// An error would hide the rest of its row. So a row that `is_valid` refuses is used only for
/// choices that were found in no valid one.
std::vector<ChoiceRow> covering_rows(std::span<const int> sizes, int strength = 2,
                                     const std::function<bool(const ChoiceRow&)>& is_valid = {});

/// The ways to write one part of a text, such as {"", "+", "-"}.
using Choices = std::vector<std::string>;

/// The same for a text that is made of parts, such as a format: each row is joined into a string.
std::vector<std::string> covering_texts(
    const std::vector<Choices>& parts, int strength = 2,
    const std::function<bool(const std::string&)>& is_valid = {});

/// The values to try each row on: zero, a negative one, a small one, and the ends of the range. The
/// type must have a Format.
std::vector<Bits> argument_values(Type type);

}  // namespace reprdiff
