#include "dialects/llvm/generators.hpp"

#include <algorithm>
#include <format>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_texts.hpp"
#include "dialects/llvm/convert.hpp"
#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/token.hpp"
#include "dialects/llvm/types.hpp"
#include "dialects/llvm/undefined.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

Uint128 draw_bits(Random& random, int width) {
  const Uint128 high = random.next();
  return (high << 64 | random.next()) & low_mask(width);
}

/// Random bits with a run of zeros at the top, at the bottom or nowhere.
Uint128 draw_sparse_bits(Random& random, int width) {
  const Uint128 bits = draw_bits(random, width);
  const int zeros = random.between(0, width);
  return random.pick({bits, bits & ~low_mask(zeros), bits & low_mask(width - zeros)});
}

/// An exponent for a full significand: mostly of a value near 1, else at an end or anywhere.
int draw_exponent(Random& random, const Format& format) {
  const int near_one = random.between(-40, 40) - format.precision;
  const int anywhere = random.between(format.min_exponent, format.max_exponent);
  const int end = random.pick({format.min_exponent, format.max_exponent});
  return std::clamp(random.one_in(4) ? random.pick({anywhere, end}) : near_one, format.min_exponent,
                    format.max_exponent);
}

Bits draw_finite(Random& random, const Format& format) {
  if (format == formats::ppc128) {
    const Bits leading = draw_finite(random, formats::f64);
    Unpacked trailing = unpack(formats::f64, draw_finite(random, formats::f64));
    const int gap = random.between(54, random.one_in(4) ? 2000 : 60);
    trailing.exponent = unpack(formats::f64, leading).exponent - gap;
    if (trailing.exponent < formats::f64.min_exponent || random.one_in(4)) return leading;
    return pair_of(leading, pack(formats::f64, trailing));
  }
  Unpacked value{Category::finite, random.one_in(2)};
  value.exponent = draw_exponent(random, format);
  value.significand = draw_sparse_bits(random, format.precision);
  if (value.exponent > format.min_exponent) {
    value.significand |= Uint128{1} << (format.precision - 1);
  }
  return pack(format, value);
}

/// Any bit pattern, with NaN payloads, non-canonical x87 encodings and invalid pairs common.
Bits draw_encoding(Random& random, const Format& format) {
  if (format == formats::ppc128 && random.one_in(2)) {
    const Bits leading = draw_encoding(random, formats::f64);
    const Bits other = draw_encoding(random, formats::f64);
    return pair_of(leading, random.pick({other, Bits{}, bits_of(-0.0)}));
  }
  Bits bits = draw_finite(random, format);
  if (format != formats::ppc128 && random.one_in(3)) {
    const Uint128 fraction = draw_sparse_bits(random, format.precision - 1);
    bits = pack(format, {fraction == 0 || random.one_in(8) ? Category::infinity : Category::nan,
                         random.one_in(2), fraction});
  }
  if (format == formats::f80 && random.one_in(3)) bits.value ^= Uint128{1} << 63;
  return bits;
}

/// The neighbourhood in which the printer chooses between a decimal and hex.
Bits draw_six_digits(Random& random, const Format& format) {
  Decimal digits;
  significant_digits(format, draw_finite(random, format), random.between(1, printed_digits + 1),
                     digits);
  return nearest(format, digits);
}

void draw_printed(Syntax syntax, Random& random, Case& item) {
  const Syntax printer = random.one_in(4) ? random.pick(syntaxes) : syntax;
  const auto draw = random.one_in(3) ? draw_six_digits : draw_encoding;
  print_literal(item.text, printer, item.type, draw(random, item.format()));
}

/// Every digit of a value, and sometimes one too many or too few.
void draw_exact_decimal(Syntax, Random& random, Case& item) {
  Decimal digits;
  exact_digits(item.format(), draw_finite(random, item.format()), digits);
  if (digits.size() > 1 && random.one_in(4)) {
    round_to_digits(digits, digits.size() - 1);
  } else if (!digits.is_zero() && random.one_in(4)) {
    digits.digits += '5';
    --digits.exponent;
  }
  if (digits.negative) item.text += '-';
  append_scientific(item.text, digits, 0, true);
}

/// A significand a few bits shorter or longer than the type's, from below its range to above it.
void draw_hex_float(Syntax, Random& random, Case& item) {
  const Format& format = item.format();
  const int width = format.precision + random.between(-3, 4);
  std::string digits = std::format("{:X}", draw_sparse_bits(random, width));
  int exponent = draw_exponent(random, format);
  exponent += random.between(-4, 4);
  if (random.one_in(4)) {
    const int zeros = random.between(0, 40);
    digits.append(zeros, '0').push_back(random.pick({'0', '1', '8'}));
    exponent -= 4 * (zeros + 1);
  }
  if (random.one_in(8)) digits.insert(0, random.between(1, 20), '0');
  const int size = static_cast<int>(digits.size());
  const int whole = random.between(1, size);
  item.text = random.pick({"0x", "0x", "-0x", "+0x"}) + digits.insert(whole, ".");
  append_exponent(item.text, exponent + 4 * (size - whole), {'p', 1, random.one_in(2)});
  if (random.one_in(2)) item.text = to_lower(item.text);
}

