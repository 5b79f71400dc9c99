#include "dialects/c/conformance.hpp"

#include <algorithm>
#include <optional>

#include "dialects/c/literal.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/printf.hpp"
#include "dialects/c/reading_status.hpp"
#include "number/digits.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

/// DECIMAL_DIG beside an 80-bit long double. F.5 asks for correct rounding up to here.
constexpr int decimal_dig = 21;

/// 5.2.4.1: a compiler may refuse a longer line.
constexpr std::size_t guaranteed_line_size = 4095;

/// 7.21.6.1: "inf" or "infinity", and "nan" with or without (characters).
std::optional<std::string> allowed_special(const Unpacked& value, const PrintfSpec& spec,
                                           std::string_view field) {
  const std::string_view word = trim(field, " +-");
  const Numeral& numeral = scan_numeral(word);
  const auto form = value.category == Category::nan ? Numeral::Form::nan : Numeral::Form::infinity;
  if (numeral.form != form || numeral.end != word.size()) return std::nullopt;
  const std::string_view name = word.substr(0, word.find('('));
  const bool upper = spec.conversion != to_lower(spec.conversion);
  return (upper ? to_upper(name) : to_lower(name)).append(word.substr(name.size()));
}

/// 7.21.6.1: the leading digit is any but 0 for a normal value, and any at all for a subnormal.
/// Without a precision, any number of places will do that holds the value exactly.
std::optional<std::string> allowed_hex(const Format& format, const Unpacked& value, PrintfSpec spec,
                                       std::string_view field) {
  const std::size_t letter = field.find_first_of("pP");
  if (letter == std::string_view::npos) return std::nullopt;
  std::string_view rest = field.substr(letter + 1);
  const int exponent = consume_exponent(rest).value_or(0);
  std::string text;

  if (value.category == Category::zero) {
    if (exponent != 0) return std::nullopt;
  } else {
    const int top = value.exponent + bit_length(value.significand) - 1;
    const int highest = value.exponent + format.precision - 1;
    const bool carries = append_hex_magnitude(text, value, highest, spec) && text[2] == '2';
    if (exponent < top - 3 || exponent > highest + (carries ? 1 : 0)) return std::nullopt;
    text.clear();
  }

  if (const std::size_t point = field.find('.'); !spec.precision && point < letter) {
    append_hex_magnitude(text, value, exponent, spec);
    const std::size_t exact_size = text.find_first_of("pP") - std::string_view("0x1").size();
    if (letter - point > exact_size) spec.precision = static_cast<int>(letter - point - 1);
    text.clear();
  }
  if (!append_hex_magnitude(text, value, exponent, spec)) return std::nullopt;
  return text;
}

bool has_smaller_magnitude(const Decimal& a, const Decimal& b) {
  if (a.is_zero() || b.is_zero()) return !b.is_zero();
  return a.point() != b.point() ? a.point() < b.point() : a.digits < b.digits;
}

/// 7.21.6.1: the digits are correctly rounded, unless there are more than DECIMAL_DIG. Then they
/// may lie anywhere between the two numbers of DECIMAL_DIG digits that enclose the value.
std::optional<std::string> allowed_decimal(const Case& item, const PrintfSpec& spec,
                                           std::string_view field) {
  const int precision = spec.precision.value_or(default_precision);
  Decimal exact;
  exact_digits(item.format(), item.bits, exact);
  const char conversion = to_lower(spec.conversion);
  const int count = precision + (conversion == 'f' ? exact.point() : conversion == 'e' ? 1 : 0);
  std::string text;
  if (count <= decimal_dig) {
    append_printf_magnitude(text, item.format(), item.bits, spec.conversion, precision,
                            spec.alternate);
    return text;
  }
  Decimal shown;
  if (!parse_decimal(trim(field), shown) || shown.size() > count) return std::nullopt;
  const auto [low, high] = enclosing_decimals(exact, decimal_dig);
  if (has_smaller_magnitude(shown, low) || has_smaller_magnitude(high, shown)) return std::nullopt;
  append_printf_digits(text, shown, spec.conversion, precision, spec.alternate);
  return text;
}

