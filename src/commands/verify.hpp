#pragma once

#include <string>

#include "compare/policy.hpp"
#include "compare/session.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// Throws Error unless the selection is one surface and one type, as a filter's lines need.
void require_one_target(const Selection& selection);

/// Judges a file of a filter's answers to a file of its cases, line for line. Throws Error for a
/// bad case or for more answers than cases; a missing answer is no-output.
Report verify_files(Session& session, const Policy& policy, const Selection& selection,
                    const std::string& cases_path, const std::string& answers_path);

}  // namespace reprdiff
