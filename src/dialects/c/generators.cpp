#include "dialects/c/generators.hpp"

#include <algorithm>
#include <format>
#include <iterator>

#include "dialects/c/integers/numeral.hpp"
#include "dialects/c/integers/texts.hpp"
#include "number/digits.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

/// The precision that drops only the last of the value's shortest digits, as 2 does for 1.005.
int precision_before_last_digit(const Case& item, char conversion) {
  thread_local Decimal digits;
  significant_digits(item.format(), item.bits, item.format().max_digits() - 2, digits);
  const int kept = digits.size() - 1;
  return std::max(conversion == 'f'   ? kept - digits.point()
                  : conversion == 'e' ? kept - 1
                                      : kept,
                  0);
}

int draw_precision(Random& random, const Case& item, char conversion) {
  if (random.one_in(200)) return random.between(0, 1100);
  if (conversion == 'a') return random.between(0, 17);
  if (random.one_in(2) && !unpack(item.format(), item.bits).is_special()) {
    return std::min(precision_before_last_digit(item, conversion), 1100);
  }
  return random.between(0, random.one_in(8) ? 60 : item.format().max_digits());
}

void scramble_case(Random& random, std::string& text) {
  if (!random.one_in(3)) return;
  for (char& c : text) c = random.one_in(2) ? to_upper(c) : c;
}

/// A decimal constant, with or without each part that may be left out.
void append_decimal(Random& random, const Format& format, std::string& out) {
  append_run(random, out, "0", random.pick({0, 0, 0, 1, 30}));
  const int whole = random.pick({0, 1, 1, 3, 12});
  append_run(random, out, "0123456789", whole);
  const bool has_point = whole == 0 || !random.one_in(3);
  if (has_point) {
    out += '.';
    append_run(random, out, "0", random.pick({0, 0, 0, 2, 50}));
    append_run(random, out, "0123456789", random.between(whole == 0 ? 1 : 0, 9));
    append_run(random, out, "0", random.pick({0, 0, 0, 1, 50}));
  }
  if (has_point && random.one_in(2)) return;
  out += random.pick({"e", "e+", "e-"});
  append_run(random, out, "0", random.pick({0, 0, 0, 1, 25}));
  append_integer(out, random.between(0, random.one_in(2) ? 25 : -format.min_exponent / 3));
}

/// A hex constant on or next to a value or a midpoint, often at an end of the range.
void append_hex(Random& random, const Format& format, std::string& out) {
  const int extra = random.pick({0, 1, 1, 2, 3, 8, 50});
  const int size = random.one_in(4) ? random.between(1, format.precision) : format.precision;
  Uint128 significand = random.one_in(8) ? ~Uint128{0} : random.next();
  significand = ((significand & low_mask(size)) | Uint128{1} << (size - 1)) << extra;
  const Uint128 half = (Uint128{1} << extra) / 2;
  const Uint128 noise = random.next();
  significand |= random.pick({half, half + 1, half - 1, noise}) & low_mask(extra);

  const int lowest = format.min_exponent;
  const int highest = format.max_exponent + format.precision;
  const int zone = random.between(0, 7);
  const int top = zone < 2    ? random.between(lowest - 2, lowest + format.precision + 1)
                  : zone == 2 ? random.between(highest - 2, highest + 1)
                  : zone < 6  ? random.between(-70, 70)
                              : random.between(lowest, highest);

  const int shift = random.between(0, 3);
  out += "0x";
  const std::size_t start = out.size();
  append_run(random, out, "0", random.pick({0, 0, 0, 1, 20}));
  std::format_to(std::back_inserter(out), "{:x}", significand << shift);
  const int places = random.between(0, static_cast<int>(out.size() - start));
  if (places > 0 || random.one_in(2)) out.insert(out.end() - places, '.');
  const int exponent = top - size - extra - shift + 4 * places;
  out += exponent >= 0 && random.one_in(2) ? "p+" : "p";
  append_integer(out, exponent);
}

void append_word(Random& random, std::string& out) {
  const std::string_view word = random.pick({"inf", "infinity", "nan", "nan(", "nan(0x"});
  out += word;
  if (!word.contains('(')) return;
  append_run(random, out, random.one_in(4) ? "0189afz_" : "01234567",
             random.pick({0, 1, 5, 15, 30}));
  out += ')';
}

void draw_hex_float(std::uint64_t /*index*/, Random& random, Case& item) {
  item.text.clear();
  append_hex(random, item.format(), item.text);
  scramble_case(random, item.text);
}

void draw_constant(std::uint64_t /*index*/, Random& random, Case& item) {
  item.text.clear();
  append_decimal(random, item.format(), item.text);
  scramble_case(random, item.text);
}

void draw_spelling(std::uint64_t /*index*/, Random& random, Case& item) {
  item.text.clear();
  append_any_numeral(random, item.format(), item.text);
  damage_text(random, item.text);
}

}  // namespace

void append_any_numeral(Random& random, const Format& format, std::string& out) {
  append_run(random, out, white_space, random.pick({0, 0, 0, 0, 1, 3}));
  out += random.pick({"", "", "+", "-"});
  switch (random.below(5)) {
    case 0: append_word(random, out); break;
    case 1: append_hex(random, format, out); break;
    default: append_decimal(random, format, out);
  }
  scramble_case(random, out);
}

void draw_format(Random& random, Case& item) {
  char conversion = random.pick({'a', 'e', 'e', 'f', 'f', 'g', 'g'});
  // Thousands of digits before the point cost much and show little.
  const bool is_vast = unpack(item.format(), item.bits).exponent > 1100;
  if (conversion == 'f' && is_vast && !random.one_in(20)) conversion = 'e';

  item.args.resize(1);
  std::string& text = item.reset_text_arg(0);
  text += '%';
  if (random.one_in(3)) {
    append_run(random, text, "-+ #0", random.between(0, 3));
    if (!random.one_in(3)) append_integer(text, random.between(1, 32));
  }
  if (!random.one_in(5)) {
    text += '.';
    const int precision = draw_precision(random, item, conversion);
    if (precision > 0 || !random.one_in(4)) append_integer(text, precision);
  }
  text += random.one_in(6) ? to_upper(conversion) : conversion;
}

std::vector<Generator> strtod_generators() {
  return {{"grammar", draw_spelling}, {"hex-floats", draw_hex_float}};
}

std::vector<Generator> literal_generators() {
  return {{"grammar", draw_constant}, {"hex-floats", draw_hex_float}};
}

}  // namespace reprdiff::c
