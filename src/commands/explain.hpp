#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

/// Sections of printable lines about a value as typed: its encoding and neighbours, what each
/// surface prints for it, and what dialects add. Throws Error if nothing can read the text.
std::vector<std::vector<Explanation>> explain_value(const std::string& text,
                                                    std::optional<Type> type);

}  // namespace reprdiff
