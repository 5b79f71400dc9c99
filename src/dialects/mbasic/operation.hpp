#pragma once

#include <array>
#include <optional>
#include <string>

#include "cases/case.hpp"
#include "dialects/mbasic/arithmetic.hpp"

// The surfaces `arith` and `expression`: target = left OP right, where each of the three has a type
// of its own.

namespace reprdiff::mbasic {

inline constexpr std::array number_types{Type::mbf32, Type::mbf64, Type::i16};
inline constexpr std::string_view operators = "+-*/";

/// What a case's arguments say, such as ["/", "82400000", "mbf64"]. The left operand is its input,
/// and the width of the right one's bits gives its type.
struct Operation {
  char symbol = '+';
  Type right_type = Type::mbf32;
  Bits right;
  Type target = Type::mbf32;
};

/// Nothing if the arguments are not of that form. The target may be left out.
std::optional<Operation> parse_operation(const Case& item);
/// The same for a case that passed its check; throws std::logic_error otherwise.
Operation operation_of(const Case& item);
void set_operation(Case& item, const Operation& operation);

/// The value before it is assigned, in the type that the expression has.
Real value_of_operation(const Case& item);

/// The bits that a variable of the type gets, with the warnings that MBASIC prints on the way, or
/// its Overflow error.
void assign(Real result, Type target, Result& out);

}  // namespace reprdiff::mbasic
