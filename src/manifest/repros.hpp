#pragma once

#include <vector>

#include "manifest/routine.hpp"

namespace reprdiff::manifest {

/// The manifest's repros for a case, in each wording of its route. Fits Conversion::repros.
std::vector<Repro> render_repros(const Manifest& manifest, const SurfaceSpec& surface,
                                 const SurfaceHooks& hooks, const Case& item,
                                 const Result& expected);

}  // namespace reprdiff::manifest
