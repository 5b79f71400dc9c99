#pragma once

#include <string>
#include <vector>

#include "cases/table.hpp"

// Whole tables in memory, repeats included.

namespace reprdiff {

inline std::vector<Row> read_table(const std::string& path, const Selection& selection) {
  std::vector<Row> rows;
  read_table(path, selection, [&](const Row& row) { rows.push_back(row); });
  return rows;
}

inline std::vector<Row> built_in_table(const Selection& selection) {
  std::vector<Row> rows;
  read_built_in_table(selection, [&](const Row& row) { rows.push_back(row); });
  return rows;
}

}  // namespace reprdiff
