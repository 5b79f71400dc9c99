#pragma once

#include <string>
#include <vector>

#include "answer/probe.hpp"
#include "cases/surface.hpp"

namespace reprdiff::python {

/// One way to write a conversion in Python.
struct Call {
  std::string expression;     ///< of the float `x` and the string `s`
  std::string needs;          ///< a name that must exist for it, such as "float.fromhex"
  bool gives_float = false;   ///< rather than a string
  bool is_statement = false;  ///< it prints the text itself
  std::string limits;         ///< what is left untested if this stands in for an earlier call
  std::string without_text;   ///< if set, the expression for an empty `s`, which gives a string
  std::string before;         ///< a statement that comes first
};

/// Each call over bytes, and then each over small integers. `s` is the case's text or its argument.
std::vector<Transport> call_transports(const Surface& surface, const std::vector<Call>& calls);

/// Literals stand in the probe's source, so that they meet the real lexer.
std::vector<Transport> literal_transports(bool is_compiled);

/// Source that holds integers.py, for an implementation that cannot read the sign of zero.
std::string without_copysign(const std::string& source);

/// The arguments of compose() in integers.py that build a double, joined by `separator`.
std::string integer_fields(Bits bits, std::string_view separator);

}  // namespace reprdiff::python
