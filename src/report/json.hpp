#pragma once

#include "cases/case_line.hpp"
#include "judge/find_bugs.hpp"
#include "report/report.hpp"

namespace reprdiff {

inline constexpr int report_schema = 1;

/// The report in the format of docs/formats.md. It holds all that report_from_json() needs.
Json report_to_json(const Report& report);

Json provenance_to_json(const Provenance& provenance);
Json divergence_to_json(const Divergence& divergence);

/// Throws Error for anything but a report of a known schema, about the surfaces in `selection`.
Report report_from_json(const Json& json, const Selection& selection, const RulesOf& rules_of);

}  // namespace reprdiff
