#pragma once

#include "dialects/dialect.hpp"
#include "manifest/manifest.hpp"

namespace reprdiff::manifest {

/// Fits Dialect::find_oracle.
Oracle search_for_oracle(const OracleSpec& spec, const OracleSettings& settings);

}  // namespace reprdiff::manifest
