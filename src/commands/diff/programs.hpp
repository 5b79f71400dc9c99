#pragma once

#include <optional>
#include <span>
#include <string>

#include "compare/subject.hpp"
#include "report/program_diff.hpp"

namespace reprdiff {

/// Runs each file under its dialect's oracle and each subject. Numbers are read as `type` if that
/// is set. The report lacks only the time. Throws Error for a file that cannot be read or belongs
/// to no dialect, a missing oracle, and a subject that cannot start or is the oracle itself.
DiffReport diff_programs(Session& session, std::span<const Implementation> implementations,
                         std::span<const std::string> paths, std::optional<Type> type);

}  // namespace reprdiff
