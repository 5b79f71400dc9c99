#include "dialects/js/integers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>

#include "cases/characters.hpp"
#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "dialects/js/reading.hpp"
#include "dialects/js/rules.hpp"
#include "judge/integers/rules.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

using AddCase = std::function<void(const Case&)>;

int radix_of(const Case& item) { return item.args.empty() ? 10 : item.integer_arg(0); }

std::string in_radix(const Integer& value, int radix) {
  std::string text = value < 0 ? "-" : "";
  append_digits(text, value, radix);
  return text;
}

/// What parseInt reads of a text. It has no digits if the result is NaN.
struct IntegerPrefix {
  bool is_negative = false;
  int radix = 0;
  std::string_view digits;
};

IntegerPrefix scan_prefix(const Case& item) {
  std::string_view text = skip_space(item.text);
  IntegerPrefix prefix{consume_sign(text), item.args.empty() ? 0 : item.integer_arg(0)};
  if ((prefix.radix == 0 || prefix.radix == 16) && consume_ignoring_case(text, "0x"))
    prefix.radix = 16;
  if (prefix.radix == 0) prefix.radix = 10;
  if (prefix.radix >= 2 && prefix.radix <= max_base)
    prefix.digits = consume_digits_in_base(text, prefix.radix);
  return prefix;
}

bool must_round_correctly(int radix) {
  return radix == 10 || std::has_single_bit(static_cast<unsigned>(radix));
}

/// V8 gathers digits in 32 bits, and rounds each time that it adds such a group.
double sum_in_groups(std::string_view digits, unsigned radix) {
  constexpr unsigned largest_scale = UINT32_MAX / max_base;
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  double sum = 0;
  while (!digits.empty()) {
    unsigned group = 0;
    unsigned scale = 1;
    for (; !digits.empty() && scale * radix <= largest_scale; digits.remove_prefix(1)) {
      group = group * radix + digit_value(digits.front());
      scale *= radix;
    }
    sum *= scale;
    sum += group;
  }
  return sum;
}

double nearest_number(const Integer& value) {
  return as_double(nearest(formats::f64, Rational(value)));
}

void model_parse_int(const Case& item, Version /*version*/, Result& out) {
  const auto [is_negative, radix, digits] = scan_prefix(item);
  if (digits.empty()) return out.set_bits(Type::f64, pack(formats::f64, {Category::nan}));
  const double size = must_round_correctly(radix)
                          ? nearest_number(integer_from_digits(digits, radix))
                          : sum_in_groups(digits, radix);
  out.set_bits(Type::f64, bits_of(is_negative ? -size : size));
}

/// Decimal digits past the 20th may be taken as zeros. In a radix that need not round correctly, a
/// value past 2^53 is "approximated", which is taken to allow a rounding at each digit.
bool conforms_as_parse_int(const Comparison& comparison) {
  const auto [is_negative, radix, digits] = scan_prefix(comparison.item);
  if (digits.empty() || comparison.actual.form != Result::Form::bits) return false;
  const double given = as_double(comparison.actual.bits) * (is_negative ? -1 : 1);
  Integer value = integer_from_digits(digits, radix);
  if (radix == 10) {
    const int excess = static_cast<int>(value.get_str().size()) - 20;
    return excess > 0 && given == nearest_number(value - value % power(10, excess));
  }
  const double right = nearest_number(value);
  return !must_round_correctly(radix) && bit_length(value) > 53 && given > 0 &&
         (given == right || (std::isfinite(right) &&
                             std::abs(given - right) <= right * 0x1p-52 * std::ssize(digits)));
}

void model_bigint_to_string(const Case& item, Version /*version*/, Result& out) {
  if (radix_of(item) < 2 || radix_of(item) > max_base) return out.set_error("RangeError");
  out.set(Result::Form::text, in_radix(integer_of(item), radix_of(item)));
}

void model_bigint_of_text(const Case& item, Version /*version*/, Result& out) {
  std::string_view text = skip_space(item.text);
  if (text.empty()) text = "0";
  const int base = consume_base(text);
  const bool is_negative = base == 10 && consume_sign(text);
  const std::string_view digits = consume_digits_in_base(text, base);
  if (digits.empty() || !skip_space(text).empty()) return out.set_error("SyntaxError");
  set_integer(out, Type::bigint, integer_from_digits(digits, base) * (is_negative ? -1 : 1));
}

/// The text lacks its n.
void model_bigint_literal(const Case& item, Version /*version*/, Result& out) {
  Numeral numeral;
  scan_literal(item.text, numeral);
  std::string joined = item.text;
  std::erase(joined, '_');
  std::string_view text = joined;
  const int base = consume_base(text);
  const std::string_view digits = consume_digits_in_base(text, base);
  if (numeral.form == Numeral::Form::syntax_error || !text.empty() ||
      (base == 10 && digits.size() > 1 && digits.front() == '0')) {
    return out.set_error("SyntaxError");
  }
  set_integer(out, Type::bigint, integer_from_digits(digits, base));
}

