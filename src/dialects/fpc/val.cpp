#include "dialects/fpc/val.hpp"

#include <algorithm>
#include <format>

#include "dialects/fpc/str.hpp"
#include "dialects/fpc/wide.hpp"
#include "number/parse.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// Digits as an integer of at most 28, times a power of ten. Trailing zeros count, and can change
/// the result.
struct Mantissa {
  Uint128 digits = 0;
  int exponent = 0;
};

/// Reads digits[.digits], where either run or both may be empty, and rounds half to even.
Mantissa consume_mantissa(std::string_view& text) {
  constexpr int max_kept = 28;
  const std::string_view whole = consume_digits(text);
  const std::string_view fraction = consume(text, ".") ? consume_digits(text) : "";
  Mantissa mantissa{0, -static_cast<int>(fraction.size())};
  int count = 0;
  int first_dropped = 0;
  bool has_more = false;
  for (const std::string_view run : {whole, fraction}) {
    for (const char c : run) {
      const int digit = c - '0';
      if (count > 0 || digit != 0) ++count;
      if (count <= max_kept) mantissa.digits = mantissa.digits * 10 + digit;
      if (count == max_kept + 1) first_dropped = digit;
      if (count > max_kept + 1 && digit != 0) has_more = true;
    }
  }
  mantissa.exponent += std::max(count - max_kept, 0);
  if (first_dropped > 5 || (first_dropped == 5 && (has_more || mantissa.digits % 2 == 1))) {
    ++mantissa.digits;
  }
  return mantissa;
}

/// 10^exponent as FPC makes it, from a stored power and a small one. A factor of 1 is left out,
/// because it would cost the last bit.
Wide inexact_power(int exponent) {
  const int stored = stored_power_from(exponent);
  if (stored == exponent) return stored_power(stored);
  if (stored == 0) return near_power(exponent);
  return normalised(stored_power(stored) * near_power(exponent - stored));
}

Bits scale_to_extended(Mantissa mantissa, bool negative) {
  note_step("digits", [&] {
    return std::format("at most 28 are kept, half to even: {} * 10^{}", mantissa.digits,
                       mantissa.exponent);
  });
  if (mantissa.digits == 0 || mantissa.exponent < min_stored_power) {
    return pack(formats::f80, {Category::zero, negative});
  }
  if (mantissa.exponent > max_stored_power)
    return pack(formats::f80, {Category::infinity, negative});
  Wide product = normalised({mantissa.digits, 0});
  if (mantissa.exponent != 0) {
    const Wide scale = inexact_power(mantissa.exponent);
    note_step("power", [&] {
      const int stored = stored_power_from(mantissa.exponent);
      return std::format("10^{} * 10^{} in 96 bits is {}", stored, mantissa.exponent - stored,
                         format_wide(scale));
    });
    product = normalised(product * scale);
    note_step("scale", [&] {
      return "the top 96 bits of the product, rounded half up, are " + format_wide(product);
    });
  }

  static constexpr Format unbounded{"", Encoding::x87, 80, 64, -20'000, 20'000};
  const Unpacked rounded = round_to_format(
      unbounded, {Category::finite, negative, product.significand, product.exponent});
  // The biased exponent is a SmallInt, which wraps from 2^16385 up: 3e4932 reads as zero.
  if (rounded.exponent > formats::f80.max_exponent + 1)
    return pack(formats::f80, {Category::zero, negative});
  // A subnormal is rounded again. If that carries into the leading bit, the exponent stays zero.
  Bits bits = pack(formats::f80, round_to_format(formats::f80, rounded));
  if (rounded.exponent < formats::f80.min_exponent) bits.value &= ~(Uint128{1} << 64);
  return bits;
}

}  // namespace

Reading val(std::string_view text) {
  if (text.size() > short_string_size) return {{}, short_string_size + 1};
  std::string_view rest = text;
  const auto fault = [&] { return Reading{{}, static_cast<int>(text.size() - rest.size()) + 1}; };

  rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
  const bool negative = consume_sign(rest);
  if (rest.empty()) return fault();
  if (equal_ignoring_case(rest, "inf")) return {pack(formats::f80, {Category::infinity, negative})};
  if (equal_ignoring_case(rest, "nan")) return {pack(formats::f80, {Category::nan, true})};

  Mantissa mantissa = consume_mantissa(rest);
  if (consume_ignoring_case(rest, "e")) {
    if (rest.empty()) return fault();
    const std::optional<int> exponent = consume_exponent(rest);
    if (!exponent) consume_sign(rest);
    mantissa.exponent += exponent.value_or(0);
  }
  if (!rest.empty()) return fault();
  const Bits extended = scale_to_extended(mantissa, negative);
  note_step("round", [&] {
    return "to an Extended, half to even: " + describe_real({Type::f80, extended});
  });
  return {extended};
}

std::optional<Bits> str_to_float(std::string_view text, Point point) {
  text = text.substr(0, text.find('\0'));
  // Val refuses a comma, which is what the separator of thousands becomes here.
  const std::string plain = with_point(std::string(text), point);
  text = plain;
  while (!text.empty() && is_control_or_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_control_or_space(text.back())) text.remove_suffix(1);
  const Reading reading = val(text);
  return reading.code == 0 ? std::optional(reading.extended) : std::nullopt;
}

bool is_literal(std::string_view text) {
  if (text.size() > short_string_size) return false;
  consume(text, "-");
  if (consume_digits(text).empty()) return false;
  if (consume(text, ".") && consume_digits(text).empty()) return false;
  if (consume_ignoring_case(text, "e") && !consume_exponent(text)) return false;
  return text.empty();
}

std::optional<Bits> literal(std::string_view text, Type type) {
  // An integer has no negative zero.
  const bool is_integer_zero = text.find_first_not_of("-0") == std::string_view::npos;
  if (is_integer_zero) return Bits{};
  const Bits extended = val(text).extended;
  if (type == Type::currency && text.find_first_of(".eE") != std::string_view::npos) {
    // A real literal is a Single if that is exact, and so is its product with 10,000.
    const Real single{Type::f32, assign_extended(extended, Type::f32)};
    if (to_extended(single).bits == extended) {
      note_step("scale", [] { return "the literal is exactly a Single, and is scaled as one"; });
      const Real product{Type::f32, bits_of(as_float(single.bits) * currency_scale)};
      return from_extended(to_extended(product).bits, Type::comp);
    }
  }
  return from_extended(extended, type);
}

}  // namespace reprdiff::fpc
