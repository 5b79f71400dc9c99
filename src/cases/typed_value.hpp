#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "number/exact.hpp"
#include "number/format.hpp"
#include "util/error.hpp"

namespace reprdiff {

/// A value as a person typed it, before it is rounded to any type.
struct TypedValue {
  enum class Form { decimal, hex_float, special, formula, raw_bits, hex_integer };
  /// How much a number looks like bits without their 0x: 4000 a little, 1D10 and 0001 very much.
  enum class LikeBits { no, a_little, very };

  Form form = Form::decimal;
  /// Without suffix or digit separators. For raw bits the digits alone, and for a hex integer its
  /// decimal.
  std::string text;
  std::string spelling;    ///< as typed
  bool is_single = false;  ///< a suffix says that it has single precision
  LikeBits like_bits = LikeBits::no;
};

/// Reads 0.1, 1e-7, 0x1.8p3, inf, nan, 1/3, 2^-24, 2^63-1, literals of common languages (1.5f,
/// 2.5d0, 1.5!, 1_000.5, 0b101, 0xFF, 1.#INF), or raw bits as 0x3FB999999999999A, 3DCCCCCD or
/// "bits 40000000". Throws Error, with a hint or with the two ways to read the text.
TypedValue parse_typed_value(std::string_view text);

/// The same, but nothing for a text that is no value at all.
std::optional<TypedValue> typed_value_in(std::string_view text);

/// The error for a number that may be bits without their 0x.
Error number_or_bits(const TypedValue& value);

/// The nearest value of the format. Nothing for raw bits of another width, for a hex integer, or
/// for a value that a format without infinities and NaN cannot hold.
std::optional<Bits> bits_in(const Format& format, const TypedValue& value);

/// The exact value, if that is whole. Bits after 0x count, unless they start with a zero.
std::optional<Integer> whole_value(const TypedValue& value);

}  // namespace reprdiff
