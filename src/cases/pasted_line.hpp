#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The punctuation of a line that was pasted from source code or saved by a spreadsheet.

namespace reprdiff {

/// The line without #, // and /* */ comments, and with plain spaces for those that do not break.
/// The # of 1.5#, 1.#INF and 16#FF, and the // of 1//3, start no comment.
std::string without_comments(std::string_view line);

/// One entry of a line.
struct Cell {
  std::string text;  ///< without its quotes
  bool is_quoted = false;
};

/// Splits at commas, semicolons, tabs and spaces, and drops the brackets of a list. Throws Error,
/// with both readings, where a comma or a space may be part of one number, as in 1,5 and 1 000.
std::vector<Cell> split_into_cells(std::string_view line);

/// `text` as a plain decimal, if it is a number with this decimal mark, and with `separator`
/// between all its thousands or none: 1.234,5 is 1234.5 for ',' and '.'.
std::optional<std::string> read_with_marks(std::string_view text, char decimal_mark,
                                           char separator);

}  // namespace reprdiff
