#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"

namespace reprdiff {

/// Reads a JSON report. Throws Error, naming the file.
Report load_report(const std::string& path);

/// In what two sweeps differ, apart from their shards and results; "" if they are the same sweep.
std::string sweep_mismatch(const Report& a, const Report& b);

/// The report of a whole sweep, from those of its shards. Throws Error if one is missing, repeated,
/// partial or from another sweep.
Report merge_reports(const std::vector<std::string>& paths);

}  // namespace reprdiff
