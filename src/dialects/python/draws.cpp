#include "dialects/python/draws.hpp"

#include <algorithm>
#include <cmath>

#include "dialects/python/patterns.hpp"
#include "dialects/python/printing.hpp"
#include "dialects/python/reading.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// A precision, often the one that drops just the last of the value's shortest digits.
int draw_precision(Random& random, const Case& item, char type) {
  if (random.one_in(3) && std::isfinite(as_double(item.bits))) {
    thread_local Decimal digits;
    shortest_digits(formats::f64, item.bits, digits);
    const int last =
        to_lower(type) == 'f' ? -digits.exponent : digits.size() - (to_lower(type) == 'e' ? 1 : 0);
    if (last > 0 && last < 40) return last - 1;
  }
  return random.between(0, random.one_in(32) ? 80 : random.one_in(2) ? 18 : 4);
}

void append_digit_part(std::string& text, Random& random, int longest) {
  if (random.one_in(6)) text.append(random.between(1, longest), '0');
  append_run(random, text, decimal_digits, random.between(1, longest));
  while (random.one_in(5)) append_run(random, text += '_', decimal_digits, random.between(1, 3));
}

/// A well-formed float in any of its shapes, with a point or an exponent.
void append_odd_number(std::string& text, Random& random) {
  maybe_append(text, random, 3, {"-", "+"});
  const int longest = random.one_in(16) ? 400 : random.one_in(2) ? 25 : 3;
  const int shape = random.between(0, 3);
  if (shape != 0) append_digit_part(text, random, longest);
  if (shape != 3) text += '.';
  if (shape < 2) append_digit_part(text, random, longest);
  if (shape != 3 && random.one_in(2)) return;
  text += random.pick({'e', 'E'});
  maybe_append(text, random, 2, {"-", "+"});
  if (random.one_in(4)) return append_digit_part(text, random, random.one_in(4) ? 24 : 2);
  append_integer(text, random.between(0, 345));
}

void append_special(std::string& text, Random& random) {
  maybe_append(text, random, 2, {"-", "+"});
  for (const char c :
       random.pick<std::string_view>({"inf", "infinity", "nan", "infinit", "nan()", "in"})) {
    text += random.one_in(3) ? to_upper(c) : c;
  }
}

}  // namespace

void maybe_append(std::string& text, Random& random, int odds,
                  std::initializer_list<std::string_view> choices) {
  if (random.one_in(odds)) text += random.pick(choices);
}

void insert_somewhere(std::string& text, Random& random,
                      std::initializer_list<std::string_view> choices) {
  const std::size_t place = random.below(text.size() + 1);
  text.insert(place, random.pick(choices));
}

void surround_with_spaces(std::string& text, Random& random) {
  const std::initializer_list<std::string_view> spaces = {
      " ", "  ", " ", "\t", "\n", "\r\n", "\v", "\f", "\u00A0", "\u2003", "\x1F"};
  if (random.one_in(6)) text.insert(0, random.pick(spaces));
  maybe_append(text, random, 6, spaces);
}

void draw_percent_args(Random& random, Case& item) {
  item.args.resize(1);
  std::string& pattern = item.reset_text_arg(0);
  const char type = random.one_in(16) ? random.pick(std::string_view("srdi"))
                                      : random.pick(std::string_view("eefffggEFG"));
  pattern += '%';
  if (random.one_in(3)) append_drawn_pattern_flags(pattern, random);
  if (!random.one_in(8)) append_integer(pattern += '.', draw_precision(random, item, type));
  pattern += type;
  if (random.one_in(64))
    insert_somewhere(pattern, random, {"%", "%%", "*", "(", "l", ".", "x", "y", " ", "%f"});
}

void draw_format_args(Random& random, Case& item) {
  item.args.resize(1);
  std::string& spec = item.reset_text_arg(0);
  const char type = random.pick(std::string_view("    eefffggEFGn%"));
  if (random.one_in(2)) append_drawn_spec_flags(spec, random);
  if (!random.one_in(4)) append_integer(spec += '.', draw_precision(random, item, type));
  maybe_append(spec, random, 64, {",", "_", "._", ".", "d", "s", "+"});
  if (type != ' ') spec += type;
}

void draw_round_args(Random& random, Case& item) {
  item.args.clear();
  if (random.one_in(6)) return;
  const double magnitude = std::abs(as_double(item.bits));
  const int leading = std::isnormal(magnitude) ? std::ilogb(magnitude) * 30103 / 100000 : -320;
  const int decimals =
      random.one_in(2) ? draw_precision(random, item, 'f') : random.between(-2, 18) - leading;
  item.args.emplace_back(std::int64_t{decimals});
}

void spell_as_literal(Case& item) {
  if (item.text.ends_with("inf")) item.text.replace(item.text.size() - 3, 3, "1e999");
  if (item.text.ends_with("nan")) item.text = "0.0";
  if (!is_literal_token(item.text)) item.text += ".0";
}

void spell_as_hex(Case& item) {
  thread_local Decimal decimal;
  if (!parse_decimal(item.text, decimal)) return;
  // A wider format keeps a midpoint, and most of what lies beside one, from being rounded here.
  const Bits wide = nearest(formats::f128, decimal);
  const Unpacked value = unpack(formats::f128, wide);
  if (decimal.size() <= formats::f64.max_digits() || value.category != Category::finite) {
    thread_local Result hex;
    print_hex(as_double(nearest(formats::f64, decimal)), hex);
    item.text = hex.text;
    return;
  }
  item.text =
      (value.negative ? "-0x" : "0x") + to_integer(value.significand).get_str(16).insert(1, ".");
  item.text.erase(item.text.find_last_not_of('0') + 1) += 'p';
  append_integer(item.text, value.exponent + (bit_length(value.significand) - 1) / 4 * 4);
}

void draw_float_spelling(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  (random.one_in(10) ? append_special : append_odd_number)(item.text, random);
  if (random.one_in(4)) {
    insert_somewhere(
        item.text, random,
        {"_", "__", " ", ".", "e", "-", "+", ",", "x", "0x", "f", "d", "j", "٣", "７", "²", "−"});
  }
  surround_with_spaces(item.text, random);
}

void draw_hex_spelling(std::uint64_t, Random& random, Case& item) {
  std::string& text = item.text;
  text.clear();
  if (random.one_in(12)) {
    append_special(text, random);
  } else {
    const std::string_view digits =
        random.pick<std::string_view>({"0123456789abcdefABCDEF", "08", "fF", "0001"});
    maybe_append(text, random, 3, {"-", "+"});
    text += random.pick<std::string_view>({"0x", "0x", "0X", ""});
    append_run(random, text, digits, random.between(0, random.one_in(4) ? 20 : 2));
    if (!random.one_in(4)) append_run(random, text += '.', digits, random.between(0, 20));
    if (!random.one_in(4)) {
      text += random.pick({'p', 'P'});
      const int edge = random.pick({0, 1020, -1022, -1074, 99'999'999, -99'999'999});
      append_integer(text, edge + random.between(-8, 8));
    }
  }
  if (random.one_in(6)) insert_somewhere(text, random, {"_", " ", ".", "p", "-", "x", "g"});
  surround_with_spaces(text, random);
}

void draw_literal_spelling(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  append_odd_number(item.text, random);
}

}  // namespace reprdiff::python
