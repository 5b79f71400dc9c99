#pragma once

#include <string>
#include <string_view>

#include "answer/implementation.hpp"
#include "cases/surface.hpp"

namespace reprdiff {

/// The subject of --library FILE:SYMBOL. Throws Error unless the text has both parts.
Implementation parse_library(std::string_view text);

/// A function in a shared library.
struct LibraryName {
  std::string file;  ///< as the user wrote it
  std::string path;  ///< for dlopen(), in the subject's folder
  std::string symbol;
};

/// The function for a surface and type, with {surface} and {type} filled in. The surface goes
/// without its dialect, and with _ for each dot. Only a versioned name such as libc.so.6 that is
/// not here is left for the system's loader to look for.
LibraryName library_name_for(const Implementation& library, const Surface& surface, Type type);

}  // namespace reprdiff
