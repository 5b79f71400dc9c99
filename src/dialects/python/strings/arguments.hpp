#pragma once

#include <vector>

#include "judge/strings/arguments.hpp"

namespace reprdiff::python::strings {

StringArguments index_arguments();       ///< [i]
StringArguments slice_arguments();       ///< [start, stop] or [start, stop, step]
StringArguments search_arguments();      ///< [needle], [needle, start] or [needle, start, end]
StringArguments part_test_arguments();   ///< the same, but usually without a start
StringArguments pair_arguments();        ///< [string, string]
StringArguments code_point_arguments();  ///< [n], and no text
StringArguments character_arguments();   ///< none, and mostly a text of one character
StringArguments width_arguments();       ///< [width]
StringArguments justify_arguments();     ///< [width] or [width, fill]
StringArguments percent_arguments();     ///< ["%8s"]
StringArguments format_arguments();      ///< ["*^8"]

/// Needles with a start, or a start and an end.
std::vector<Args> rarer_search_arguments();

}  // namespace reprdiff::python::strings
