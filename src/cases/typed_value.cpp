#include "cases/typed_value.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <format>
#include <utility>

#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = TypedValue::Form;

constexpr int max_formula_exponent = 20'000;
/// No format reaches past 1e-4966.
constexpr int max_likely_exponent = 5'000;

constexpr auto single_suffixes = std::to_array<std::string_view>({"f", "!", "f32", "sp", "real32"});
constexpr auto other_suffixes = std::to_array<std::string_view>(
    {"",   "d",  "#",   "l",   "q",  "f64", "f128", "dp",  "wp", "real64", "n",   "u",  "ul",
     "lu", "ll", "ull", "llu", "i8", "i16", "i32",  "i64", "u8", "u16",    "u32", "u64"});

std::optional<Unpacked> parse_special(std::string_view text) {
  const bool negative = consume_sign(text);
  const std::string word = to_lower(text);
  if (word == "inf" || word == "infinity" || word == "∞")
    return Unpacked{Category::infinity, negative};
  if (word == "nan") return Unpacked{Category::nan, negative};
  return std::nullopt;
}

std::optional<HexFloat> parse_hex_float(std::string_view text) {
  HexFloat value{.negative = consume_sign(text)};
  if (consume_ignoring_case(text, "0x") && consume_hex_float(text, value) && text.empty())
    return value;
  return std::nullopt;
}

Rational formula_operand(const Decimal& operand) {
  if (std::abs(operand.exponent) > max_formula_exponent)
    throw Error("an exponent is past the limit of {}", max_formula_exponent);
  return exact_value(operand);
}

/// The 1 of 2^63-1 or 2^63 - 1, with its sign. In "2^63 -1" it is a second value.
std::optional<Rational> parse_addend(std::string_view text) {
  if (text.empty()) return Rational(0);
  const bool is_spaced = consume(text, " ");
  const bool negative = consume(text, "-");
  Decimal addend;
  if ((!negative && !consume(text, "+")) || consume(text, " ") != is_spaced ||
      !parse_decimal(text, addend)) {
    return std::nullopt;
  }
  return formula_operand(addend) * (negative ? -1 : 1);
}

/// A / B, or B ^ N [+- C] for a whole base, where a leading minus negates the power.
std::optional<Rational> parse_formula(std::string_view text) {
  Decimal left;
  Decimal right;
  if (!consume_decimal(text, left)) return std::nullopt;
  text = trim(text);
  if (consume(text, "/") && parse_decimal(trim(text), right)) {
    if (right.is_zero()) throw Error("division by zero; write inf or nan");
    return formula_operand(left) / formula_operand(right);
  }
  if (!consume(text, "^") && !consume(text, "**")) return std::nullopt;
  text = trim(text);
  const std::optional<int> exponent = consume_exponent(text);
  const std::optional<Rational> addend = parse_addend(text);
  if (!exponent || !addend || left.is_zero() || left.exponent < 0 || left.point() > 4)
    return std::nullopt;
  if (std::abs(*exponent) > max_formula_exponent)
    throw Error("an exponent is past the limit of {}", max_formula_exponent);
  const Integer base = abs(exact_value(left).get_num());
  return rational_power(base.get_ui(), *exponent) * (left.negative ? -1 : 1) + *addend;
}

bool is_bit_pattern(std::string_view digits) {
  const std::size_t size = digits.size();
  return (size == 4 || size == 8 || size == 16 || size == 20 || size == 32) && parse_hex(digits);
}

bool is_hex_digit(char c) { return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); }

/// Drops each _ or ' that stands between two digits.
std::string without_separators(std::string_view text, bool (*is_part)(char)) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool separates = (text[at] == '_' || text[at] == '\'') && at > 0 &&
                           at + 1 < text.size() && is_part(text[at - 1]) && is_part(text[at + 1]);
    if (!separates) plain += text[at];
  }
  return plain;
}

/// The number that `plain` holds before `suffix`, if some language has that suffix.
std::optional<TypedValue> before_suffix(Form form, std::string_view plain,
                                        std::string_view suffix) {
  plain.remove_suffix(suffix.size());
  if (suffix.size() > 1) consume(suffix, "_");
  const bool is_single = std::ranges::contains(single_suffixes, to_lower(suffix));
  if (!is_single && !std::ranges::contains(other_suffixes, to_lower(suffix))) return std::nullopt;
  return TypedValue{.form = form, .text = std::string(plain), .is_single = is_single};
}

