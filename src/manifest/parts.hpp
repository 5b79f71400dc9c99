#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "manifest/inputs.hpp"

// Numbers as a sign, limbs of 27 bits and an exponent, which any language can put together exactly.

namespace reprdiff::manifest {

std::vector<std::int64_t> parts_of(const Format& format, Bits bits);
/// For a bigint: the sign, the number of limbs, and the limbs.
std::vector<std::int64_t> parts_of(const std::string& plain_integer);

/// Reads "SIGN LIMB… EXPONENT", perhaps with a detail after it, and says whether it could. A value
/// that the type cannot hold exactly is not read.
bool parse_parts(std::string_view text, const ValueType& type, Result& out);

}  // namespace reprdiff::manifest
