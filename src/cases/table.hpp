#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "cases/case_line.hpp"

namespace reprdiff {

inline constexpr std::size_t max_table_cases = 5'000'000;

using RowSink = std::function<void(const Row&)>;

/// Reads case lines and plain values, and passes on each case that `selection` includes. Throws
/// Error, naming file, line and cause, for a bad line or a value that no selected surface can take.
void read_table(const std::string& path, const Selection& selection, const RowSink& add);

/// The same for Surface::tables. One with an absolute path is read from disk.
void read_built_in_files(const Selection& selection, const RowSink& add);

/// The same for those, and then Surface::case_rules.
void read_built_in_table(const Selection& selection, const RowSink& add);

}  // namespace reprdiff
