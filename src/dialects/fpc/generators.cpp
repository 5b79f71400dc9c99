#include "dialects/fpc/generators.hpp"

#include <algorithm>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/digits.hpp"
#include "dialects/fpc/val.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

void append_drawn_digits(std::string& out, Random& random, int count) {
  append_run(random, out, "0123456789", count);
}

void draw_near_half(std::uint64_t, Random& random, Case& item) {
  const Format& format = item.format();
  const int length = random.between(5, std::min(profile_of(item.type).digits, format.max_digits()));
  const int head = random.between(0, length - 4);
  thread_local Decimal value;
  value.negative = random.one_in(4);
  value.digits.clear();
  append_drawn_digits(value.digits, random, head);
  value.digits.append("4").append(length - head - 3, '9');
  append_run(random, value.digits, "7899", 1);
  append_drawn_digits(value.digits, random, 1);
  value.exponent =
      format.encoding == Encoding::integer ? -format.decimal_scale : random.between(-length - 4, 2);
  value.normalise();
  item.bits = nearest(format, value);
}

/// An odd integer over 2^places has as many digits as it has times 5^places, and the last is a 5.
void draw_digit_tie(std::uint64_t index, Random& random, Case& item) {
  const Format& format = item.format();
  if (format.encoding == Encoding::integer) return draw_near_half(index, random, item);
  const int digits = profile_of(item.type).digits;
  const int places = random.between(digits / 2, digits * 4 / 3);
  const Uint128 lowest = to_uint128(power(10, digits) / power(5, places));
  const Uint128 odd = (lowest + random.below(static_cast<std::uint64_t>(9 * lowest))) | 1;
  item.bits =
      pack(format, round_to_format(format, {Category::finite, random.one_in(4), odd, -places}));
}

/// A place at which to round, as a count of significant digits and of decimals.
struct Place {
  int digits = 0;
  int decimals = 0;
};

Place draw_place(Random& random, const Case& item) {
  Place place;
  place.digits = random.between(0, max_digits + 2);
  place.decimals = random.between(0, random.one_in(4) ? 24 : 6);
  if (random.one_in(2)) return place;
  const Unpacked value = unpack_real(to_extended(real_of(item)));
  if (value.is_special()) return place;
  const Digits digits = first_digits(value, max_digits);
  const std::string_view text(digits.text.data(), digits.text.size());
  const std::size_t close = std::min(text.find("499"), text.find("500"));
  if (close == std::string_view::npos) return place;
  place.digits = static_cast<int>(close);
  const int decimals = place.digits - digits.point;
  if (decimals >= 0 && decimals <= 40) place.decimals = decimals;
  return place;
}

/// Now and then a count that is negative, or beyond what a ShortString holds.
int rarely_extreme(Random& random, int count) {
  if (!random.one_in(32)) return count;
  return random.one_in(2) ? random.between(-3, -1) : random.between(200, 300);
}

void append_section(std::string& out, Random& random, Place place) {
  if (random.one_in(8)) out += random.pick<std::string_view>({"$", "(", "-", "\"x;0\"", "'# '"});
  const bool scientific = random.one_in(4);
  out += random.pick<std::string_view>({"0", "0", "#", "", "00", "##0", "#,##0", "#,###", "0,000"});
  const int decimals = scientific ? std::max(place.digits - 1, 0) : place.decimals;
  const int required = random.one_in(2) ? decimals : random.between(0, decimals);
  if (decimals > 0) out.append(".").append(required, '0').append(decimals - required, '#');
  if (scientific) {
    out += random.pick<std::string_view>({"E+", "E-", "e+", "e-"});
    out.append(random.between(1, 5), '0');
  }
  if (random.one_in(8)) out += random.pick<std::string_view>({"%", ")", " kg", "\" m.\""});
}

/// Drops the last digits before the exponent until the text fits a ShortString.
void shorten(std::string& text) {
  thread_local Decimal value;
  if (text.size() <= short_string_size || !parse_decimal(text, value)) return;
  round_to_digits(value, short_string_size - 15, Rounding::down);
  text = value.negative ? "-" : "";
  append_scientific(text, value);
}

void append_padded_digits(std::string& out, Random& random) {
  if (random.one_in(4)) out.append(random.between(1, 30), '0');
  append_drawn_digits(out, random, random.between(1, random.one_in(4) ? 35 : 6));
  if (random.one_in(4)) out.append(random.between(1, 30), '0');
}

