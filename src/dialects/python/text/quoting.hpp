#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/surface.hpp"

// Strings and bytes to and from the text of their literals.

namespace reprdiff::python {

struct Quoting {
  bool is_bytes = false;
  bool is_bytearray = false;  ///< which escapes a single quote even between double ones
  /// Characters past ASCII that are printable in this version of Unicode stand as themselves.
  std::optional<Version> unicode;

  // Faults.
  bool prefers_single_quotes = false;  ///< even if the text has one
  bool escapes_only_ascii = false;
  bool escapes_utf8 = false;  ///< each byte of a character past ASCII
};

/// repr(text), or without `unicode` ascii(text).
void append_quoted(std::string& out, std::string_view text, const Quoting& quoting);

struct LiteralSyntax {
  bool is_bytes = false;
  bool is_raw = false;
  char quote = '"';
  /// A fault: escapes with these letters are kept as text. A 0 stands for every octal digit.
  std::string_view unknown_escapes;
  /// A fault: \x and octal escapes give a byte of UTF-8.
  bool escapes_give_bytes = false;
};

/// Why the text cannot stand between its quotes in a probe, or "" if it can.
std::string fault_in_literal_body(std::string_view body, const LiteralSyntax& syntax);

/// The value of a literal with a body that has no such fault. Nothing for a SyntaxError.
std::optional<std::string> read_literal_body(std::string_view body, const LiteralSyntax& syntax);

}  // namespace reprdiff::python
