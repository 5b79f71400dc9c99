#include "dialects/js/radix.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "cases/integers.hpp"
#include "dialects/js/conformance.hpp"
#include "dialects/js/printing.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

constexpr double first_inexact_whole = 0x1p53;

/// Digits until they tell the value from its upper neighbour. V8 works in doubles, so outside the
/// powers of two each step may round. Returns whether rounding carried into the whole part.
bool append_fraction(std::string& out, double value, int radix) {
  double fraction = value - std::floor(value);
  double margin = std::max((std::nextafter(value, HUGE_VAL) - value) / 2,
                           std::numeric_limits<double>::denorm_min());
  while (fraction >= margin) {
    fraction *= radix;
    margin *= radix;
    const int digit = static_cast<int>(fraction);
    out += digit_characters[digit];
    fraction -= digit;
    const bool rounds_up = fraction > 0.5 || (fraction == 0.5 && digit % 2 == 1);
    if (!rounds_up || fraction + margin <= 1) continue;
    while (!out.empty() && digit_value(out.back()) == radix - 1) out.pop_back();
    if (out.empty()) return true;
    out.back() = digit_characters[digit_value(out.back()) + 1];
    break;
  }
  return false;
}

/// V8 writes zeros for the places that a double does not hold.
void append_whole(std::string& out, double whole, int radix) {
  const auto start = std::ssize(out);
  while (whole / radix >= first_inexact_whole) {
    out += '0';
    whole /= radix;
  }
  do {
    const double digit = std::fmod(whole, radix);
    out += digit_characters[static_cast<int>(digit)];
    whole = (whole - digit) / radix;
  } while (whole > 0);
  std::reverse(out.begin() + start, out.end());
}

void model_radix(const Case& item, Version version, Result& out) {
  const int radix = item.integer_arg(0);
  const double x = as_double(item.bits);
  if (radix < 2 || radix > max_base) return out.set_error("RangeError");
  if (radix == 10 || !std::isfinite(x)) return model_to_string(item, version, out);
  thread_local std::string fraction;
  fraction.clear();
  const bool carries = append_fraction(fraction, std::abs(x), radix);
  out.set(Result::Form::text, x < 0 ? "-" : "");
  append_whole(out.text, std::floor(std::abs(x)) + (carries ? 1 : 0), radix);
  if (!fraction.empty()) out.text.append(".").append(fraction);
}

/// A text such as "-ff.8", taken apart.
struct Positional {
  Rational value;
  int significant = 0;
  int places = 0;
  bool is_tidy = false;  ///< lower case, with no needless zero or sign
};

std::optional<Positional> read_positional(const Result& result, int radix) {
  std::string_view text = result.text;
  if (result.form != Result::Form::text || radix < 2 || radix > max_base) return std::nullopt;
  const bool is_negative = consume(text, "-");
  const std::string_view whole = consume_digits_in_base(text, radix);
  const bool has_point = consume(text, ".");
  const std::string_view fraction = consume_digits_in_base(text, radix);
  if (whole.empty() || !text.empty()) return std::nullopt;
  const std::string digits = std::string(whole).append(fraction);
  Positional number{
      integer_from_digits(digits, radix) * rational_power(radix, -std::ssize(fraction)),
      static_cast<int>(trim(digits, "0").size()), static_cast<int>(fraction.size())};
  number.is_tidy = digits == to_lower(digits) && (whole.size() == 1 || whole.front() != '0') &&
                   has_point != fraction.empty() && !fraction.ends_with('0') &&
                   !(is_negative && number.value == 0);
  if (is_negative) number.value = -number.value;
  return number;
}

/// Whether the case prints a finite value in a radix other than ten.
bool is_positional(const Comparison& comparison) {
  return comparison.expected.form == Result::Form::text && comparison.item.integer_arg(0) != 10 &&
         std::isfinite(as_double(comparison.item.bits));
}

bool reads_back(const Positional& number, const Case& item) {
  return as_double(nearest(formats::f64, number.value)) == as_double(item.bits);
}

