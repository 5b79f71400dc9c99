#include "dialects/c/numeral.hpp"

#include <algorithm>

#include "dialects/c/integers/numeral.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

std::string_view consume_payload(std::string_view& text) {
  if (!text.starts_with('(')) return {};
  const auto* close = std::find_if_not(
      text.begin() + 1, text.end(), [](char c) { return is_digit(c) || is_letter(c) || c == '_'; });
  if (close == text.end() || *close != ')') return {};
  const std::string_view payload(text.begin() + 1, close);
  text.remove_prefix(payload.size() + 2);
  return payload;
}

Numeral::Form consume_magnitude(std::string_view& text, Numeral& out) {
  using Form = Numeral::Form;
  if (text.empty() || std::string_view("+-").contains(text.front())) return Form::none;
  if (is_letter(text.front())) {
    if (consume_ignoring_case(text, "infinity") || consume_ignoring_case(text, "inf")) {
      return Form::infinity;
    }
    if (!consume_ignoring_case(text, "nan")) return Form::none;
    out.payload = consume_payload(text);
    return Form::nan;
  }
  // Without a digit after it, "0x" is the decimal 0 and a letter.
  std::string_view rest = text;
  if (consume_ignoring_case(rest, "0x") && consume_hex_float(rest, out.hex)) {
    text = rest;
    return Form::hex;
  }
  return consume_decimal(text, out.decimal) ? Form::decimal : Form::none;
}

}  // namespace

bool Numeral::has_magnitude() const {
  if (form == Form::hex) return hex.digits.find_first_not_of('0') != std::string::npos;
  return form == Form::decimal && !decimal.is_zero();
}

const Numeral& scan_numeral(std::string_view text) {
  thread_local Numeral numeral;
  std::string_view rest = text.substr(std::min(text.find_first_not_of(white_space), text.size()));
  const bool negative = consume_sign(rest);
  numeral.form = consume_magnitude(rest, numeral);
  const bool found = numeral.form != Numeral::Form::none;
  numeral.negative = numeral.decimal.negative = numeral.hex.negative = found && negative;
  numeral.end = found ? text.size() - rest.size() : 0;
  return numeral;
}

Bits nearest_value(const Format& format, const Numeral& numeral) {
  switch (numeral.form) {
    case Numeral::Form::decimal: return nearest(format, numeral.decimal);
    case Numeral::Form::hex: return nearest(format, numeral.hex);
    case Numeral::Form::infinity: return pack(format, {Category::infinity, numeral.negative});
    case Numeral::Form::nan: return pack(format, {Category::nan, numeral.negative});
    default: return {};
  }
}

}  // namespace reprdiff::c
