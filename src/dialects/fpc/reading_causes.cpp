#include <algorithm>
#include <optional>
#include <utility>

#include "cases/integer_value.hpp"
#include "cases/surface.hpp"
#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/integers.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/str.hpp"
#include "dialects/fpc/val.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

Cause model(std::string text, bool (*predicts)(const Comparison&)) {
  return {.text = std::move(text), .predicts = predicts, .holds_everywhere = true};
}

/// Whether the variable holds the bits of the case's real as a Double, or their low half.
bool holds_double_bits(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (actual.form != Result::Form::bits) return same_answer(expected, actual);
  if (actual.type == Type::f64 || !is_real(actual.type)) return false;
  const bool is_text = item.surface->input == Medium::text;
  const std::optional<Bits> extended =
      is_text ? str_to_float(item.text, point_of(item)) : to_extended({item.type, item.bits}).bits;
  if (!extended) return false;
  // The subject's own parser may be off, by more the larger the exponent is.
  const Uint128 slack = is_text ? 1024 : 0;
  const Uint128 distance = actual.bits.value - assign_extended(*extended, Type::f64).value;
  return ((distance + slack) & low_mask(format_of(actual.type).width)) <= 2 * slack;
}

/// An integer literal is no real, so its assignment is another one.
bool assigns_double_bits(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const bool is_whole = item.surface->name.ends_with("literal") && is_integer_literal(item.text) &&
                        integer_literal(item.text, Type::i64);
  return is_whole ? same_answer(expected, actual) : holds_double_bits(comparison);
}

bool truncates_in_assignment(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (expected.form != Result::Form::bits || expected.type != Type::comp)
    return same_answer(expected, actual);
  const std::optional<Bits> extended = item.surface->input == Medium::text
                                           ? str_to_float(item.text, point_of(item))
                                           : to_extended({item.type, item.bits}).bits;
  return extended && actual.form == Result::Form::bits &&
         actual.bits ==
             round_to_int64(unpack(formats::f80, *extended), Rounding::down).value_or(out_of_range);
}

bool val_follows_separator(const Comparison& comparison) {
  Case item = comparison.item;
  item.text = with_point(std::move(item.text), point_of(item));
  return same_answer(reference_answer(item), comparison.actual);
}

/// Removes blanks, a sign and decimal digits from the front of `text`, and returns their value.
Integer consume_leading_integer(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const bool negative = consume_sign(text);
  const Integer magnitude = integer_from_digits(consume_digits(text), 10);
  return negative ? Integer(-magnitude) : magnitude;
}

/// Whether the variable's bits are the integer that the case's line or text starts with.
bool holds_leading_integer(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  std::string_view text = item.text;
  Integer value = consume_leading_integer(text);
  if (!item.args.empty()) value = consume_leading_integer(text);
  return actual.form == Result::Form::bits &&
         to_integer(actual.bits.value) == Word{item.format().width, false}.wrapped(value);
}

bool reads_real_as_integer(const Comparison& comparison) {
  return is_real(comparison.item.type) && holds_leading_integer(comparison);
}

/// What a Val that takes the variable for an Int64 would make of the text. It may check no range,
/// and may not skip a tab.
bool reads_comp_as_integer(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (item.type != Type::comp) return false;
  const bool is_odd = item.text.contains('\t') || item.text.size() > short_string_size;
  if (is_odd && same_answer(expected, actual)) return true;
  const IntegerReading reading = val_integer(item.text, Type::i64);
  if (reading.code == 0) return actual.form == Result::Form::bits && actual.bits == reading.bits;
  std::string_view rest = item.text;
  consume_leading_integer(rest);
  if (rest.empty() && holds_leading_integer(comparison)) return true;
  // Without a range check, the fault is seen only after the digits.
  const int after_digits = static_cast<int>(item.text.size() - rest.size()) + 1;
  Result refusal;
  for (const int code : {reading.code, after_digits}) {
    set_val_error(refusal, code);
    if (same_answer(refusal, actual)) return true;
  }
  return false;
}

bool stops_at_first_stray(const Comparison& comparison) {
  return is_integer(comparison.item.type) && holds_leading_integer(comparison);
}

bool knows_no_prefix(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  std::string_view text = item.text;
  consume_leading_integer(text);
  const std::string_view before =
      std::string_view(item.text).substr(0, item.text.size() - text.size());
  const bool has_prefix = text.find_first_of("$&%xX") == 0 &&
                          before.find_first_not_of(" \t+-0") == std::string_view::npos;
  if (!has_prefix || (before.contains('-') && item.format().is_unsigned()))
    return same_answer(expected, actual);
  Result refusal;
  set_val_error(refusal, static_cast<int>(before.size()) + 1);
  return same_answer(refusal, actual) || actual.text == convert_error;
}

}  // namespace

std::vector<Cause> val_causes() {
  return {
      model("stores a Double's bits in the variable without converting them", holds_double_bits),
      model("Val reads a Comp as an integer", reads_comp_as_integer),
      model("follows DecimalSeparator, which is for SysUtils only", val_follows_separator)};
}

std::vector<Cause> integer_val_causes() {
  return {model("knows no prefix for a base, such as $", knows_no_prefix),
          model("takes the leading digits, and ignores what follows", stops_at_first_stray)};
}

std::vector<Cause> read_causes() {
  return {model("Read stores the bits of an integer in a real variable", reads_real_as_integer),
          model("Read takes the leading decimal digits, and never fails", stops_at_first_stray),
          val_causes().front()};
}

std::vector<Cause> assignment_causes() {
  return {model("assigning a real copies the bits of a Double without converting them",
                assigns_double_bits),
          model("assigning a real to a Comp truncates it", truncates_in_assignment)};
}

}  // namespace reprdiff::fpc
