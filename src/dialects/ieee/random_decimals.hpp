#pragma once

#include "cases/surface.hpp"

namespace reprdiff::ieee {

/// The generator "uniform" of ieee.parse: as many random digits as tell the type's values apart,
/// with a random sign, and an exponent from anywhere in the type's range.
Generator random_decimals();

}  // namespace reprdiff::ieee
