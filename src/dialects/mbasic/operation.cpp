#include "dialects/mbasic/operation.hpp"

#include <algorithm>
#include <format>
#include <stdexcept>

#include "dialects/mbasic/arithmetic.hpp"
#include "dialects/mbasic/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

Real apply(char symbol, Real left, Real right) {
  switch (symbol) {
    case '+': return add(left, right);
    case '-': return add(left, negate(right));
    case '*': return multiply(left, right);
    default: return divide(left, right);
  }
}

}  // namespace

std::optional<Operation> parse_operation(const Case& item) {
  const bool has_target = has_args(item, "sss");
  if (!has_target && !has_args(item, "ss")) return std::nullopt;
  const std::string& symbol = item.text_arg(0);
  const std::optional<Type> target = has_target ? parse_type(item.text_arg(2)) : Type::mbf64;
  if (symbol.size() != 1 || !operators.contains(symbol)) return std::nullopt;
  if (!target || std::ranges::count(number_types, *target) == 0) return std::nullopt;
  for (const Type type : number_types) {
    if (const auto right = parse_bits(format_of(type), item.text_arg(1))) {
      return Operation{symbol[0], type, *right, *target};
    }
  }
  return std::nullopt;
}

Operation operation_of(const Case& item) {
  if (const auto operation = parse_operation(item)) return *operation;
  throw std::logic_error("an arith case was not checked");
}

void set_operation(Case& item, const Operation& operation) {
  item.args.resize(3);
  item.reset_text_arg(0) += operation.symbol;
  append_bits(item.reset_text_arg(1), format_of(operation.right_type), operation.right);
  item.reset_text_arg(2) += name_of(operation.target);
}

Real value_of_operation(const Case& item) {
  const Operation operation = operation_of(item);
  // Integers need no arithmetic of their own: what does not fit 16 bits is redone in singles.
  Real left = to_real(item.type, item.bits);
  Real right = to_real(operation.right_type, operation.right);
  left.is_double = right.is_double = left.is_double || right.is_double;
  const Real result = apply(operation.symbol, left, right);
  note_step("operate", [&] {
    return std::format("{} {} {} gives {}", format_real(left), operation.symbol, format_real(right),
                       format_real(result));
  });
  return result;
}

void assign(Real result, Type target, Result& out) {
  if (target == Type::i16) {
    const std::optional<int> integer = to_i16(result);
    if (!integer) return out.set_error("Overflow");
    return out.set_bits(Type::i16, {static_cast<std::uint16_t>(*integer)});
  }
  const Real stored = noted("assign", "the target's type",
                            target == Type::mbf64 ? to_double(result) : to_single(result));
  out.set_bits(target, to_bits(stored), message_of(result.warning));
  if (stored.warning != Warning::none && !out.text.empty()) out.text += ", ";
  out.text += message_of(stored.warning);
}

}  // namespace reprdiff::mbasic