void draw_literal_spelling(std::uint64_t, Random& random, Case& item) {
  item.text = random.one_in(4) ? "-" : "";
  append_padded_digits(item.text, random);
  if (!random.one_in(4)) append_padded_digits(item.text += '.', random);
  if (random.one_in(2)) {
    item.text += random.pick<std::string_view>({"e", "E", "e+", "E-", "e-", "e-00"});
    append_drawn_digits(item.text, random, random.between(1, random.one_in(8) ? 12 : 2));
  }
}

void draw_val_spelling(std::uint64_t index, Random& random, Case& item) {
  std::string& text = item.text;
  draw_literal_spelling(index, random, item);
  if (random.one_in(8))
    text = random.pick<std::string_view>(
        {"inf", "-INF", "+Inf", "NaN", "-nan", "Infinity", "$FF", "0x1p3"});
  damage_text(random, text, " \t+-..,eEd_");
}

/// A literal that the compiler refuses takes a run of its own, so generated ones are kept in range.
void bring_into_range(Case& item) {
  thread_local Decimal value;
  if (literal(item.text, item.type) || !parse_decimal(item.text, value)) return;
  value.exponent = std::min(value.size() - 1, 14) - value.size();
  round_to_digits(value, 200, Rounding::down);
  item.text = format_decimal(value);
}

}  // namespace

void damage_text(Random& random, std::string& text, std::string_view strays) {
  if (random.one_in(8)) text.resize(random.below(text.size()));
  if (random.one_in(8)) text.erase(0, random.below(4));
  if (random.one_in(8)) text.insert(0, random.between(1, random.one_in(8) ? 260 : 3), ' ');
  if (random.one_in(3)) {
    const std::size_t at =
        random.pick({std::size_t{0}, text.size(), random.below(text.size() + 1)});
    text.insert(at, 1, random.pick(strays));
  }
}

std::vector<Generator> printing_generators() {
  return {{"near-halves", draw_near_half}, {"digit-ties", draw_digit_tie}};
}

void draw_field(Random& random, Case& item) {
  const Place place = draw_place(random, item);
  item.args.resize(random.pick({0, 1, 1, 2, 2, 2}));
  if (item.args.size() == 1) {
    item.args[0] = rarely_extreme(random, width_for_digits(item.type, place.digits));
  } else if (item.args.size() == 2) {
    item.args[0] = rarely_extreme(random, random.one_in(2) ? 0 : random.between(1, 30));
    item.args[1] = rarely_extreme(random, place.decimals);
  }
}

void draw_float_format(Random& random, Case& item) {
  const Place place = draw_place(random, item);
  item.args.resize(3);
  item.reset_text_arg(0) = random.pick(float_format_names);
  item.args[1] = rarely_extreme(random, place.digits);
  item.args[2] = rarely_extreme(random, place.decimals);
}

void draw_pattern(Random& random, Case& item) {
  const Place place = draw_place(random, item);
  item.args.resize(1);
  std::string& pattern = item.reset_text_arg(0) = "%";
  if (random.one_in(4)) {
    if (random.one_in(2)) pattern += random.pick(std::string_view("--0"));
    append_integer(pattern, random.between(1, random.one_in(16) ? 600 : 30));
  }
  const char letter = random.pick(std::string_view(random.one_in(32) ? "dsxGEFNM" : "gefnm"));
  if (!random.one_in(3)) {
    append_integer(pattern += '.',
                   std::string_view("geGE").contains(letter) ? place.digits : place.decimals);
  }
  pattern += letter;
}

void draw_picture(Random& random, Case& item) {
  const Place place = draw_place(random, item);
  item.args.resize(1);
  std::string& picture = item.reset_text_arg(0);
  append_section(picture, random, place);
  for (int more = random.pick({0, 0, 0, 1, 2}); more > 0; --more) {
    picture += ';';
    if (!random.one_in(6)) append_section(picture, random, place);
  }
}

void spell_for_val(Case& item) { shorten(item.text); }

void spell_literal(Case& item) {
  // Pascal has no literal for an infinity or NaN, but one that overflows is an infinity.
  if (item.text.ends_with("inf") || item.text.ends_with("nan")) {
    item.text.replace(item.text.size() - 3, 3, "1e5000");
  }
  shorten(item.text);
  bring_into_range(item);
}

Generator val_spellings() { return {"spellings", draw_val_spelling}; }

Generator literal_spellings() {
  return {"spellings", [](std::uint64_t index, Random& random, Case& item) {
            draw_literal_spelling(index, random, item);
            bring_into_range(item);
          }};
}

}  // namespace reprdiff::fpc
