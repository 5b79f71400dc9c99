#pragma once

#include <functional>
#include <span>
#include <vector>

#include "cases/case.hpp"
#include "number/decimal.hpp"

// Cases that the plan did not have, made to answer a question about a bug.

namespace reprdiff {

/// Up to `count` valid cases that `is_wanted` accepts, of the surface, type and route that those
/// of `like` share. They are variations of those, and generated ones.
std::vector<Case> fresh_cases(std::span<const Case> like, std::size_t count,
                              const std::function<bool(const Case&)>& is_wanted);

/// Sets the input to the number, or as near as its type allows. False if it takes no number.
bool set_number(Case& item, const Decimal& number);

}  // namespace reprdiff