/// The legacy forms and f0x, at times of another type or with the wrong number of digits.
void draw_bit_pattern(Syntax syntax, Random& random, Case& item) {
  const Type type = random.one_in(3)
                        ? random.pick({Type::f64, item.type, random.pick(ir_types).type})
                        : item.type;
  const Bits bits = draw_encoding(random, format_of(type));
  if (syntax == Syntax::llvm23 && random.one_in(2)) {
    append_raw_bits(item.text, type, bits);
  } else if (item.format().width < 64 && random.one_in(2)) {
    const Bits wide =
        change_width(format_of(item.type), draw_encoding(random, item.format()), formats::f64).bits;
    const int place = random.between(0, 62);
    append_legacy_bits(item.text, Type::f64, {wide.value ^ Uint128{random.one_in(2)} << place});
  } else {
    append_legacy_bits(item.text, type, bits);
  }
  if (random.one_in(8)) item.text.resize(random.between(2, static_cast<int>(item.text.size())));
  if (random.one_in(8)) item.text += std::format("{:x}", random.below(4096));
}

void draw_nan(Syntax syntax, Random& random, Case& item) {
  const int width = item.format().precision + random.between(-3, 1);
  const bool has_sign = (syntax == Syntax::rfc) == random.one_in(8);
  if (has_sign) item.text = random.pick({"+", "-", "+s", "-s"});
  item.text += std::format("nan(0x{:X})", draw_sparse_bits(random, width));
}

/// A literal of any family with a character or two changed.
void draw_spelling(Syntax syntax, Random& random, Case& item) {
  random.pick({draw_printed, draw_printed, draw_hex_float, draw_nan})(syntax, random, item);
  for (int edits = random.between(1, 2); edits > 0; --edits) {
    const std::size_t at = random.below(item.text.size() + 1);
    const std::size_t removed = random.below(2);
    const std::size_t added = removed == 0 ? 1 : random.below(2);
    item.text.replace(at, removed, added, random.pick(std::string_view("0019..++--eEpPxXfsHK_()")));
  }
}

void add_point(std::string& decimal) {
  if (!decimal.contains('.'))
    decimal.insert(std::min(decimal.find_first_of("eE"), decimal.size()), ".0");
}

std::vector<std::string> without_undefined(std::vector<std::string> texts) {
  std::erase_if(texts, [](const std::string& text) {
    return !undefined_behaviour(Syntax::llvm23, text).empty();
  });
  return texts;
}

std::vector<std::string> hard_literals() {
  std::vector<std::string> texts = hard_texts();
  std::ranges::for_each(texts, add_point);
  return without_undefined(std::move(texts));
}

std::vector<std::string> grammar_literals() {
  const std::vector<std::string> longest = {
      "-12.50e+01", "-0x1.8p+1", "+inf",    "-qnan",   "+snan(0x1F)",        "-nan(0x1)",  "pinf",
      "nan(0x1)",   "0xH3C00",   "0xR3F80", "f0x3C00", "0x3FF8000000000000", "f0x3FC00000"};
  std::vector<std::string> texts = decimal_productions();
  texts.append_range(damaged_texts(longest));
  return without_undefined(std::move(texts));
}

}  // namespace

void spell_literal(Syntax syntax, Case& item) {
  std::string_view rest = item.text;
  const bool negative = consume_sign(rest);
  if (rest == "inf" || rest == "nan") {
    const Category category = rest == "inf" ? Category::infinity : Category::nan;
    item.text = format_literal(syntax, item.type, pack(item.format(), {category, negative}));
  } else {
    add_point(item.text);
  }
}

std::vector<Generator> parse_generators(Syntax syntax) {
  const auto family = [syntax](const char* name, void (*draw)(Syntax, Random&, Case&)) {
    return Generator{name, [=](std::uint64_t, Random& random, Case& item) {
                       do {
                         item.text.clear();
                         draw(syntax, random, item);
                       } while (!check_literal(item.text).empty() ||
                                !undefined_behaviour(Syntax::llvm23, item.text).empty());
                     }};
  };
  return {family("printed", draw_printed),      family("exact-decimals", draw_exact_decimal),
          family("hex-floats", draw_hex_float), family("bit-patterns", draw_bit_pattern),
          family("nan-payloads", draw_nan),     family("spellings", draw_spelling)};
}

std::vector<Generator> print_generators() {
  const auto family = [](const char* name, Bits (*draw)(Random&, const Format&)) {
    return Generator{name, [=](std::uint64_t, Random& random, Case& item) {
                       item.bits = draw(random, item.format());
                     }};
  };
  return {family("encodings", draw_encoding), family("six-digits", draw_six_digits)};
}

std::vector<CaseRule> parse_case_rules() {
  // Each refusal costs a subject that is a command a run of its own.
  return {text_rule(hard_literals, 10), text_rule(grammar_literals, 50)};
}

}  // namespace reprdiff::llvm
