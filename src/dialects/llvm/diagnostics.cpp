#include "dialects/llvm/diagnostics.hpp"

#include <algorithm>
#include <array>

#include "dialects/llvm/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

constexpr std::array syntax_diagnostics = {"expected value token",
                                           "expected top-level entity",
                                           "in constantexpr cast",
                                           "invalid cast opcode",
                                           "constant expression type mismatch",
                                           "constant must have integer",
                                           "floating point constant does not have type",
                                           "constant bigger than",
                                           "hexadecimal constant too large",
                                           "float hex literal has incorrect number of bits",
                                           "nan literal"};

}  // namespace

std::string_view refusal_in(std::string_view diagnostic, const Case& item,
                            std::string_view otherwise) {
  if (diagnostic.contains("floating point constant invalid for type")) {
    // These words cover every way for a double not to fit, so the literal has to tell which.
    const Reading reading = parse_literal(Syntax::llvm22, item.type, item.text);
    return refusal_name(reading.accepted() ? Refusal::inexact : reading.refusal);
  }
  const bool overflow = diagnostic.contains("floating-point constant overflowed type");
  if (!overflow && !diagnostic.contains("floating-point constant underflowed type")) {
    const auto is_stated = [&](std::string_view words) { return diagnostic.contains(words); };
    return std::ranges::any_of(syntax_diagnostics, is_stated) ? refusal_name(Refusal::syntax)
                                                              : otherwise;
  }
  // LLVM converts the 1.0e999 of 1.0e999x before it sees the x.
  if (!read_token(Syntax::rfc, item.text).is_number()) return refusal_name(Refusal::syntax);
  return refusal_name(overflow ? Refusal::overflow : Refusal::underflow);
}

}  // namespace reprdiff::llvm