std::optional<TypedValue> parse_decimal_literal(std::string_view text) {
  std::string plain = without_separators(text, is_digit);
  if (const std::size_t letter = plain.find_first_of("dD"); letter != std::string::npos) {
    std::string_view exponent = std::string_view(plain).substr(letter + 1);
    if (consume_exponent(exponent)) plain[letter] = plain[letter] == 'd' ? 'e' : 'E';
  }
  std::string_view suffix = plain;
  if (Decimal decimal; !consume_decimal(suffix, decimal)) return std::nullopt;
  const std::size_t mark = std::min(text.find('_'), text.size());
  const std::string_view kind = text.substr(mark);
  if (text.contains('.') && (kind == "_4" || kind == "_8" || kind == "_10" || kind == "_16")) {
    throw Error("'{}' may be {} with a Fortran kind, or {}; write one of those",
                printable(text, 60), printable(text.substr(0, mark), 60), printable(plain, 60));
  }
  return before_suffix(Form::decimal, plain, suffix);
}

/// An integer in base 2, 8 or 16, a hex float, or bits after 0x.
std::optional<TypedValue> parse_prefixed_literal(std::string_view text) {
  static constexpr auto prefixes = std::to_array<std::pair<std::string_view, int>>(
      {{"0x", 16}, {"&h", 16}, {"0o", 8}, {"&o", 8}, {"0b", 2}});
  const std::string plain = without_separators(text, is_hex_digit);
  std::string_view rest = plain;
  const bool negative = consume_sign(rest);
  const bool has_sign = rest.size() < plain.size();
  for (const auto& [prefix, base] : prefixes) {
    if (!consume_ignoring_case(rest, prefix)) continue;
    if (prefix == "0x" && rest.find_first_of(".pP") != std::string_view::npos) {
      HexFloat ignored;
      if (!consume_hex_float(rest, ignored)) return std::nullopt;
      return before_suffix(Form::hex_float, plain, rest);
    }
    const std::string digits(rest.begin(), std::ranges::find_if_not(rest, is_hex_digit));
    Integer magnitude;
    if (magnitude.set_str(digits, base) != 0 ||
        !before_suffix(Form::decimal, rest, rest.substr(digits.size()))) {
      return std::nullopt;
    }
    if (prefix == "0x" && !has_sign && (is_bit_pattern(digits) || digits.size() == 2))
      return TypedValue{Form::raw_bits, digits};
    return TypedValue{prefix == "0x" ? Form::hex_integer : Form::decimal,
                      (negative ? "-" : "") + magnitude.get_str()};
  }
  return std::nullopt;
}

/// What Microsoft's C library printed until 2015: 1.#INF, -1.#IND00, 1.#QNAN0e+000.
std::optional<TypedValue> parse_microsoft_special(std::string_view text) {
  const std::string sign = consume_sign(text) ? "-" : "";
  const bool is_infinite = consume_ignoring_case(text, "1.#INF");
  if (!is_infinite && !consume_ignoring_case(text, "1.#IND") &&
      !consume_ignoring_case(text, "1.#QNAN")) {
    return std::nullopt;
  }
  if (!trim(text, "0eE+").empty()) return std::nullopt;
  return TypedValue{Form::special, sign + (is_infinite ? "inf" : "nan")};
}

std::optional<TypedValue> parse_any_number(const std::string& text) {
  if (auto value = parse_decimal_literal(text)) return value;
  if (auto value = parse_prefixed_literal(text)) return value;
  if (auto value = parse_microsoft_special(text)) return value;
  if (parse_special(text)) return TypedValue{Form::special, text};
  if (parse_formula(text)) return TypedValue{Form::formula, text};
  return std::nullopt;
}

/// Chooses between the readings of a word of hex digits that is also a number, or notes the doubt.
TypedValue weigh_against_bits(TypedValue number) {
  const std::string word = to_lower(number.spelling);
  if (word.find_first_not_of('0') == std::string::npos) return number;
  const std::size_t letter = std::min(word.find_first_of("de"), word.size() - 1);
  const std::string_view digits =
      is_digit(word[letter]) ? "" : std::string_view(word).substr(letter + 1);
  std::string_view rest = digits;
  const int exponent = consume_exponent(rest).value_or(0);
  // 1e999999 is how people force an overflow, but nobody means 3E45000000000000 as a decimal.
  const bool forces_overflow = word.starts_with("1e") || trim(digits, "9").empty();
  if (exponent > max_formula_exponent && !forces_overflow)
    return {Form::raw_bits, number.spelling, number.spelling};
  const bool is_odd = word.find_first_of("bdf") != std::string::npos || word.starts_with('0') ||
                      (digits.size() > 2 && digits.starts_with('0')) ||
                      exponent > max_likely_exponent;
  number.like_bits = is_odd ? TypedValue::LikeBits::very : TypedValue::LikeBits::a_little;
  // Few runs have a type of 16 bits, so the caller decides about four digits.
  if (is_odd && word.size() > 4) throw number_or_bits(number);
  return number;
}

}  // namespace

