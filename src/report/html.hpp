#pragma once

#include <string>

#include "report/report.hpp"

namespace reprdiff {

/// One page that loads nothing and has no script: every bug, and plots for each surface and
/// type that diverges.
std::string format_html_report(const Report& report);

}  // namespace reprdiff