std::string check_bigint_literal(const Case& item) {
  return item.text.contains('.') ? "a BigInt literal has no point" : check_literal(item);
}

void model_bigint_of_number(const Case& item, Version /*version*/, Result& out) {
  const double x = as_double(item.bits);
  if (!std::isfinite(x) || x != std::floor(x)) return out.set_error("RangeError");
  set_integer(out, Type::bigint, Integer(x));
}

void model_number_of_bigint(const Case& item, Version /*version*/, Result& out) {
  out.set_bits(Type::f64, bits_of(nearest_number(integer_of(item))));
}

void model_to_word(const Case& item, Version /*version*/, Result& out) {
  const double x = as_double(item.bits);
  const Word word{32, item.text_arg(0) == "signed"};
  out.set_bits(Type::f64, bits_of(word.wrapped(Integer(std::isfinite(x) ? x : 0)).get_d()));
}

std::vector<Integer> tabled_integers() {
  std::vector<Integer> values = boundary_integers();
  values.append_range(long_integers());
  values.append_range(integers_hard_for(formats::f64));
  return values;
}

/// The grammar of integers, each kind of space, and values with and without a prefix.
std::vector<std::string> integer_texts() {
  std::vector<std::string> texts = integer_grammar_texts();
  for (const std::string& space : as_strings(space_characters()))
    texts.insert(texts.end(), {space + "12", "12" + space, space});
  for (const Integer& value : tabled_integers()) {
    texts.push_back(value.get_str());
    if (value > 0) texts.push_back("0x" + in_radix(value, 16));
  }
  for (const Integer& value : word_edge_integers()) {
    if (value >= 0)
      texts.insert(texts.end(), {"0o" + in_radix(value, 8), "0b" + in_radix(value, 2)});
  }
  return texts;
}

void add_texts_in_each_radix(Case item, const AddCase& add) {
  const auto add_in = [&](std::int64_t radix, const std::string& text) {
    item.args = {radix};
    item.text = text;
    add(item);
  };
  for (int radix = 2; radix <= max_base; ++radix) {
    for (const Integer& value : integers_in_base(radix)) {
      if (bit_length(value) <= 70) add_in(radix, in_radix(value, radix));
    }
    // The last digit, the first that is none, and the characters beside the digits and letters.
    const char beyond = radix < max_base ? digit_characters[radix] : '{';
    for (const char c : {digit_characters[radix - 1], beyond, '/', ':', '@', '[', '`'}) {
      add_in(radix, to_upper(std::string{'1', c, '1'}));
      add_in(radix, {c});
    }
    for (const char* text : {"0x11", "-0", "", "1.1", "1e1"}) add_in(radix, text);
    add_in(radix, std::string(1100, '1'));
    add_in(radix, std::string(1100, '0') + "1");
  }
  for (const int radix : {2, 4, 8, 16, 32}) {
    for (const Integer& value : integers_hard_for(formats::f64))
      add_in(radix, in_radix(value, radix));
  }
  for (const int radix : {0, 10, 16}) {
    for (const std::string& text : integer_grammar_texts()) add_in(radix, text);
  }
  for (const int radix : {1, -1, 37, 266, INT32_MIN}) add_in(radix, "10");
}

void add_bigints(Case item, const AddCase& add) {
  for (const Integer& value : tabled_integers()) {
    set_integer(item, value);
    add(item);
  }
}

void add_bigints_in_each_radix(Case item, const AddCase& add) {
  for (int radix = 1; radix <= max_base + 1; ++radix) {
    item.args = {std::int64_t{radix}};
    std::vector<Integer> values = {0, -1, power(7, 300), -power(2, 640)};
    if (radix >= 2 && radix <= max_base) values.append_range(integers_in_base(radix));
    for (const Integer& value : values) {
      set_integer(item, value);
      add(item);
    }
  }
}

void add_floats(Case item, const AddCase& add) {
  const std::vector<Args>& listed = item.surface->table_args;
  for (const Bits bits : floats_near_integers(formats::f64)) {
    item.bits = bits;
    for (const Args& args : listed.empty() ? std::vector<Args>(1) : listed) {
      item.args = args;
      add(item);
    }
  }
}

