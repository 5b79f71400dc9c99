#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

/// Lines that belong together, all fit to print.
struct ExplainSection {
  std::string heading;  ///< may be empty
  std::vector<Explanation> lines;
};

/// About a value as typed: its encoding and neighbours, what each surface prints for it, what
/// dialects add, and the steps of the inexact printers. Throws Error if nothing can read the text.
std::vector<ExplainSection> explain_value(const std::string& text, std::optional<Type> type);

/// The steps and the result of each selected surface. One that reads text gets `text` as it is.
/// Without `args`, each takes its plainest arguments. Those that cannot take the value are left
/// out. Throws Error if that is all of them.
std::vector<ExplainSection> explain_on_surfaces(const std::string& text, std::optional<Type> type,
                                                const Selection& selection,
                                                const std::optional<Args>& args);

}  // namespace reprdiff
