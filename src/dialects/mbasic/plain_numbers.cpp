#include "dialects/mbasic/plain_numbers.hpp"

#include <algorithm>

#include "dialects/mbasic/field.hpp"
#include "dialects/mbasic/read.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {

std::string plain_number(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    if (!std::string_view(" *$,%!#").contains(c)) plain += to_upper(c) == 'D' ? 'E' : c;
  }
  if (plain.ends_with('-') || plain.ends_with('+')) {
    std::rotate(plain.begin(), plain.end() - 1, plain.end());
  }
  return plain;
}

std::optional<Decimal> decimal_of(std::string_view text) {
  Decimal value;
  return parse_decimal(plain_number(text), value) ? std::optional(value) : std::nullopt;
}

std::optional<Decimal> constant_of(const Case& item) {
  std::string_view text = item.text;
  text.remove_suffix(read_val(text).rest.size());
  return text.ends_with('%') ? std::nullopt : decimal_of(text);
}

std::optional<std::string> whole_constant(Type type, Bits bits) {
  const Rational value = exact_value(format_of(type), bits);
  if (value.get_den() != 1 || abs(value) >= (type == Type::i16 ? 32768 : 1'000'000))
    return std::nullopt;
  const std::string text = value.get_str() + (type == Type::mbf64   ? "#"
                                              : type == Type::mbf32 ? "!"
                                                                    : "");
  return value < 0 ? '(' + text + ')' : text;
}

std::string plain_field(const Case& item, const std::string& answer) {
  std::string_view format = item.text_arg(0);
  std::string before;
  std::string after;
  consume_literal_text(format, before);
  consume_field(format);
  consume_literal_text(format, after);
  std::string_view text = answer;
  consume(text, before);
  if (text.ends_with(after)) text.remove_suffix(after.size());
  return plain_number(text);
}

}  // namespace reprdiff::mbasic
