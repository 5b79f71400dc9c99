#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cases/type.hpp"
#include "dialects/fpc/real.hpp"

// Pascal's integers, to and from text and reals.

namespace reprdiff::fpc {

/// A value of one of the eight integer types.
struct Ordinal {
  Type type = Type::i32;
  Bits bits;

  bool is_negative() const;
  /// As an Int64 would hold it. A QWord keeps its bits.
  std::int64_t widened() const;
  /// Its bits as a LongInt, or as an Int64 if it has 64. IntToHex and Format take it so.
  std::uint64_t word() const;
  bool is_wide() const { return format_of(type).width == 64; }
};

/// Each of these replaces `out` with what the routine of that name gives.
void int_to_str(std::string& out, Ordinal value);
void write(std::string& out, Ordinal value, int width);
void str(std::string& out, Ordinal value, int width);
void int_to_hex(std::string& out, Ordinal value, int digits);

/// BinStr, OctStr or HexStr: exactly the lowest `digits` digits.
void radix_str(std::string& out, Ordinal value, int base, int digits);

/// What Format makes of %d, %u or %x, given the letter in upper case. No precision is -1.
void format_ordinal(std::string& out, Ordinal value, char letter, int precision);

struct IntegerReading {
  Bits bits;
  int code = 0;  ///< 0, or the position of the fault, counted from 1
};

/// Val into a variable of the type. It checks the range of 64 bits only, and then wraps.
IntegerReading val_integer(std::string_view text, Type type);

/// Whether the text is an optional minus and then digits, $ and hex digits, & and octal digits, or
/// % and binary digits, in at most 255 characters.
bool is_integer_literal(std::string_view text);

/// What `x := text` leaves in a variable of the type, or nothing where the compiler refuses it.
/// The text must pass is_integer_literal().
std::optional<Bits> integer_literal(std::string_view text, Type type);

/// What assigning the value leaves in a Single or a Double.
Bits ordinal_to_real(Ordinal value, Type target);

}  // namespace reprdiff::fpc
