#include "judge/integers/values.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::array<std::pair<std::string_view, int>, 6> base_prefixes = {
    {{"0x", 16}, {"0o", 8}, {"0b", 2}, {"$", 16}, {"&", 8}, {"%", 2}}};

/// Removes a prefix that agrees with `base`, and returns the base of the digits.
int consume_base_prefix(std::string_view& text, int base) {
  for (const auto& [prefix, its_base] : base_prefixes) {
    if ((base == 0 || base == its_base) && text.size() > prefix.size() &&
        consume_ignoring_case(text, prefix)) {
      return its_base;
    }
  }
  return base == 0 ? 10 : base;
}

std::string consume_separated_digits(std::string_view& text, int base,
                                     std::string_view separators) {
  std::string digits(consume_digits_in_base(text, base));
  while (text.size() > 1 && separators.contains(text[0]) && digit_value(text[1]) < base) {
    text.remove_prefix(1);
    digits += consume_digits_in_base(text, base);
  }
  return digits;
}

bool is_known_base(int base) { return base == 0 || (base >= 2 && base <= max_base); }

void consume_fill(std::string_view& text) {
  while (!text.empty() && digit_value(text[0]) == max_base &&
         !std::string_view("+-.").contains(text[0]))
    text.remove_prefix(1);
}

}  // namespace

std::optional<SpeltInteger> read_spelt_integer(std::string_view text, int base) {
  if (!is_known_base(base)) return std::nullopt;
  text = trim(text);
  const bool negative = consume_sign(text);
  base = consume_base_prefix(text, base);
  const std::size_t length = text.size();
  const std::string digits = consume_separated_digits(text, base, "_");
  if (digits.empty()) return std::nullopt;
  return SpeltInteger{integer_from_digits(digits, base) * (negative ? -1 : 1), base,
                      digits.size() == length};
}

std::optional<Integer> read_integer_field(std::string_view text, int base) {
  if (!is_known_base(base)) return std::nullopt;
  consume_fill(text);
  const bool negative = consume_sign(text);
  consume_fill(text);
  base = consume_base_prefix(text, base);
  consume_fill(text);
  const std::string digits = consume_separated_digits(text, base, "_,");
  consume_fill(text);
  const Integer magnitude = integer_from_digits(digits, base);
  if (digits.empty() || !text.empty() || (negative && magnitude == 0)) return std::nullopt;
  return negative ? Integer(-magnitude) : magnitude;
}

std::optional<Rational> number_in(const Result& result, int base) {
  if (result.form == Result::Form::text) {
    return read_integer_field(result.text, base).transform([](const Integer& value) {
      return Rational(value);
    });
  }
  if (result.form != Result::Form::bits) return std::nullopt;
  const Format& format = format_of(result.type);
  if (unpack(format, result.bits).is_special()) return std::nullopt;
  return exact_value(format, result.bits);
}

}  // namespace reprdiff
