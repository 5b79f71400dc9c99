#pragma once

#include <vector>

#include "cases/surface.hpp"
#include "dialects/llvm/syntax.hpp"

namespace reprdiff::llvm {

/// For Surface::spell: adds the point that a decimal needs, and names infinities and NaNs.
void spell_literal(Syntax syntax, Case& item);

/// The families beyond the common ones. No literal in them is undefined in any LLVM.
std::vector<Generator> parse_generators(Syntax syntax);
std::vector<Generator> print_generators();

/// The texts that are hard for other dialects, and every form of literal, whole and damaged.
std::vector<CaseRule> parse_case_rules();

}  // namespace reprdiff::llvm
