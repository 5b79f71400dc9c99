#pragma once

#include <string>
#include <vector>

#include "compare/subject.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// Writes into `folder`, for each of the bugs, a stand-alone program and the output that it
/// should give, if the subject fails that program and the oracle, where there is one, passes it.
/// File names start with `prefix`. Returns notes for the report. Throws Error.
std::vector<std::string> write_repros(Session& session, const Subject& subject,
                                      const SubjectReport& results, const std::string& folder,
                                      const std::string& prefix);

}  // namespace reprdiff
