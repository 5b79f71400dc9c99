#pragma once

#include <string>
#include <string_view>

#include "cases/surface.hpp"

// Floating constants. A case has no sign, which is an operator in C, and no suffix, which follows
// from its type.

namespace reprdiff::c {

/// The error for a constant that does not compile.
inline constexpr std::string_view compile_error = "compile error";

/// The text without C23's digit separators, which are the quotes that stand between two digits.
std::string without_separators(std::string_view text);

/// Why a case cannot be run, or "". Only a floating constant passes, or one that lacks digits or an
/// exponent that it needs. Either is a single preprocessing number, and so can never be other code.
std::string check_literal(const Case& item);

/// Whether text that passed check_literal() is a whole constant.
bool is_floating_constant(std::string_view text);

void model_literal(const Case& item, Version oracle, Result& out);

/// The probe says beside each value if the compiler evaluates constants in a wider type. This keeps
/// that only beside a value which is not the nearest, since only there does it matter.
void finish_literal_answer(const Case& item, Result& out);

/// Fits Surface::spell.
void spell_literal(Case& item);

}  // namespace reprdiff::c