std::optional<TypedValue> typed_value_in(std::string_view typed) {
  const std::string text = fill_in(typed, {{"−", "-"}});
  if (std::string_view digits = text; consume_ignoring_case(digits, "bits")) {
    digits = trim(digits, " \t:=");
    consume_ignoring_case(digits, "0x");
    if (!is_bit_pattern(digits) && (digits.size() != 2 || !parse_hex(digits))) return std::nullopt;
    return TypedValue{Form::raw_bits, std::string(digits), text};
  }
  std::optional<TypedValue> number = parse_any_number(text);
  if (number) number->spelling = text;
  if (!is_bit_pattern(text)) return number;
  return number ? weigh_against_bits(*number) : TypedValue{Form::raw_bits, text, text};
}

TypedValue parse_typed_value(std::string_view text) {
  if (const std::optional<TypedValue> value = typed_value_in(text)) return *value;
  std::string_view hint = "write a decimal, a hex float, a fraction, inf, nan or 0xBITS";
  if (!text.empty() && is_letter(text.front()))
    hint = "put quotes around text, and # before a heading";
  if (text.contains(',')) hint = "write a point for decimals, and no separators";
  if (text.contains('#') || text.contains("//")) hint = "a comment needs a space before it";
  if (to_lower(text).starts_with("bits")) hint = "bits are 2, 4, 8, 16, 20 or 32 hex digits";
  throw Error("'{}' is not a value; {}", printable(text, 60), hint);
}

Error number_or_bits(const TypedValue& value) {
  const std::string& word = value.spelling;
  const std::size_t letter = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::string number = to_lower(word).starts_with("0b")
                                 ? value.text + ".0"
                                 : word.substr(0, letter) + ".0" + word.substr(letter);
  return Error(
      "'{0}' may be the number {1} or the bits 0x{0}; write one of those, or start a list "
      "of bits with a line that says 'bits'",
      word, number);
}

std::optional<Bits> bits_in(const Format& format, const TypedValue& value) {
  if (value.form == Form::raw_bits) return parse_bits(format, value.text);
  if (value.form == Form::hex_integer) return std::nullopt;
  if (value.form == Form::special) {
    if (!format.has_specials()) return std::nullopt;
    return pack(format, *parse_special(value.text));
  }
  const auto rounded_to = [&](const Format& target) {
    if (value.form == Form::hex_float) return nearest(target, *parse_hex_float(value.text));
    if (value.form == Form::formula) return nearest(target, *parse_formula(value.text));
    Decimal decimal;
    parse_decimal(value.text, decimal);
    return nearest(target, decimal);
  };
  if (value.is_single) {
    const Format& single = format.encoding == Encoding::mbf ? formats::mbf32 : formats::f32;
    const std::optional<Bits> bits = bits_in(single, {value.form, value.text});
    if (!bits) return std::nullopt;
    const Unpacked narrow = unpack(single, *bits);
    const std::string sign = narrow.negative ? "-" : "";
    if (narrow.is_special()) return bits_in(format, {Form::special, sign + "inf"});
    return bits_in(format, {Form::hex_float,
                            std::format("{}0x{:x}p{}", sign, narrow.significand, narrow.exponent)});
  }
  if (format.has_specials()) return rounded_to(format);
  const Bits wide = rounded_to(formats::f128);
  const Unpacked wide_value = unpack(formats::f128, wide);
  const Rational limit = abs(exact_value(format, largest(format, wide_value.negative)));
  if (wide_value.is_special() ||
      abs(exact_value(formats::f128, wide)) > limit * Rational(1000001, 1000000)) {
    return std::nullopt;
  }
  return rounded_to(format);
}

std::optional<Integer> whole_value(const TypedValue& value) {
  Rational exact;
  if (Decimal decimal; value.form == Form::raw_bits) {
    if (!to_lower(value.spelling).starts_with("0x")) return std::nullopt;
    if (value.text.size() > 2 && value.text.starts_with('0')) return std::nullopt;
    exact = Integer(value.text, 16);
  } else if (value.form == Form::formula) {
    exact = *parse_formula(value.text);
  } else if (const std::optional<HexFloat> hex = parse_hex_float(value.text)) {
    if (std::abs(hex->exponent) > max_formula_exponent) return std::nullopt;
    exact = Integer("0" + hex->digits, 16) * rational_power(2, hex->exponent);
    if (hex->negative) exact = -exact;
  } else if (parse_decimal(value.text, decimal) &&
             std::abs(decimal.exponent) <= max_formula_exponent) {
    exact = exact_value(decimal);
  } else {
    return std::nullopt;
  }
  if (exact.get_den() != 1) return std::nullopt;
  return exact.get_num();
}

}  // namespace reprdiff
