#pragma once

#include <cstdint>

#include "cases/case.hpp"

namespace reprdiff {

/// A hash of a case's type, route, input and arguments, which is the same on every run.
std::uint64_t fingerprint(const Case& item);

/// The same for a case's type and input alone, and for its arguments alone.
std::uint64_t input_fingerprint(const Case& item);
std::uint64_t arguments_fingerprint(const Case& item);

/// The same, with every bit of the answer. A crash's message is left out, since it may vary.
std::uint64_t fingerprint(const Case& item, const Result& actual);

}  // namespace reprdiff
