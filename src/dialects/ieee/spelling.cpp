#include "dialects/ieee/spelling.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::ieee {
namespace {

bool consume_any_word(std::string_view& text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return consume_ignoring_case(text, word); });
}

/// The text has no sign. Microsoft's old C library pads its words with zeros, as in 1.#INF00e+000.
bool read_special_word(std::string_view text, Category& out) {
  const bool is_padded = consume(text, "1.#");
  if (!is_padded) consume(text, ".");  // YAML
  if (consume_any_word(text, {"infinity", "inf", "∞"})) {
    out = Category::infinity;
  } else if (consume_any_word(text, {"nanq", "nans", "nan", "qnan", "snan"}) ||
             (is_padded && consume_ignoring_case(text, "ind"))) {
    out = Category::nan;
    if (text.starts_with('(') && text.find(')') == text.size() - 1) return true;
  } else {
    return false;
  }
  return is_padded ? trim(text, "0eE+").empty() : text.empty();
}

}  // namespace

bool read_spelling(std::string_view text, Spelt& out) {
  text = trim(text, " \t");
  std::string_view rest = text;
  if (consume_decimal(rest, out.value)) {
    out.category = out.value.is_zero() ? Category::zero : Category::finite;
    if (rest.empty()) return true;
    if (to_lower(rest.front()) == 'd') {  // Fortran
      std::string usual(text);
      usual[text.size() - rest.size()] = 'e';
      return parse_decimal(usual, out.value);
    }
  }
  out.value = {.negative = consume_sign(text)};
  return read_special_word(text, out.category);
}

bool fits_grammar(std::string_view text, Grammar grammar) {
  if (grammar == Grammar::any) return true;
  const bool has_plus = text.starts_with('+');
  consume_sign(text);
  const std::string_view whole = consume_digits(text);
  const bool is_integer = text.empty();
  const bool has_point = consume(text, ".");
  const std::string_view fraction = consume_digits(text);
  if (consume_ignoring_case(text, "e") && !consume_exponent(text)) return false;
  if (!text.empty() || (whole.empty() && fraction.empty())) return false;
  const bool has_leading_zero = whole.size() > 1 && whole.starts_with('0');
  if (grammar == Grammar::c) return !(is_integer && has_leading_zero);  // that would be octal
  return !has_plus && !has_leading_zero && !whole.empty() && has_point != fraction.empty();
}

}  // namespace reprdiff::ieee
