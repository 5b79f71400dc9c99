#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace reprdiff {

/// A program and its arguments. No shell ever sees them.
using Command = std::vector<std::string>;

/// Splits text into words at spaces, honouring '...', "..." and backslashes as a POSIX shell does,
/// and expanding nothing. Throws Error for an open quote, no words, or a bare shell operator.
Command parse_command(std::string_view text);

/// Text that a shell, or parse_command(), would split into the same words.
std::string format_command(const Command& command);

/// Whether any word holds a placeholder such as "{src}".
bool mentions(const Command& command, std::string_view placeholder);

/// Where a program is: on PATH for a bare name, otherwise relative to `directory` (by default the
/// current one). Links are not resolved. Nothing if there is no such executable file.
std::optional<std::string> find_program(const std::string& name, const std::string& directory = "");

/// One of the helper programs built and installed with reprdiff. Throws Error if it is missing.
std::string helper_program(const std::string& name);

}  // namespace reprdiff
