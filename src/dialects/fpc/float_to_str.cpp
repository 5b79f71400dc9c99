#include "dialects/fpc/float_to_str.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <utility>

#include "dialects/fpc/str.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/steps.hpp"

// FPC makes each format by editing the text of Str. The model does too, because what Str gets
// wrong comes through: "10.0E+01" for a Currency, and "+,Inf" in a format with thousands.

namespace reprdiff::fpc {
namespace {

constexpr int max_significant = 17;
constexpr int max_places = 18;
constexpr int max_exponent_digits = 4;

int limited(int given, int by_default, int most) {
  return given == -1 ? by_default : std::min(given, most);
}

/// Leaves the signed mantissa of Str's exponent form in `out`, and returns the exponent. Without
/// one, `out` is an infinity or NaN.
std::optional<int> str_mantissa(std::string& out, Real value, int precision, int most) {
  str(out, value, {.width = width_for_digits(value.type, limited(precision, most, most))});
  out.erase(0, out.find_first_not_of(' '));
  const std::size_t mark = out.rfind('E');
  if (mark == std::string::npos) return std::nullopt;
  std::string_view rest = std::string_view(out).substr(mark + 1);
  const std::optional<int> exponent = consume_exponent(rest);
  out.resize(mark);
  return exponent;
}

void strip_decimal_zeros(std::string& text) {
  text.resize(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
}

void lay_out_general(std::string& out, Real value, int precision) {
  const int most = value.type == Type::currency ? profile_of(value.type).digits : max_significant;
  const std::optional<int> exponent = str_mantissa(out, value, precision, most);
  if (!exponent) return;
  const std::size_t point = out.find('.');
  const auto decimals = static_cast<int>(out.size() - point - 1);
  const bool needs_exponent = *exponent <= -6 || *exponent > decimals;
  if (!needs_exponent && *exponent >= 0) {
    std::rotate(&out[point], &out[point] + 1, &out[point] + 1 + *exponent);
  } else if (!needs_exponent) {
    out.erase(point, 1);
    out.insert(point - 1, "0.0000", 1 - *exponent);
  }
  strip_decimal_zeros(out);
  if (needs_exponent) append_exponent(out, *exponent, {'E', 1, false});
}

void lay_out_exponent(std::string& out, Real value, int precision, int digits) {
  const std::optional<int> exponent = str_mantissa(out, value, precision, max_significant);
  if (!exponent || (*exponent == 0 && digits <= 0)) return;
  append_exponent(out, *exponent, {'E', std::clamp(digits, 1, max_exponent_digits)});
}

/// Everything before the point but a minus is taken for digits.
void group_thousands(std::string& text) {
  insert_thousands(text, text.starts_with('-') ? 1 : 0, std::min(text.find('.'), text.size()), ',');
}

void drop_minus_of_zero(std::string& text) {
  if (text.starts_with('-') && text.find_first_not_of("0.E+", 1) == std::string::npos) {
    text.erase(0, 1);
  }
}

}  // namespace

void float_to_str_f(std::string& out, Real value, FloatFormat format, int precision, int digits,
                    Point point) {
  if (value.type == Type::comp) value = to_extended(value);
  if (format == FloatFormat::general) {
    lay_out_general(out, value, precision);
  } else if (format == FloatFormat::exponent) {
    lay_out_exponent(out, value, precision, digits);
  } else {
    const int most = format == FloatFormat::number ? max_significant : max_places;
    str(out, value, {0, limited(digits, 2, most)});
    if (format != FloatFormat::currency && out.starts_with(' ')) out.erase(0, 1);
    if (format != FloatFormat::fixed) group_thousands(out);
  }
  if (format != FloatFormat::currency || out != "-0") drop_minus_of_zero(out);
  if (format == FloatFormat::currency) out += '$';
  // ffExponent looks for the point after one digit, and so misses it in a Currency's 10.0E+01.
  if (format != FloatFormat::exponent || out.find('.') == (out.starts_with('-') ? 2U : 1U))
    out = with_point(std::move(out), point);
  note_step("edit", [&] {
    return std::format("{} makes {:?} of that text",
                       float_format_names.at(std::to_underlying(format)), out);
  });
}

}  // namespace reprdiff::fpc