/// Engines end their digits differently. Any that read back will do, if they are exact or have at
/// most one more than a double can need.
bool conforms_in_radix(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const int radix = item.integer_arg(0);
  if (radix == 10) return conforms_as_to_string(comparison);
  const std::optional<Positional> shown = read_positional(actual, radix);
  if (!is_positional(comparison) || !shown || !shown->is_tidy || !reads_back(*shown, item))
    return false;
  const Rational value = exact_value(formats::f64, item.bits);
  if (shown->value == value) return true;
  const bool is_small_whole = value.get_den() == 1 && abs(value) <= first_inexact_whole;
  return !is_small_whole && shown->significant <= std::ceil(53 / std::log2(radix)) + 2;
}

std::optional<Kind> classify_in_radix(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (!is_positional(comparison) || actual.form != Result::Form::text) return std::nullopt;
  const int radix = item.integer_arg(0);
  const std::optional<Positional> shown = read_positional(actual, radix);
  if (!shown) return Kind::malformed;
  const Rational value = exact_value(formats::f64, item.bits);
  if (reads_back(*shown, item)) return shown->is_tidy ? Kind::not_shortest : Kind::other;
  if (shown->value == 0) return Kind::false_zero;
  if (sgn(shown->value) == -sgn(value)) return Kind::sign;
  const Rational error = abs(shown->value - value);
  if (error * (1L << 45) < abs(value)) return Kind::wrong_digits;
  return error < rational_power(radix, -shown->places) ? Kind::too_few_digits : Kind::wrong_value;
}

/// The cause of printing `change` of the exact value in its place.
Cause changing_cause(std::string text, Rational (*change)(const Rational&)) {
  const auto predicts = [change](const Comparison& comparison) {
    const auto& [item, expected, actual] = comparison;
    if (!is_positional(comparison)) return same_answer(expected, actual);
    const Rational value = exact_value(formats::f64, item.bits);
    if (change(value) == value) return same_answer(expected, actual);
    const std::optional<Positional> shown = read_positional(actual, item.integer_arg(0));
    return shown && shown->value == change(value);
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

Rational truncated(const Rational& value) { return round_to_integer(value, Rounding::down); }

template <int width>
Rational wrapped_to(const Rational& value) {
  return Word{width, true}.wrapped(round_to_integer(value, Rounding::down));
}

bool ignores_radix(const Comparison& comparison) {
  Result decimal;
  model_to_string(comparison.item, {}, decimal);
  return same_answer(decimal, comparison.actual);
}

void add_radix_cases(Case item, const std::function<void(const Case&)>& add) {
  for (int radix = 2; radix <= max_base; ++radix) {
    item.args = {std::int64_t{radix}};
    const double base = radix;
    std::vector<double> values = {
        0.5,          0.1,         0.001,          1e-7, 1 / base, 1e21,   1234.5678,
        -base - 0.75, 1 - 0x1p-53, base - 0x1p-47, -0.0, 1 / 3.0,  5e-324, 0x1.fffffffffffffp1023};
    for (const Integer& whole : integers_in_base(radix)) {
      if (bit_length(whole) <= 66)
        values.push_back(as_double(nearest(formats::f64, Rational(whole))));
    }
    for (const double value : values) {
      item.bits = bits_of(value);
      add(item);
    }
  }
  for (const std::int64_t radix : {0, 1, 37, -2, 266}) {
    item.args = {radix};
    for (const double value : {1.5, HUGE_VAL}) {
      item.bits = bits_of(value);
      add(item);
    }
  }
}

}  // namespace

SurfaceHooks radix_hooks() {
  return {model_radix, [](Conversion& conversion) {
            conversion.surface.case_rules = {add_radix_cases};
            conversion.surface.draw_args = [](Random& random, Case& item) {
              const int radix =
                  random.one_in(2) ? random.pick({2, 8, 16, 36}) : random.between(2, 36);
              item.args.assign(1, std::int64_t{radix});
            };
            conversion.rules = {.promise = Promise::none,
                                .tolerates = conforms_in_radix,
                                .classify = classify_in_radix,
                                .causes = {changing_cause("drops the fraction", truncated),
                                           changing_cause("wraps at 32 bits", wrapped_to<32>),
                                           changing_cause("wraps at 64 bits", wrapped_to<64>),
                                           {"ignores the radix", ignores_radix}}};
          }};
}

}  // namespace reprdiff::js
