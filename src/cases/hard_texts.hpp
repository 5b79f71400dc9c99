#pragma once

#include <string>
#include <vector>

// Decimal numbers that have broken some reader, and so are tried on all of them.

namespace reprdiff {

/// Without repeats:
///  - every decimal number in a dialect's list of texts, and others that are known to be hard;
///  - zero with each size of exponent;
///  - a long run of zeros that the exponent makes up for, of up to 100,000 digits;
///  - exponents that are small once they wrap at 8, 16, 32 or 64 bits;
///  - every shape of exponent.
/// Those made by rule have a digit on each side of a point, which suits nearly every syntax.
const std::vector<std::string>& hard_texts();

}  // namespace reprdiff
