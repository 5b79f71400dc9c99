#include "dialects/js/reading.hpp"

#include <format>

#include "number/exact.hpp"
#include "number/integer.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::js {
namespace {

using Form = Numeral::Form;

bool is_digit_in(int base, char c) { return digit_value(c) < base; }

bool consume_integer(std::string_view& text, int base, Numeral& out) {
  const std::string_view digits = consume_digits_in_base(text, base);
  out.form = Form::other_base;
  out.value = {false, integer_from_digits(digits, base).get_str()};
  out.value.normalise();
  return !digits.empty();
}

/// StrDecimalLiteral.
bool consume_signed_decimal(std::string_view& text, Numeral& out) {
  out.form = Form::decimal;
  if (consume_decimal(text, out.value)) return true;
  out.form = Form::infinity;
  out.value.negative = consume_sign(text);
  return consume(text, "Infinity");
}

/// A separator stands between two digits, and never in the whole part of a number such as 0_1.
bool has_sound_separators(std::string_view text, int base) {
  const std::size_t first = text.find('_');
  if (base == 10 && text.starts_with('0') && first < text.find_first_of(".eE")) return false;
  for (std::size_t at = first; at != std::string_view::npos; at = text.find('_', at + 1)) {
    if (at == 0 || at + 1 == text.size()) return false;
    if (!is_digit_in(base, text[at - 1]) || !is_digit_in(base, text[at + 1])) return false;
  }
  return true;
}

/// Whether the text starts with a number such as 010, which can have no point or exponent.
bool starts_with_legacy_octal(std::string_view text) {
  const std::string_view whole = consume_digits(text);
  return whole.size() > 1 && whole.front() == '0' &&
         whole.find_first_of("89") == std::string_view::npos;
}

}  // namespace

// U+180E left white space with Unicode 6.3, and U+0085 was never part of it.
bool is_space(char32_t c) {
  return (c >= '\t' && c <= '\r') || (c >= 0x2000 && c <= 0x200A) ||
         std::u32string_view(U" \u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF").contains(c);
}

std::string_view skip_space(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (!is_space(consume_code_point(rest).value_or(0))) break;
  }
  return text;
}

int consume_base(std::string_view& text) {
  if (!text.starts_with('0')) return 10;
  return consume_ignoring_case(text, "0x")   ? 16
         : consume_ignoring_case(text, "0o") ? 8
         : consume_ignoring_case(text, "0b") ? 2
                                             : 10;
}

void scan_json(std::string_view text, Numeral& out) {
  text = trim(text, " \t\n\r");
  std::string_view rest = text;
  consume(rest, "-");
  const std::string_view whole = consume_digits(rest);
  const bool is_sound = !whole.empty() && (whole.size() == 1 || whole.front() != '0') &&
                        !(consume(rest, ".") && consume_digits(rest).empty());
  out.form = is_sound && consume_decimal(text, out.value) && text.empty() ? Form::decimal
                                                                          : Form::syntax_error;
}

void scan_number(std::string_view text, Numeral& out) {
  text = skip_space(text);
  if (text.empty()) text = "0";
  const int base = consume_base(text);
  const bool found =
      base == 10 ? consume_signed_decimal(text, out) : consume_integer(text, base, out);
  if (!found || !skip_space(text).empty()) out.form = Form::not_a_number;
}

void scan_parse_float(std::string_view text, Numeral& out) {
  text = skip_space(text);
  if (!consume_signed_decimal(text, out)) out.form = Form::not_a_number;
}

void scan_literal(std::string_view text, Numeral& out) {
  int base = consume_base(text);
  const bool is_sound = has_sound_separators(text, base);
  thread_local std::string joined;
  std::erase(joined.assign(text), '_');
  text = joined;
  if (base == 10 && starts_with_legacy_octal(text)) base = 8;
  const bool found =
      base == 10 ? consume_signed_decimal(text, out) : consume_integer(text, base, out);
  if (!is_sound || !found || !text.empty()) out.form = Form::syntax_error;
}

Reference model_reading(Scanner scan) {
  return [scan](const Case& item, Version /*version*/, Result& out) {
    thread_local Numeral numeral;
    scan(item.text, numeral);
    switch (numeral.form) {
      case Form::syntax_error: return out.set_error("SyntaxError");
      case Form::not_a_number: return out.set_bits(Type::f64, pack(formats::f64, {Category::nan}));
      case Form::infinity:
        return out.set_bits(Type::f64,
                            pack(formats::f64, {Category::infinity, numeral.value.negative}));
      default: return out.set_bits(Type::f64, nearest(formats::f64, numeral.value));
    }
  };
}

std::string check_text(const Case& item) {
  if (item.text.size() > max_text_size) {
    return std::format("the text is longer than {}", format_count(max_text_size, "byte"));
  }
  return is_utf8(item.text) ? "" : "the text is not UTF-8";
}

std::string check_json(const Case& item) {
  const std::string_view text = trim(item.text);
  const bool is_other = text.find_first_of("\"[{") != std::string_view::npos || text == "true" ||
                        text == "false" || text == "null";
  return is_other ? "expected a number, not another JSON value" : check_text(item);
}

void model_token_end(const Case& item, Version version, Result& out) {
  static const Reference read = model_reading(scan_literal);
  const std::string whole = item.text + item.text_arg(0);
  // The lexer takes the longest number that it can, even if the rest then makes no sense.
  Case token;
  for (std::size_t size = whole.size(); size >= item.text.size(); --size) {
    token.text = whole.substr(0, size);
    read(token, version, out);
    if (out.form == Result::Form::error) continue;
    const std::string_view rest = std::string_view(whole).substr(size);
    if (rest == "+1") {
      out.bits = bits_of(as_double(out.bits) + 1);
    } else if (!rest.empty() && trim(rest) != ".valueOf()") {
      out.set_error("SyntaxError");
    }
    return;
  }
}

std::string check_literal(const Case& item) {
  const std::string text = to_lower(item.text);
  const std::size_t first_digit = text.starts_with('.') ? 1 : 0;
  if (text.size() <= first_digit || !is_digit(text[first_digit]) ||
      text.find_first_not_of("0123456789abcdefox_.+-") != std::string::npos) {
    return "expected a numeric literal without a sign, such as 1.5e-3, 0x1F or 1_000";
  }
  // A sign after a whole number would add to it, and a point would look up a property of it.
  std::string_view rest = text;
  const bool takes_fraction = consume_base(rest) == 10 && !starts_with_legacy_octal(rest);
  const std::size_t exponent = takes_fraction ? text.find('e') : std::string::npos;
  const std::size_t point = takes_fraction ? text.find_first_of(".e") : std::string::npos;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool is_operator = std::string_view("+-").contains(text[at]) && at - 1 != exponent;
    const bool is_lookup =
        text[at - 1] == '.' && at - 1 != point && (is_letter(text[at]) || text[at] == '_');
    if (is_operator || is_lookup) return "this is an expression, not one literal";
  }
  return check_text(item);
}

void spell_text(Case& item) {
  if (item.text.ends_with("inf")) item.text.replace(item.text.size() - 3, 3, "Infinity");
  if (item.text.ends_with("nan")) item.text = "NaN";
}

void spell_literal(Case& item) {
  if (item.text.starts_with('-')) item.text.erase(0, 1);
  if (item.text == "inf") item.text = "1e999";
  if (item.text == "nan") item.text = "0";
}

}  // namespace reprdiff::js
