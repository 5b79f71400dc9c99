#pragma once

#include <cstddef>
#include <string>

#include "judge/rules.hpp"

// What strtod, strtol and sscanf have in common. Beside the bits of a result stand "end=N" if the
// function stopped before the end of the text, and "ERANGE" if it set errno so.

namespace reprdiff::c {

/// The longest text in a case, in bytes.
inline constexpr std::size_t max_text_size = 120'000;

/// Why the case's text cannot be passed to a function, or "".
std::string check_c_string(const Case& item);

struct ReadingStatus {
  std::size_t end = 0;  ///< SIZE_MAX, written -1, if it was not stored
  bool is_out_of_range = false;
  bool clears_errno = false;  ///< "errno=0", which no function may do
};

void append_status(std::string& out, const Case& item, ReadingStatus status);
ReadingStatus status_of(const Case& item, const Result& result);

/// Fits Surface::finish_parse.
void add_library_status(const Case& item, std::size_t end, int error, Result& out);

/// Adds the kinds and causes of a wrong status. Stopping early is `refused`, and reading too far is
/// `accepted`.
void add_status_faults(Rules& rules);

}  // namespace reprdiff::c
