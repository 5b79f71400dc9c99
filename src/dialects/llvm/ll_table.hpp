#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"
#include "dialects/llvm/syntax.hpp"

namespace reprdiff::llvm {

/// For Dialect::read_table: a case for each distinct literal in the code, and each in a FileCheck
/// pattern that is a whole literal. A printing surface gets the values of those that some syntax
/// accepts. Throws Error for a literal that is too long.
std::vector<Case> read_ll_table(Syntax syntax, const Surface& surface, const std::string& path,
                                std::string_view file);

}  // namespace reprdiff::llvm
