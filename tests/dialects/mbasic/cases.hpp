#pragma once

#include <string>
#include <string_view>

#include "dialects/mbasic/references.hpp"
#include "dialects/registry.hpp"
#include "number/parse.hpp"

namespace reprdiff::mbasic {

/// The type is the one whose width the hex digits fill.
inline Case case_of_bits(std::string_view hex, Args args = {}) {
  const Type type = hex.size() == 4 ? Type::i16 : hex.size() == 8 ? Type::mbf32 : Type::mbf64;
  return {.type = type,
          .bits = parse_bits(format_of(type), hex).value_or(Bits{}),
          .args = std::move(args)};
}

inline Case case_of_value(Type type, std::string_view decimal, Args args = {}) {
  Decimal value;
  parse_decimal(decimal, value);
  return {.type = type, .bits = nearest(format_of(type), value), .args = std::move(args)};
}

inline Case case_of_text(std::string text) {
  return {.type = Type::mbf64, .text = std::move(text)};
}

inline const Surface& surface_named(const std::string& name) {
  return *find_surface("mbasic." + name);
}

inline Result result_of(const std::string& surface, Case item) {
  item.surface = &surface_named(surface);
  Result result;
  item.surface->reference(item, {}, result);
  return result;
}

/// The text, "!ERROR", or the bits with any warnings after them.
inline std::string shown(const Result& result) {
  if (result.form == Result::Form::error) return "!" + result.text;
  if (result.form != Result::Form::bits) return result.text;
  return format_bits(format_of(result.type), result.bits) + (result.text.empty() ? "" : " ") +
         result.text;
}

/// What PRINT makes of a result in bits.
inline std::string printed(const Result& result) {
  return result_of("print", {.type = result.type, .bits = result.bits}).text;
}

}  // namespace reprdiff::mbasic
