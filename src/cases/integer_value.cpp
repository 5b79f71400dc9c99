#include "cases/integer_value.hpp"

#include <string>

#include "cases/surface.hpp"

namespace reprdiff {

std::optional<Integer> parse_plain_integer(std::string_view text) {
  if (!is_plain_integer(text)) return std::nullopt;
  return Integer(std::string(text), 10);
}

bool can_hold(Type type, const Integer& value) {
  if (!is_number(type)) return true;
  return integer_of(format_of(type), wrapped_bits(format_of(type), value)) == value;
}

Bits wrapped_bits(const Format& format, const Integer& value) {
  const Uint128 magnitude = to_uint128(value);
  return {(value < 0 ? -magnitude : magnitude) & low_mask(format.width)};
}

Integer integer_of(const Format& format, Bits bits) {
  const Unpacked value = unpack(format, bits);
  return to_integer(value.significand) * (value.negative ? -1 : 1);
}

Integer integer_of(const Case& item) {
  return is_number(item.type) ? integer_of(item.format(), item.bits) : Integer(item.text, 10);
}

void set_integer(Case& item, const Integer& value) {
  item.bits = is_number(item.type) ? wrapped_bits(item.format(), value) : Bits{};
  item.text = is_number(item.type) ? "" : value.get_str();
}

std::optional<Integer> integer_of(const Result& result) {
  if (result.form == Result::Form::text) return parse_plain_integer(result.text);
  if (result.form != Result::Form::bits || !is_integer(result.type)) return std::nullopt;
  return integer_of(format_of(result.type), result.bits);
}

void set_integer(Result& out, Type type, const Integer& value) {
  if (is_number(type)) return out.set_bits(type, wrapped_bits(format_of(type), value));
  out.set(Result::Form::text, value.get_str());
}

}  // namespace reprdiff
