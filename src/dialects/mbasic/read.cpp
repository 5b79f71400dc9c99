#include "dialects/mbasic/read.hpp"

#include <cstdint>
#include <format>

#include "dialects/mbasic/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr Real one_million = single_from(0x94742400);

/// The next character in upper case, or 0 at the end. Spaces count for nothing inside a number.
char peek(std::string_view& text) {
  while (consume(text, " ")) {
  }
  return text.empty() ? '\0' : to_upper(text.front());
}

bool accept(std::string_view& text, char c) {
  const bool found = peek(text) == c;
  if (found) text.remove_prefix(1);
  return found;
}

int take_digit(std::string_view& text) {
  const char c = to_upper(text.front());
  text.remove_prefix(1);
  return is_digit(c) ? c - '0' : c - 'A' + 10;
}

/// &HFFFF, &O177777 or &177777, past the &. The 16 bits are a signed integer.
Reading read_radix(std::string_view text) {
  unsigned bits = 0;
  std::string_view error;
  if (accept(text, 'H')) {
    for (int count = 0;
         !text.empty() && std::string_view("0123456789ABCDEF").contains(to_upper(text[0]));
         ++count) {
      bits = bits * 16 + take_digit(text);
      if (count == 4) error = "Overflow";
    }
  } else {
    accept(text, 'O');
    while (is_digit(peek(text))) {
      const int digit = take_digit(text);
      bits = bits * 8 + digit;
      if (error.empty() && digit > 7) error = "Syntax error";
      if (error.empty() && bits > 0xFFFF) error = "Overflow";
    }
  }
  return {to_real(Type::i16, {bits}), error, text};
}

/// Whether an exponent starts here. The E of ELSE or EQV does not start one.
bool starts_exponent(std::string_view text) {
  return accept(text, 'D') || (accept(text, 'E') && peek(text) != 'L' && peek(text) != 'Q');
}

/// Past the letter. Three significant digits or more count as 127.
int read_exponent(std::string_view& text) {
  const bool negative = !accept(text, '+') && accept(text, '-');
  int exponent = 0;
  while (is_digit(peek(text))) {
    const int digit = take_digit(text);
    exponent = exponent < 10 ? exponent * 10 + digit : 127;
  }
  return negative ? -exponent : exponent;
}

Reading read_number(std::string_view text, bool starts_as_double) {
  if (accept(text, '&')) return read_radix(text);
  const bool negative = !accept(text, '+') && accept(text, '-');

  Real value = {.is_double = starts_as_double};
  Warning warning = Warning::none;
  const auto become = [&](Real next) {
    value = next;
    if (next.warning != Warning::none) warning = next.warning;
  };

  int exponent = 0;
  bool after_point = false;
  while (true) {
    if (!after_point) after_point = accept(text, '.');
    if (!is_digit(peek(text))) break;
    if (after_point) --exponent;
    if (!is_smaller(value, one_million)) value.is_double = true;
    become(times_ten(value));
    const Real digit = to_single(take_digit(text));
    become(add(value, value.is_double ? to_double(digit) : digit));
    noted("digit", "times 10 plus the digit", value);
  }

  bool is_integer = false;
  if (starts_exponent(text)) {
    value.is_double |= peek(text) == 'D';
    text.remove_prefix(1);
    exponent += read_exponent(text);
  } else if (accept(text, '#')) {
    value.is_double = true;
  } else if (accept(text, '!')) {
    become(noted("narrow", "the suffix !", to_single(value)));
  } else {
    is_integer = accept(text, '%');
  }

  // The count is kept in a byte, so 1.25E-100 is scaled up and overflows.
  auto steps = static_cast<std::int8_t>(exponent);
  note_step("exponent", [&] {
    return std::format("the point and the exponent ask for 10^{}{}", exponent,
                       steps == exponent ? "" : std::format(", which a byte holds as {}", steps));
  });
  for (; steps > 0; --steps) become(noted("scale", "times 10", times_ten(value)));
  for (; steps < 0; ++steps) become(noted("scale", "divided by 10", tenth(value)));

  value.negative = negative;
  if (is_integer) {
    const std::optional<int> integer = to_i16(value);
    if (!integer) return {.error = "Overflow", .rest = text};
    value = noted("round", "the suffix %", to_single(*integer));
  }
  value.warning = warning;
  return {value, {}, text};
}

}  // namespace

Reading read_val(std::string_view text) { return read_number(text, true); }

Reading read_item(std::string_view text, Type type) {
  return read_number(text, type == Type::mbf64);
}

Reading read_literal(std::string_view text) {
  const bool negative = consume_sign(text);  // an operator, not part of the constant
  Reading reading = read_number(text, false);
  if (negative) reading.value = negate(reading.value);
  return reading;
}

}  // namespace reprdiff::mbasic