/// An integer in some radix, which is now and then padded, cut short or spoilt.
void draw_integer_text(Random& random, int radix, std::string_view prefix, std::string& text) {
  const Integer value = draw_integer(random, random.one_in(16) ? 1100 : 90);
  text = random.pick({"", "", "", "", "", "", " ", "\n", "\u00A0", "\uFEFF"});
  text += value < 0 && random.one_in(2) ? "-" : random.one_in(16) ? "+" : "";
  text += prefix;
  append_run(random, text, "0", random.pick({0, 0, 0, 0, 1, 30}));
  append_digits(text, value, radix, random.one_in(4));
  const std::size_t at = text.size() - random.below(2);
  if (random.one_in(6)) text.insert(at, 1, random.pick(std::string_view(" _.e-nzg9")));
}

void draw_parse_int(std::uint64_t /*index*/, Random& random, Case& item) {
  const int radix = random.one_in(2) ? random.pick({2, 8, 10, 10, 16, 16}) : random.between(2, 36);
  const bool has_prefix = radix == 16 && random.one_in(2);
  draw_integer_text(random, radix, has_prefix ? "0x" : "", item.text);
  item.args.assign((has_prefix || radix == 10) && random.one_in(2) ? 0 : 1, std::int64_t{radix});
}

void draw_prefixed(std::uint64_t /*index*/, Random& random, Case& item) {
  const int radix = random.pick({2, 8, 10, 10, 10, 16});
  const std::string prefix = radix == 2 ? "0b" : radix == 8 ? "0o" : radix == 16 ? "0x" : "";
  draw_integer_text(random, radix, random.one_in(4) ? to_upper(prefix) : prefix, item.text);
}

void draw_bigint_literal(std::uint64_t index, Random& random, Case& item) {
  do {
    draw_prefixed(index, random, item);
  } while (!check_bigint_literal(item).empty());
}

void draw_near_integer(std::uint64_t /*index*/, Random& random, Case& item) {
  const double whole = nearest_number(draw_integer(random, random.one_in(8) ? 1023 : 70));
  item.bits = bits_of(whole + random.pick({0.0, 0.0, 0.0, 0.5, -0.5, 0.999}));
}

struct IntegerSurface {
  Reference reference;
  Rules rules;
  std::vector<CaseRule> case_rules;
  std::vector<Generator> generators;
  std::string (*check)(const Case&) = nullptr;
};

SurfaceHooks hooks_for(const IntegerSurface& parts) {
  return {parts.reference, [parts](Conversion& conversion) {
            Surface& surface = conversion.surface;
            conversion.rules = parts.rules;
            surface.case_rules = parts.case_rules;
            surface.generators = parts.generators;
            surface.only_own_generators = surface.input != Medium::bits;
            if (parts.check != nullptr) surface.check = parts.check;
          }};
}

Rules parse_int_rules() {
  Rules rules = integer_reading_rules([](const Case& item) { return scan_prefix(item).radix; });
  rules.tolerates = conforms_as_parse_int;
  rules.classify = [classify = rules.classify](const Comparison& comparison) {
    const std::optional<Kind> refusal = classify_refusal(comparison);
    return refusal ? refusal : classify(comparison);
  };
  return rules;
}

}  // namespace

void add_integer_hooks(Hooks& hooks) {
  const CaseRule texts = text_rule(integer_texts);
  const std::vector<Generator> near_integers = {{"near-integers", draw_near_integer}};
  std::vector<Generator> in_any_radix = integer_generators();
  for (Generator& generator : in_any_radix) {
    generator.draws_args = true;
    generator.draw = [draw = generator.draw](std::uint64_t index, Random& random, Case& item) {
      draw(index, random, item);
      item.args.clear();
      if (item.route == 0 && !random.one_in(4)) item.args = {std::int64_t{random.between(2, 36)}};
    };
  }
  const std::pair<const char*, IntegerSurface> surfaces[] = {
      {"int.parseint",
       {model_parse_int,
        parse_int_rules(),
        {texts, add_texts_in_each_radix},
        {{"radixes", draw_parse_int, true}},
        check_text}},
      {"int.tostring",
       {model_bigint_to_string,
        integer_printing_rules(radix_of),
        {add_bigints, add_bigints_in_each_radix},
        in_any_radix}},
      {"int.bigint",
       {model_bigint_of_text,
        integer_reading_rules(),
        {texts},
        {{"prefixes", draw_prefixed}},
        check_text}},
      {"int.literal",
       {model_bigint_literal,
        integer_reading_rules(),
        {texts},
        {{"prefixes", draw_bigint_literal}},
        check_bigint_literal}},
      {"int.fromnumber",
       {model_bigint_of_number, float_to_integer_rules(), {add_floats}, near_integers}},
      {"int.tonumber",
       {model_number_of_bigint, integer_to_number_rules(), {add_bigints}, integer_generators()}},
      {"int.int32", {model_to_word, float_to_integer_rules(), {add_floats}, near_integers}}};
  for (const auto& [name, parts] : surfaces) hooks.surfaces[name] = hooks_for(parts);
}

}  // namespace reprdiff::js
