#pragma once

#include <string>
#include <string_view>

#include "answer/probe.hpp"

// The line protocol of --filter, `gen` and `verify`.

namespace reprdiff {

/// Whether the case fits on one line: its text holds no tab, line end or NUL.
bool fits_filter_line(const Case& item);

/// The input (as in value_field.hpp) and then each argument, separated by tabs, with a line end.
void append_filter_line(std::string& out, const Case& item);

/// The inverse, for a case whose surface and type are set. Throws Error if the line is no such
/// case.
void parse_filter_line(std::string_view line, Case& item);

/// Reads a filter's answer: "!Name" for an error, or else the text, or the bits in hex.
void decode_filter_line(std::string_view line, const Case& item, Result& out);

Transport filter_transport();

}  // namespace reprdiff
