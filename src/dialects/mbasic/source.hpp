#pragma once

#include <span>
#include <string>
#include <vector>

#include "answer/probe.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/routine.hpp"

// Puts a probe together from a routine and the pieces in oracles/mbasic/probe.

namespace reprdiff::mbasic {

/// How numbers reach the probe: as MBF bytes from a file or from DATA, or built by arithmetic.
enum class Fetch { file, bytes, arithmetic };
/// How they come back: by MKD$, or taken apart by arithmetic.
enum class Send { bytes, arithmetic };

struct Recipe {
  Routine routine;
  Fetch fetch = Fetch::arithmetic;
  Send send = Send::arithmetic;
  bool echoes = false;      ///< sends each case's payload back instead of converting it
  bool sees_types = false;  ///< tells single literals from doubles, or else refuses to begin
};

/// The names of a variable of the type: the right operand, and the target.
std::string_view right_variable(Type type);
std::string_view target_variable(Type type);

/// The statements for an operation, with the operands as given.
std::string fill_in_operation(std::string_view code, const Operation& operation,
                              std::string_view left, std::string_view right);

/// The same with the case's operands as constants. whole_constant() must be able to write them.
std::string with_constant_operands(std::string_view code, const Case& item);

/// How many cases one program can take. MBASIC has 39 KB for its text.
std::size_t capacity(const Recipe& recipe);

/// The program, with LF line ends.
std::string probe_program(const Recipe& recipe, std::span<const Case> cases);

/// The files that it reads, if any.
std::vector<SourceFile> data_files(const Recipe& recipe, std::span<const Case> cases);

/// What is typed for its INPUT statements, if it has any.
std::string typed_answers(const Recipe& recipe, std::span<const Case> cases);

}  // namespace reprdiff::mbasic