/// 7.22.1.3: correctly rounded, or past DECIMAL_DIG digits the value of either enclosing number. It
/// is read in one format, and `bits` are what that becomes in `stored`.
bool is_allowed_when_stored(const Format& read, const Numeral& numeral, Bits bits,
                            const Format& stored) {
  const auto fits = [&](Bits value) { return bits == convert(read, value, stored); };
  if (numeral.form != Numeral::Form::decimal) return fits(nearest_value(read, numeral));
  return std::ranges::any_of(enclosing_decimals(numeral.decimal, decimal_dig),
                             [&](const Decimal& end) { return fits(nearest(read, end)); });
}

/// 7.22.1.3: overflow must set ERANGE, and underflow may.
bool is_allowed_errno(const Format& format, const Numeral& numeral, Bits bits, bool is_set) {
  if (numeral.form == Numeral::Form::nan) return !is_set || !numeral.payload.empty();
  if (!numeral.has_magnitude()) return !is_set;
  if (unpack(format, bits).category == Category::infinity) return is_set;
  const Bits smallest_normal = pack(
      format, {Category::finite, false, Uint128{1} << (format.precision - 1), format.min_exponent});
  return !is_set || !is_below(format, smallest_normal, with_sign(format, bits, false));
}

}  // namespace

bool is_allowed_value(const Format& format, const Numeral& numeral, Bits bits) {
  if (numeral.form == Numeral::Form::nan) {
    const Unpacked value = unpack(format, bits);
    return value.category == Category::nan && pack(format, value) == bits &&
           value.significand >> (format.precision - 2) == 1 &&
           (numeral.negative || !value.negative);
  }
  return is_allowed_when_stored(format, numeral, bits, format);
}

std::optional<std::string> allowed_field(const Case& item, std::string_view field) {
  const PrintfSpec spec = spec_of(item);
  Unpacked value = unpack(item.format(), item.bits);
  // The sign bit of a NaN has no meaning that printf is bound to show.
  if (value.category == Category::nan && !field.contains('-')) value.negative = false;

  std::optional<std::string> magnitude;
  if (value.is_special()) {
    magnitude = allowed_special(value, spec, field);
  } else if (to_lower(spec.conversion) == 'a') {
    magnitude = allowed_hex(item.format(), value, spec, field);
  } else {
    magnitude = allowed_decimal(item, spec, field);
  }
  if (!magnitude) return std::nullopt;
  std::string allowed;
  set_field(allowed, spec, value, *magnitude);
  return allowed;
}

bool conforms_as_printf(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return actual.form == Result::Form::text && allowed_field(item, actual.text) == actual.text;
}

bool conforms_as_strtod(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (actual.form != Result::Form::bits) return false;
  const Numeral& numeral = scan_numeral(item.text);
  const ReadingStatus status = status_of(item, actual);
  return status.end == numeral.end && !status.clears_errno &&
         is_allowed_value(item.format(), numeral, actual.bits) &&
         is_allowed_errno(item.format(), numeral, actual.bits, status.is_out_of_range);
}

bool conforms_as_literal(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (!is_floating_constant(item.text)) return actual.form == Result::Form::error;
  if (actual.form == Result::Form::error) {
    return item.text.size() > guaranteed_line_size || item.text.contains('\'');
  }
  if (actual.form != Result::Form::bits) return false;
  const Numeral& numeral = scan_numeral(without_separators(item.text));
  if (is_allowed_value(item.format(), numeral, actual.bits)) return true;
  // 6.4.4.2: a constant has the format that FLT_EVAL_METHOD names, and the initialiser narrows it.
  if (actual.text == "FLT_EVAL_METHOD=1" && item.type == Type::f32) {
    return is_allowed_when_stored(formats::f64, numeral, actual.bits, item.format());
  }
  return actual.text == "FLT_EVAL_METHOD=2" &&
         is_allowed_when_stored(formats::f80, numeral, actual.bits, item.format());
}

}  // namespace reprdiff::c
