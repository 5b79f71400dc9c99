#pragma once

#include <functional>
#include <string>

#include "cases/case.hpp"
#include "manifest/hooks.hpp"

// What a probe does with each case of one surface, type and route. BASIC has no wire in common with
// other languages, so the manifest gives only these parts.

namespace reprdiff::mbasic {

/// How a case reaches the routine: the manifest's variable "takes".
enum class Intake {
  number,             ///< in the variable `left`
  number_and_format,  ///< and T$
  operation,          ///< two numbers; `code` is one line with {right}, {symbol} and {target}
  text,               ///< in T$
  data,               ///< as an item of DATA, without quotes
  keyboard,           ///< as a line of standard input
  literal,            ///< written into the program
  constants,          ///< an operation whose operands are written into `code`
};

struct Routine {
  Intake intake = Intake::number;
  Type type = Type::mbf64;
  bool gives_bits = false;  ///< in R#; otherwise `code` prints the answer
  std::string left;         ///< the variable for the case's number
  /// Statements, a line each and without numbers.
  std::string prelude;
  std::string code;
  std::string repro;  ///< empty if no program can show a case by itself

  bool is_written_in() const { return intake >= Intake::literal; }
};

Routine routine_for(const Surface& surface, Type type, int route, const VariableOf& variable);

}  // namespace reprdiff::mbasic
