#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"

// The arguments of % and format(), for floats and integers alike.

namespace reprdiff::python {

/// For Surface::check.
std::string fault_in_pattern(const Case& item);
std::string fault_in_spec(const Case& item);

/// For SurfaceHooks::fits_route.
bool pattern_fits_route(const Case& item);
bool spec_fits_route(const Case& item);

/// The case's pattern, with its width and precision in place of the stars if it has those.
const std::string& pattern_of(const Case& item);

/// Arguments in which any three classes of flags, width, precision and conversion meet. Patterns
/// with stars follow.
std::vector<Args> covering_patterns(std::string_view conversions);

/// The same for any two parts of a spec. `is_valid` tells whether CPython takes it.
std::vector<Args> covering_specs(std::string_view types,
                                 const std::function<bool(const std::string&)>& is_valid);

/// Appends what may stand before the precision, or nothing.
void append_drawn_pattern_flags(std::string& pattern, Random& random);
void append_drawn_spec_flags(std::string& spec, Random& random);

}  // namespace reprdiff::python
