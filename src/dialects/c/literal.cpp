#include "dialects/c/literal.hpp"

#include <algorithm>
#include <cctype>

#include "dialects/c/numeral.hpp"
#include "dialects/c/reading_status.hpp"
#include "dialects/c/traits.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

enum class Shape { foreign, incomplete, whole };

Shape shape_of(std::string_view typed) {
  const std::string plain = without_separators(typed);
  std::string_view text = plain;
  const bool is_hex = consume_ignoring_case(text, "0x");
  const auto consume_run = [&] {
    const std::size_t count = std::min(
        text.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "0123456789"), text.size());
    text.remove_prefix(count);
    return count;
  };
  std::size_t digits = consume_run();
  const bool has_point = consume(text, ".");
  digits += consume_run();
  const bool has_exponent = consume_ignoring_case(text, is_hex ? "p" : "e");
  if (has_exponent) consume_sign(text);
  const bool has_exponent_digits = !consume_digits(text).empty();

  if (!text.empty() || !(has_point || has_exponent) || (digits == 0 && !is_hex)) {
    return Shape::foreign;
  }
  const bool needs_exponent = has_exponent || is_hex;
  return digits > 0 && has_exponent_digits == needs_exponent ? Shape::whole : Shape::incomplete;
}

Bits nearest_constant(const Case& item) {
  return nearest_value(item.format(), scan_numeral(without_separators(item.text)));
}

}  // namespace

std::string without_separators(std::string_view text) {
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  const auto is_digit_at = [&](std::size_t at) {
    return at < text.size() && (is_hex ? std::isxdigit(text[at] & 0xFF) != 0 : is_digit(text[at]));
  };
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\'' || !is_digit_at(at - 1) || !is_digit_at(at + 1)) plain += text[at];
  }
  return plain;
}

std::string check_literal(const Case& item) {
  if (shape_of(item.text) == Shape::foreign) {
    return "expected a floating constant without sign or suffix, such as 1., 2e-3 or 0x1.8p1";
  }
  return check_c_string(item);
}

bool is_floating_constant(std::string_view text) { return shape_of(text) == Shape::whole; }

void model_literal(const Case& item, Version oracle, Result& out) {
  if (!is_floating_constant(item.text) ||
      (item.text.contains('\'') && has_trait(oracle, Trait::before_c23))) {
    return out.set_error(compile_error);
  }
  out.set_bits(item.type, nearest_constant(item));
}

void finish_literal_answer(const Case& item, Result& out) {
  if (out.form != Result::Form::bits || out.text.empty()) return;
  if (out.bits == nearest_constant(item)) out.text.clear();
}

void spell_literal(Case& item) {
  if (item.text.starts_with('-')) item.text.erase(0, 1);
  if (item.text == "inf") item.text = "1e9999";
  if (item.text == "nan") item.text = "0";
  if (item.text.find_first_of(".e") == std::string::npos) item.text += ".0";
}

}  // namespace reprdiff::c
