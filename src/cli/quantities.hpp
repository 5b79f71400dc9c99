#pragma once

#include <cstdint>
#include <string_view>

#include "process/child.hpp"

// Numbers on the command line. Each function throws Error, naming `option`.

namespace reprdiff {

/// A whole number from `least` to `most`: 1000, 1,000, 1_000, 2e6, 5k, 2M or 1G.
std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most);

/// Bytes, from 16 MiB up: 512M, 8G or 8GiB. "none" gives 0.
std::uint64_t parse_memory(std::string_view option, std::string_view text);

/// A positive time: 30, 0.5, 30s, 10m or 2h.
Seconds parse_duration(std::string_view option, std::string_view text);

}  // namespace reprdiff
