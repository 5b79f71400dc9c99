#include "dialects/mbasic/generators.hpp"

#include <algorithm>

#include "cases/routes.hpp"
#include "dialects/mbasic/arithmetic.hpp"
#include "dialects/mbasic/operation.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

void append_drawn(std::string& out, Random& random, int count,
                  std::string_view characters = "0123456789") {
  for (; count > 0; --count) out += random.pick(characters);
}

/// A decimal of up to `max_digits` digits, from 10^(low - 1) to 10^high.
Bits draw_decimal(Random& random, const Format& format, int max_digits, int low, int high) {
  thread_local Decimal value;
  value.negative = random.one_in(4);
  value.digits.clear();
  append_drawn(value.digits, random, random.between(1, max_digits));
  value.exponent = random.between(low, high) - value.size();
  value.normalise();
  return nearest(format, value);
}

void draw_unscaled(std::uint64_t, Random& random, Case& item) {
  const int digits = item.format().max_digits() - 1;
  item.bits = draw_decimal(random, item.format(), digits, -digits, digits);
}

void draw_ieee(std::uint64_t, Random& random, Case& item) {
  const int reach = random.one_in(4) ? 38 : 7;
  item.bits =
      convert(formats::f64, draw_decimal(random, formats::f64, 17, -reach, reach), item.format());
}

void append_drawn_exponent(std::string& out, Random& random, std::string_view letters, int limit) {
  out += random.pick(letters);
  out += random.pick({"", "+", "-", "-"});
  append_integer(out, random.between(0, limit));
}

void append_drawn_mantissa(std::string& out, Random& random, int digits) {
  const std::size_t start = out.size();
  append_drawn(out, random, digits, random.one_in(6) ? "0009" : "0123456789");
  if (!random.one_in(3)) out.insert(start + random.between(0, digits), 1, '.');
}

void draw_single(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  append_drawn_mantissa(item.text, random, random.between(1, 7));
  if (random.one_in(2)) append_drawn_exponent(item.text, random, "E", 31);
}

/// Few of these stop the program, because each that does costs a run of its own.
void append_radix_constant(std::string& out, Random& random) {
  const bool is_bad = random.one_in(8);
  if (random.one_in(2)) {
    out += random.pick({"&H", "&h"});
    append_drawn(out, random, is_bad ? 5 : random.between(1, 4), "0123456789ABCDEFf");
  } else {
    out += random.pick({"&O", "&", "&O1"});
    append_drawn(out, random, random.between(1, 5), is_bad ? "0178" : "01234567");
  }
}

void append_spelling(std::string& out, Random& random) {
  if (random.one_in(12)) return append_radix_constant(out, random);
  out += random.pick({"", "", "", "-", "+"});
  if (random.one_in(8)) out.append(random.between(1, 9), '0');
  const bool is_integer = random.one_in(12);
  const int max_digits = is_integer ? 5 : random.pick({7, 9, 9, 18, 18, 45});
  const std::size_t first = out.size();
  append_drawn_mantissa(out, random, random.between(1, max_digits));
  if (is_integer) {
    out += '%';
  } else if (random.one_in(2)) {
    append_drawn_exponent(out, random, "EEDDed", random.pick({9, 40, 40, 140}));
  } else {
    out += random.pick({"", "!", "#"});
  }
  if (random.one_in(24)) out.insert(first + 1 + random.below(out.size() - first), 1, ' ');
}

/// A right operand that meets the left one: of a like size, nearly cancelling it, or anywhere.
Bits draw_operand(Random& random, const Case& item, Type type) {
  const Format& format = format_of(type);
  if (random.one_in(5)) return convert(formats::i16, {random.below(20)}, format);
  if (random.one_in(8)) {
    const Bits left = convert(item.format(), item.bits, format);
    return step_outward(format, left, random.between(-300, 300));
  }
  if (type == Type::i16) return {random.below(0x10000)};
  Real value = double_from(random.next());
  value.is_double = type == Type::mbf64;
  if (random.one_in(2)) value.mantissa &= ~std::uint64_t{0} << random.between(11, 63);
  const int reach = random.pick({2, 10, value.precision() + 2});
  const int centre = random.one_in(3) ? 128 : to_real(item.type, item.bits).exponent;
  if (!random.one_in(8))
    value.exponent = std::clamp(centre + random.between(-reach, reach), 1, 255);
  return to_bits(value);
}

}  // namespace

