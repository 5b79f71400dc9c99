#pragma once

#include "cases/case_line.hpp"
#include "report/describe_bugs.hpp"

// The parts of a JSON report that bugs and findings share, and bugs themselves.

namespace reprdiff {

/// A bit for each route, as a list of names, and back.
Json routes_to_json(const Surface& surface, std::uint64_t routes);
std::uint64_t routes_from_json(const Json& names, const Surface& surface);

Divergence divergence_from_json(const Json& json, const Selection& selection);

Json bug_to_json(const ListedBug& listed);
/// Throws for a bug that is malformed, or about findings that the subject cannot have.
Bug bug_from_json(const Json& json, const SubjectReport& subject, const Selection& selection);

}  // namespace reprdiff
