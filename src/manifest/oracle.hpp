#pragma once

#include <string>

#include "dialects/dialect.hpp"
#include "manifest/manifest.hpp"

namespace reprdiff::manifest {

/// The variable of the environment that gives a setting: REPRDIFF_NODE for "node".
std::string variable_for(const std::string& setting);

/// Fits Dialect::find_oracle.
Oracle search_for_oracle(const OracleSpec& spec, const OracleSettings& settings);

}  // namespace reprdiff::manifest
