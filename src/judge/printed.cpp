#include "judge/printed.hpp"

#include <algorithm>

#include "number/digits.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

bool is_decoration(char c) {
  return !is_digit(c) && !is_letter(c) && c != '.' && c != ',' &&
         static_cast<unsigned char>(c) >= ' ';
}

struct Decoration {
  bool has_minus = false;
  bool ends_in_percent = false;
};

/// Removes the padding, signs and symbols around a number.
Decoration strip_decoration(std::string_view& text) {
  Decoration found{consume_sign(text)};
  for (; !text.empty() && is_decoration(text.front()); text.remove_prefix(1))
    found.has_minus |= text.front() == '-';
  for (; !text.empty() && is_decoration(text.back()); text.remove_suffix(1)) {
    found.has_minus |= text.back() == '-';
    found.ends_in_percent |= text.back() == '%';
  }
  return found;
}

bool read_special(std::string_view text, Printed& out) {
  text = text.substr(
      text.find_first_not_of("0,_") == std::string_view::npos ? 0 : text.find_first_not_of("0,_"));
  const std::string word = to_lower(text.substr(0, text.find('(')));
  // Microsoft's C library wrote 1.#INF, and filled the precision with zeros.
  const std::string_view name = word.starts_with("1.#") ? trim(word, "0").substr(3) : word;
  out.category = name == "inf" || name == "infinity" ? Category::infinity : Category::nan;
  if (out.category == Category::infinity) return !text.contains('(');
  return name == "nan" || name == "qnan" || name == "snan" || word.starts_with("1.#ind");
}

bool read_hex(std::string_view text, Printed& out) {
  const std::string_view significand = text.substr(0, text.find_first_of("pP"));
  out.exponent = text.substr(significand.size());
  HexFloat hex;
  if (!consume_hex_float(text, hex) || !text.empty()) return false;
  const Bits bits = nearest(formats::f128, hex);
  if (unpack(formats::f128, bits).is_special()) return false;
  exact_digits(formats::f128, bits, out.value);
  out.is_hex = true;
  out.has_point = significand.contains('.');
  out.whole_digits = static_cast<int>(std::min(significand.find('.'), significand.size()));
  out.decimals = static_cast<int>(hex.digits.size()) - out.whole_digits;
  out.last_place = out.value.exponent;
  std::string_view exponent = std::string_view(out.exponent).substr(out.exponent.empty() ? 0 : 1);
  out.last_bit = consume_exponent(exponent).value_or(0) - 4 * out.decimals;
  return true;
}

bool read_decimal(std::string_view text, int scale, Printed& out) {
  std::string& digits = out.value.digits;
  digits.clear();
  digits += consume_digits(text);
  const char separator = text.starts_with('_') ? '_' : ',';
  if (text.starts_with(separator) && (digits.empty() || digits.size() > 3)) return false;
  while (text.starts_with(separator)) {
    text.remove_prefix(1);
    const std::string_view group = consume_digits(text);
    if (group.size() != 3) return false;
    digits += group;
  }
  out.whole_digits = out.value.size();
  out.has_point = consume(text, ".");
  digits += consume_digits(text);
  out.decimals = out.value.size() - out.whole_digits;
  out.exponent.clear();
  out.exponent += text;
  std::optional<int> exponent = 0;
  if (!text.empty() && (to_lower(text.front()) == 'e' || to_lower(text.front()) == 'd')) {
    text.remove_prefix(1);
    exponent = consume_exponent(text);
  }
  if (digits.empty() || !exponent || !text.empty()) return false;
  out.last_place = out.value.exponent = *exponent - out.decimals + scale;
  out.value.normalise();
  return true;
}

}  // namespace

bool swaps_point_and_comma(std::string_view a, std::string_view b) {
  const auto are_swapped = [](char x, char y) {
    return y == (x == '.' ? ',' : x == ',' ? '.' : x);
  };
  return std::ranges::equal(a, b, are_swapped) && a != b;
}

[[gnu::flatten]] void read_printed(std::string_view text, Printed& out) {
  const Decoration decoration = strip_decoration(text);
  out.is_hex = false;
  out.category = Category::finite;
  if (consume(text, "0x") || consume(text, "0X")) {
    out.is_number = read_hex(text, out);
  } else {
    out.is_number =
        read_decimal(text, decoration.ends_in_percent ? -2 : 0, out) || read_special(text, out);
  }
  if (out.category == Category::finite && out.value.is_zero()) out.category = Category::zero;
  out.value.negative = decoration.has_minus;
}

}  // namespace reprdiff