std::vector<Generator> value_generators() {
  return {{"unscaled", draw_unscaled}, {"ieee", draw_ieee}};
}

std::vector<Generator> text_generators(bool for_literal) {
  const auto draw_spelling = [for_literal](std::uint64_t, Random& random, Case& item) {
    item.text.clear();
    append_spelling(item.text, random);
    if (for_literal || !random.one_in(3)) return;
    const std::size_t at = random.below(item.text.size() + 1);
    item.text.insert(at,
                     random.pick({" ", "  ", ".", ",", "-", "+", "E", "EL", "D", "x", "$", ":"}));
  };
  return {{"singles", draw_single}, {"spellings", draw_spelling}};
}

void draw_format(Random& random, Case& item) {
  item.args.resize(1);
  std::string& format = item.reset_text_arg(0);
  if (random.one_in(8)) format += random.pick({"x=", "_#", "$", "-", "++", ". ", "\\", "_!"});
  const std::size_t start = format.size();
  if (random.one_in(6)) format += '+';
  if (random.one_in(3)) format += random.pick({"$$", "**", "**$"});
  const bool is_scientific = random.one_in(4);
  const int whole_digits = (to_real(item.type, item.bits).exponent - 128) * 3 / 10;
  const int wanted = is_scientific || random.one_in(4) ? random.between(0, 5)
                                                       : whole_digits + random.between(0, 5);
  const int before = std::clamp(wanted, random.one_in(8) ? 0 : 1, 19);
  if (before > 0) format += '#';
  append_drawn(format, random, before - 1, random.one_in(4) ? "##," : "#");
  const int room = 23 - static_cast<int>(format.size() - start);
  if (room > 0 && (before == 0 || !random.one_in(4))) {
    format += '.';
    format.append(random.between(before == 0 ? 1 : 0, random.one_in(4) ? room : std::min(room, 4)),
                  '#');
  }
  if (is_scientific) format += "^^^^";
  if (random.one_in(4)) format += random.pick({'-', '+'});
  if (random.one_in(8)) format += random.pick({" kg", "%", "_-", ",", "^^", " ##", " +!", "_"});
}

void draw_operation(Random& random, Case& item) {
  Operation operation{random.pick(operators)};
  operation.right_type = random.one_in(3) ? random.pick(number_types) : item.type;
  operation.right = draw_operand(random, item, operation.right_type);
  operation.target = random.pick(number_types);
  set_operation(item, operation);
  if (operation.target != Type::i16 || random.one_in(100)) return;
  // An integer overflow stops the program, so few are kept.
  thread_local Result result;
  assign(value_of_operation(item), Type::i16, result);
  if (result.form == Result::Form::error) item.reset_text_arg(2) += name_of(Type::mbf64);
}

void draw_expression(Random& random, Case& item) {
  draw_operation(random, item);
  Operation operation = operation_of(item);
  if (is_on_route(item, "constants")) {
    const auto draw_whole = [&](Type type) {
      const int most = random.pick({9, 300, type == Type::i16 ? 32767 : 999'999});
      return nearest(format_of(type), Rational(random.between(-most, most)));
    };
    item.bits = draw_whole(item.type);
    operation.right = draw_whole(operation.right_type);
    set_operation(item, operation);
  }
  if (value_of_operation(item).warning != Warning::none) set_operation(item, {'-', Type::i16, {1}});
  item.args.pop_back();
}

void spell_constant(Case& item) {
  thread_local Decimal value;
  if (!parse_decimal(item.text, value)) {
    item.text = item.text.starts_with('-') ? "-1E39" : "1E39";  // there is no infinity or NaN
  } else if (item.text.size() > 38) {
    // The digits are gathered as an integer, so 39 of them overflow.
    round_to_digits(value, 30, Rounding::down);
    item.text = value.negative ? "-" : "";
    append_scientific(item.text, value);
  }
  std::ranges::replace(item.text, 'e', item.text.size() % 2 == 0 ? 'D' : 'E');
}

}  // namespace reprdiff::mbasic
