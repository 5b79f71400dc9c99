#include "dialects/fpc/causes.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <optional>
#include <utility>

#include "cases/surface.hpp"
#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/routes.hpp"
#include "judge/printed.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// The subject's own printer may be wrong past this many digits.
constexpr int trusted_digits = 14;

std::string without_surrounding_text(const Case& item, const std::string& text) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == std::string::npos || !has_args(item, "s")) return text;
  const std::size_t first = digit > 0 && text[digit - 1] == '.' ? digit - 1 : digit;
  const std::size_t last = text.find_last_of("0123456789");
  std::string number;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_outside = at < first || at > last;
    if (!is_outside || text[at] == '-' || !item.text_arg(0).contains(text[at])) number += text[at];
  }
  return number;
}

Printed number_in(const Case& item, const std::string& text) {
  Printed printed;
  read_printed(plain_number(item, text), printed);
  return printed;
}

/// What FPC would print in this case for a Double.
std::string text_for_double(Case item, Bits bits) {
  item.type = Type::f64;
  item.bits = bits;
  return reference_answer(item).text;
}

/// Whether a printer with ways of its own could have made `printed` of this Double.
bool shows_double(const Case& item, const Printed& printed, Bits bits) {
  if (unpack(formats::f64, bits).is_special()) return false;
  if (printed.value.is_zero()) {
    return number_in(item, text_for_double(item, bits)).category == Category::zero;
  }
  const int place = std::max(printed.last_place, printed.value.point() - trusted_digits);
  return abs(exact_value(printed.value) - exact_value(formats::f64, bits)) <
         rational_power(10, place);
}

/// The Double, with the Single's bits as its low half, that the subject printed.
std::optional<Bits> overlaid_double(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (item.type != Type::f32 || actual.form != Result::Form::text) return std::nullopt;
  const Printed printed = number_in(item, actual.text);
  if (!printed.is_number || printed.is_special() || std::abs(printed.last_place) > 1000)
    return std::nullopt;
  // Text that is about right for the Single itself shows nothing, though it may fit: 0.00.
  if (shows_double(item, printed, convert(formats::f32, item.bits, formats::f64)))
    return std::nullopt;

  std::vector<Uint128> high_halves = {0, bits_of(float{neighbour_before}).value,
                                      bits_of(float{neighbour_after}).value};
  // With this many digits, over 20 bits of the low half are checked whatever the high half is.
  if (printed.written_digits() >= trusted_digits)
    high_halves.push_back(nearest(formats::f64, printed.value).value >> 32);
  for (const Uint128 high : high_halves) {
    const Bits bits{high << 32 | item.bits.value};
    if (shows_double(item, printed, bits)) return bits;
  }
  return std::nullopt;
}

/// "3DCCCCCD below 00000000 is the Double 1036831949 * 2^-1074 = 5.122630465e-315".
std::string show_overlaid_double(const Comparison& comparison) {
  const Bits bits = overlaid_double(comparison).value_or(Bits{});
  const Unpacked value = unpack(formats::f64, bits);
  return std::format("{:08X} below {:08X} is the Double {}{} * 2^{} = {}",
                     comparison.item.bits.low(), bits.low() >> 32, value.negative ? "-" : "",
                     static_cast<std::uint64_t>(value.significand), value.exponent,
                     format_value(formats::f64, bits));
}

bool shows_overlaid_digits(const Comparison& comparison) {
  return overlaid_double(comparison) &&
         !number_in(comparison.item, comparison.actual.text).value.is_zero();
}

/// Many faults print 0.00, so that counts only if no Single in a variable is printed right.
bool shows_overlaid_digits_or_zero(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (!same_answer(expected, actual)) return overlaid_double(comparison).has_value();
  const Printed printed = number_in(item, actual.text);
  return item.route != 0 || !printed.is_number || printed.category == Category::zero;
}

bool prints_single_as_double(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return item.type == Type::f32 && actual.form == Result::Form::text &&
         actual.text == text_for_double(item, convert(formats::f32, item.bits, formats::f64));
}

bool prints_comp_as_integer(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return item.type == Type::comp &&
         trim(actual.text) == std::to_string(static_cast<std::int64_t>(item.bits.low()));
}

/// Whether the text is about the value, but not in the form d.dddE+dd that was expected.
bool lacks_exponent_form(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const auto has_form = [](std::string_view text) {
    return text.contains('.') && text.contains('E');
  };
  if (!has_form(expected.text) || has_form(actual.text) || item.type == Type::comp) return false;
  const Printed printed = number_in(item, actual.text);
  if (!printed.is_number || printed.is_special() || std::abs(printed.last_place) > 5000)
    return false;
  const int trusted = std::min(trusted_digits, item.format().max_digits() - 3);
  const int place = std::max(printed.last_place, printed.value.point() - trusted);
  return abs(exact_value(printed.value) - exact_value(item.format(), item.bits)) <
         rational_power(10, place);
}

