#pragma once

#include <cstddef>
#include <expected>
#include <span>
#include <string>

#include "answer/library_name.hpp"

// For the worker process that calls a library. Nothing here is ever undone.

namespace reprdiff {

/// Loads the library and finds the function, or says why it cannot. A symbol that only comes from
/// one of the library's own dependencies does not count.
std::expected<void*, std::string> load_function(const LibraryName& name);

/// A buffer with pages on both sides that may not be touched. If they are, the process says so on
/// its standard error and dies. `size` is rounded up to whole pages.
std::span<char> make_guarded_buffer(std::size_t size);

}  // namespace reprdiff
