#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"

// What the formats of printf and sscanf have in common.

namespace reprdiff::c {

/// Removes a length modifier, such as "ll", from the front of `format` and returns it.
std::string_view consume_length(std::string_view& format);

/// The format with `length` in each conversion that has no length modifier.
std::string with_length(std::string_view format, std::string_view length);

/// The length modifier that printf, or that sscanf, needs for the type.
std::string_view printf_length(Type type);
std::string_view scanf_length(Type type);

/// Whether the modifier is none, or names a type that is as wide as `type` on a 64-bit machine.
bool fits_length(Type type, std::string_view length);

/// Formats for printf with that conversion whose flags are repeated or out of order, or whose width
/// or precision is past the size that a buffer is likely to have.
std::vector<std::string> unusual_formats(std::string_view conversion);

/// Each format as the arguments of a case.
std::vector<Args> as_argument_lists(const std::vector<std::string>& formats);

}  // namespace reprdiff::c
