#pragma once

#include <string>
#include <vector>

#include "report/describe_bugs.hpp"

namespace reprdiff {

struct TerminalStyle {
  bool has_colour = false;
  bool shows_all = false;  ///< every bug in full, rather than the worst few
};

std::string format_terminal_report(const Report& report, TerminalStyle style);

/// The list of bugs if there are several, and then the first few in full.
std::string format_bugs(const Report& report, TerminalStyle style);

/// A heading, the details and a blank line.
std::string format_bug(const Report& report, const ListedBug& listed, TerminalStyle style);

/// Indented lines, with the bytes in which the two answers differ marked.
std::string format_details(const std::vector<Detail>& details, TerminalStyle style);

}  // namespace reprdiff
