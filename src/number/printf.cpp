#include "number/printf.hpp"

#include <algorithm>

#include "number/digits.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff {

std::optional<int> consume_count(std::string_view& text) {
  const std::string_view digits = consume_digits(text);
  if (digits.empty()) return std::nullopt;
  return std::min(parse_integer<int>(digits).value_or(max_precision + 1), max_precision + 1);
}

std::optional<PrintfSpec> consume_printf_spec(std::string_view& text) {
  PrintfSpec spec;
  for (; !text.empty() && std::string_view("-+ #0").contains(text.front()); text.remove_prefix(1)) {
    spec.left |= text.front() == '-';
    spec.plus |= text.front() == '+';
    spec.space |= text.front() == ' ';
    spec.alternate |= text.front() == '#';
    spec.zero |= text.front() == '0';
  }
  spec.width = consume_count(text).value_or(0);
  if (consume(text, ".")) spec.precision = consume_count(text).value_or(0);
  if (!text.empty() && std::string_view("hlL").contains(text.front())) {
    spec.length = text.front();
    text.remove_prefix(1);
  }
  if (text.empty()) return std::nullopt;
  spec.conversion = text.front();
  text.remove_prefix(1);
  return spec;
}

void append_printf_magnitude(std::string& out, const Format& format, Bits bits, char conversion,
                             int precision, bool alternate) {
  const bool upper = conversion != to_lower(conversion);
  const Category category = unpack(format, bits).category;
  if (category == Category::nan || category == Category::infinity) {
    out += category == Category::nan ? (upper ? "NAN" : "nan") : (upper ? "INF" : "inf");
    return;
  }
  thread_local Decimal digits;
  if (to_lower(conversion) == 'f') {
    fixed_digits(format, bits, precision, digits);
  } else {
    const int count = to_lower(conversion) == 'e' ? precision + 1 : std::max(precision, 1);
    significant_digits(format, bits, count, digits);
  }
  append_printf_digits(out, digits, conversion, precision, alternate);
}

void append_printf_digits(std::string& out, const Decimal& digits, char conversion, int precision,
                          bool alternate) {
  if (to_lower(conversion) == 'f') return append_fixed(out, digits, precision, alternate);
  const ExponentStyle style{conversion == to_lower(conversion) ? 'e' : 'E'};
  if (to_lower(conversion) == 'e') {
    return append_scientific(out, digits, precision, alternate, style);
  }
  const int count = std::max(precision, 1);
  const int exponent = digits.scientific_exponent();
  if (exponent >= -4 && exponent < count) {
    append_fixed(out, digits, alternate ? count - 1 - exponent : 0, alternate);
  } else {
    append_scientific(out, digits, alternate ? count - 1 : 0, alternate, style);
  }
}

void append_printf_sign(std::string& out, const PrintfSpec& spec, bool negative) {
  if (negative || spec.plus || spec.space) out += negative ? '-' : spec.plus ? '+' : ' ';
}

void pad_printf_field(std::string& out, std::size_t start, std::size_t prefix,
                      const PrintfSpec& spec) {
  const auto missing = spec.width - static_cast<int>(out.size() - start);
  if (missing <= 0) return;
  if (spec.left) {
    out.append(missing, ' ');
  } else {
    out.insert(spec.zero ? start + prefix : start, missing, spec.zero ? '0' : ' ');
  }
}

}  // namespace reprdiff
