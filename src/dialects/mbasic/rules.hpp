#pragma once

#include "dialects/mbasic/routine.hpp"
#include "judge/rules.hpp"

// What the judge needs to know of a surface, with the causes that are particular to MBASIC clones.

namespace reprdiff::mbasic {

/// The cause for a subject that rounds the exact value once, with MBASIC's ties.
inline constexpr const char* correctly_rounded = "rounds correctly where MBASIC does not";
inline constexpr const char* ties_to_even = "rounds the exact value, with ties to even";

/// For the surfaces that give text.
Rules printing_rules();
Rules using_rules();
Rules items_rules();
Rules expression_rules();

/// For those that give bits, by the way they take their cases.
Rules bits_rules(Intake intake);

/// For a function or an expression that gives bits, and has no reference.
Rules function_rules();

}  // namespace reprdiff::mbasic
