#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cases/migrated_literal.hpp"
#include "dialects/llvm/filecheck.hpp"
#include "dialects/llvm/types.hpp"

namespace reprdiff::llvm {

struct FoundLiteral {
  const IrType* type = nullptr;  ///< null if the text around it does not say
  std::string_view text;         ///< points into the file
  std::size_t line = 0;
  LiteralPlace place = LiteralPlace::code;

  // Only outside code.
  bool is_regex = false;       ///< `text` is a {{...}} or [[...]] with 0x in it
  bool is_open_left = false;   ///< the pattern lets any character come just before it
  bool is_open_right = false;  ///< or just after it
  bool matches_machine_code = false;
};

/// The float literals of a file in any syntax, right or wrong, in order: in its code, its FileCheck
/// patterns and its RUN lines. Each takes the type last named in its instruction, so the module
/// need not be valid.
std::vector<FoundLiteral> find_literals(std::string_view file, const TestDirectives& directives);

}  // namespace reprdiff::llvm
