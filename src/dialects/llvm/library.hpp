#pragma once

#include "dialects/dialect.hpp"
#include "dialects/llvm/syntax.hpp"

// A libLLVM as oracle or subject, through the helper program in oracles/llvm.

namespace reprdiff::llvm {

/// The library named by the setting `llvm` if its version speaks `syntax`, and otherwise the newest
/// one that does and that is installed, whatever LD_LIBRARY_PATH says. Throws Error if the setting
/// names no libLLVM of version 14 or later.
Oracle find_library(Syntax syntax, const OracleSettings& settings);

/// Turns a subject that is just the path of a shared library into a run of the helper program.
/// Throws Error for any other subject without {src}.
void adapt_library_subject(Implementation& subject);

bool runs_library(const Implementation& implementation);

Transport library_transport(Medium input, Type type);

}  // namespace reprdiff::llvm