/// The fault shows wherever a finite value is written with no decimals, and with or without a
/// width.
Cause plain_notation(std::string text, bool has_width) {
  const auto predicts = [has_width](const Comparison& comparison) {
    const auto& [item, expected, actual] = comparison;
    const bool plays_part = item.args.empty() != has_width && field_of(item).decimals < 0 &&
                            !is_in_variant(item) && !unpack_real(real_of(item)).is_special();
    return plays_part ? lacks_exponent_form(comparison) : same_answer(expected, actual);
  };
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

bool follows_separator(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return actual.text == with_point(expected.text, point_of(item));
}

bool ignores_separator(const Comparison& comparison) {
  Case plain = comparison.item;
  plain.route = 0;
  return same_answer(
      point_of(comparison.item) == Point::dot ? comparison.expected : reference_answer(plain),
      comparison.actual);
}

/// The place of the last conversion letter in a format string.
std::size_t letter_in(std::string_view pattern) {
  const std::size_t start = pattern.rfind('%', pattern.find_last_of("deEfFgGnNmMuxDUX"));
  return pattern.find_first_not_of("%0123456789:-.", start);
}

bool copies_upper_case_letter(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const std::string& pattern = item.text_arg(0);
  const std::size_t at = letter_in(pattern);
  if (at == std::string::npos || !std::string_view("EFGNMDU").contains(pattern[at]))
    return same_answer(expected, actual);
  return actual.form == Result::Form::text && actual.text.contains(std::string{'%', pattern[at]});
}

bool prints_unsigned_as_signed(const Comparison& comparison) {
  Case item = comparison.item;
  auto& pattern = std::get<std::string>(item.args.at(0));
  const std::size_t at = letter_in(pattern);
  if (at != std::string::npos && to_lower(pattern[at]) == 'u') pattern[at] = 'd';
  return same_answer(reference_answer(item), comparison.actual);
}

bool boxes_long_word_as_int64(const Comparison& comparison) {
  Case item = comparison.item;
  if (item.type == Type::u32) item.type = Type::i64;
  return same_answer(reference_answer(item), comparison.actual);
}

/// FPC prints at most 18 decimals, and with thousands at most 17.
bool prints_every_decimal(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const std::string_view pattern = item.text_arg(0);
  const std::size_t at = letter_in(pattern);
  const std::size_t point = pattern.rfind('.', at);
  const bool is_fixed = at != std::string_view::npos && point != std::string_view::npos &&
                        std::string_view("fnm").contains(pattern[at]);
  const int asked =
      is_fixed ? parse_integer<int>(pattern.substr(point + 1, at - point - 1)).value_or(0) : 0;
  const Printed wanted = number_in(item, expected.text);
  if (!wanted.is_number || wanted.is_special() || expected.text.contains('E') ||
      asked <= std::max(-wanted.last_place, 0)) {
    return same_answer(expected, actual);
  }
  const Printed printed = number_in(item, actual.text);
  return printed.is_number && !printed.is_special() && -printed.last_place == asked;
}

std::vector<Cause> causes_of_types() {
  const std::string overlaid = "a Single's 32 bits read as half of a Double";
  return {{overlaid, shows_overlaid_digits, show_overlaid_double},
          {overlaid, shows_overlaid_digits_or_zero, show_overlaid_double, true},
          {"prints a Single as it would a Double", prints_single_as_double}};
}

}  // namespace

std::vector<Cause> field_causes() {
  std::vector<Cause> causes = causes_of_types();
  causes.insert(
      causes.end(),
      {{"prints a Comp as an integer", prints_comp_as_integer, {}, true},
       plain_notation("does not use the exponent form for x:width", true),
       plain_notation("does not use the exponent form for a plain x", false),
       {"follows DecimalSeparator, which is for SysUtils only", follows_separator, {}, true}});
  return causes;
}

std::vector<Cause> sysutils_causes() {
  std::vector<Cause> causes = causes_of_types();
  causes.push_back(ignored_separator());
  return causes;
}

std::vector<Cause> pattern_causes() {
  return {{"Format does not know upper-case letters", copies_upper_case_letter, {}, true},
          {"Format takes %u for %d", prints_unsigned_as_signed, {}, true},
          {"boxes a LongWord as an Int64, not as a LongInt", boxes_long_word_as_int64, {}, true},
          {"Format does not stop at 18 decimals", prints_every_decimal, {}, true}};
}

Cause ignored_separator() { return {"ignores the decimal separator", ignores_separator, {}, true}; }

std::string plain_number(const Case& item, const std::string& text) {
  return with_point(without_surrounding_text(item, text), point_of(item));
}

}  // namespace reprdiff::fpc
