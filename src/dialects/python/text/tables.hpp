#pragma once

#include <functional>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

// What the surfaces that take any string or any bytes have in common.

namespace reprdiff::python {

/// Each text with each list of arguments.
CaseRule crossed_text_rule(std::function<std::vector<std::string>()> make_texts,
                           std::vector<Args> all_args = {{}});

/// Why the case's strings or bytes cannot be run, or "". Strings may hold lone surrogates.
std::string fault_in_any_text(const Case& item);

/// Gives two texts that differ this kind, even if they differ only in spaces.
void classify_texts_as(Kind kind, Rules& rules);

}  // namespace reprdiff::python
