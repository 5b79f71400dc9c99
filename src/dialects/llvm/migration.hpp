#pragma once

#include <string_view>
#include <vector>

#include "cases/migrated_literal.hpp"
#include "dialects/llvm/syntax.hpp"

namespace reprdiff::llvm {

/// For Dialect::migrate: what becomes of each float literal of a test for LLVM 22 in `target`.
std::vector<MigratedLiteral> migrate_test(Syntax target, std::string_view file);

}  // namespace reprdiff::llvm
