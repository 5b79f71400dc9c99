#pragma once

#include <string>
#include <string_view>

namespace reprdiff {

/// A unified diff of one file, for `patch -p1` or `git apply`; empty if nothing changes. Both texts
/// must have the same number of lines.
std::string format_patch(std::string_view path, std::string_view before, std::string_view after);

}  // namespace reprdiff
