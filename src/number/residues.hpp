#pragma once

#include "number/exact.hpp"

namespace reprdiff {

/// The first x from 0 to `last` for which (start + x * step) mod `modulus` is least. `start` and
/// `step` may have either sign. It takes about as long as Euclid's algorithm on `last`.
Integer place_of_least_residue(const Integer& start, const Integer& step, const Integer& modulus,
                               const Integer& last);

}  // namespace reprdiff
