#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cases/surface.hpp"
#include "judge/rules.hpp"

// Read and ReadLn of numbers. A case's text is a line of the input. With the argument 2, two
// numbers are read from it, and the second is the answer.

namespace reprdiff::fpc {

/// The reference of read.float and read.int. Beside the value it gives "unread=N": the characters
/// and line ends that are left of the case's line and the next.
void read_reference(const Case& item, Version version, Result& out);

/// Adds the causes of Read, and the kind for a right value with the wrong amount of input left.
void add_read_rules(Rules& rules);

/// Fits Surface::check: the text must stay one line of the probe's input.
std::string check_input_line(const Case& item);

/// Lines that hold two numbers, with each thing that may stand between them.
CaseRule second_item_rule();

/// The encoding "closed-line". A Read that looks past the line finds numbers there, and then the
/// line up to which the probe skips.
bool append_closed_line(const Case& item, std::size_t input, std::string& out);

}  // namespace reprdiff::fpc
