#include "dialects/python/reading.hpp"

#include <algorithm>
#include <optional>

#include "dialects/python/characters.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

/// An underscore may stand only between two digits.
bool remove_underscores(std::string& text) {
  for (std::size_t at = text.find('_'); at != std::string::npos; at = text.find('_', at + 1)) {
    if (at == 0 || !is_digit(text[at - 1]) || !is_digit(text[at + 1])) return false;
  }
  std::erase(text, '_');
  return true;
}

std::optional<Bits> read_special(std::string_view text) {
  const bool negative = consume_sign(text);
  if (equal_ignoring_case(text, "nan")) return pack(formats::f64, {Category::nan, negative});
  if (!equal_ignoring_case(text, "inf") && !equal_ignoring_case(text, "infinity"))
    return std::nullopt;
  return pack(formats::f64, {Category::infinity, negative});
}

}  // namespace

void read_float(std::string_view text, Version unicode, Result& out) {
  const auto is_plain = [](char c) { return c != '_' && static_cast<unsigned char>(c) < 0x80; };
  if (!std::ranges::all_of(text, is_plain)) {
    thread_local std::string ascii;
    assign_ascii_twins(ascii, text, unicode);
    if (!remove_underscores(ascii)) return out.set_error("ValueError");
    text = ascii;
  }
  text = trim(text);
  thread_local Decimal decimal;
  if (parse_decimal(text, decimal)) return out.set_bits(Type::f64, nearest(formats::f64, decimal));
  const std::optional<Bits> special = read_special(text);
  return special ? out.set_bits(Type::f64, *special) : out.set_error("ValueError");
}

void read_hex(std::string_view text, Result& out) {
  text = trim(text);
  if (const std::optional<Bits> special = read_special(text))
    return out.set_bits(Type::f64, *special);
  thread_local HexFloat hex;
  hex.negative = consume_sign(text);
  consume_ignoring_case(text, "0x");
  const std::string_view number = text;
  if (!consume_hex_float(text, hex)) return out.set_error("ValueError");
  const Bits bits = nearest(formats::f64, hex);
  // CPython finds an overflow before it finds junk, unless the junk is a p without digits.
  const bool has_broken_exponent =
      !text.empty() && number.find_first_of("pP") == number.size() - text.size();
  if (unpack(formats::f64, bits).is_special() && !has_broken_exponent)
    return out.set_error("OverflowError");
  return text.empty() ? out.set_bits(Type::f64, bits) : out.set_error("ValueError");
}

bool is_literal_token(std::string_view text) {
  consume_sign(text);
  if (text.empty() || (!is_digit(text.front()) && text.front() != '.')) return false;
  const auto skip_digits = [&] {
    text.remove_prefix(std::min(text.find_first_not_of("0123456789_"), text.size()));
  };
  skip_digits();
  const bool has_point = consume(text, ".");
  skip_digits();
  const bool has_exponent = consume_ignoring_case(text, "e");
  if (has_exponent) consume_sign(text);
  skip_digits();
  return text.empty() && (has_point || has_exponent);
}

void read_literal(std::string_view text, Result& out) {
  read_float(text, {}, out);
  if (out.form == Result::Form::error) out.set_error("SyntaxError");
}

}  // namespace reprdiff::python
