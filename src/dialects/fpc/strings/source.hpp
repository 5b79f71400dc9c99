#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "manifest/hooks.hpp"

// Strings as Pascal source, and as a probe's input.

namespace reprdiff::fpc::strings {

/// Fits SurfaceHooks::variable. For the string `x` and the needle `t` it gives `literal`, for a
/// typed constant; `spelt`, for an assignment; and `filling`, statements that set each element.
/// `x.head` and `x.tail` are the parts that the route built joins.
std::optional<std::string> string_variable(const Case& item, std::string_view name);

/// Adds the encodings that oracles/fpc/strings/receive.inc reads. "element-bytes" and
/// "element-lines" fill a string element by element. "string-lines" is for ReadLn and UTF8Decode,
/// and shows what a subject counts whose strings do not hold FPC's units.
void add_encodings(Hooks& hooks);

}  // namespace reprdiff::fpc::strings
