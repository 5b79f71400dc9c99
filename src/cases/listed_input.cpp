#include "cases/listed_input.hpp"

#include <algorithm>
#include <string_view>

#include "cases/integer_value.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// MBASIC's i16 stands beside its floats, and takes the nearest value as they do.
bool takes_only_whole_numbers(const Case& item) {
  return is_integer(item.type) &&
         (item.type != Type::i16 || std::ranges::all_of(item.surface->types, is_integer));
}

/// Nothing if the surface refuses the text. Without a reference, it reads every text alike.
std::optional<Result> reading_of(Case item, const std::string& text) {
  item.text = text;
  if (!fault_in(item).empty()) return std::nullopt;
  Result result;
  result.start_text();
  if (item.surface->reference) item.surface->reference(item, {}, result);
  if (result.form == Result::Form::error) return std::nullopt;
  return result;
}

/// Whether the surface's syntax has the value's suffix, separator or exponent letter. A parser that
/// merely stops there, as strtod does in 1_000, would do the same at any other character.
bool knows_spelling(const Case& item, const TypedValue& value) {
  const std::size_t place =
      std::ranges::mismatch(value.spelling, value.text).in1 - value.spelling.begin();
  if (value.form != TypedValue::Form::decimal || place == 0 || place == value.spelling.size())
    return false;
  const auto as_typed = reading_of(item, value.spelling);
  const auto spoilt = reading_of(item, std::string(value.spelling).replace(place, 1, "?"));
  return as_typed && (!spoilt || !same_answer(*as_typed, *spoilt));
}

bool set_text_input(Case& item, const TypedValue& value) {
  using enum TypedValue::Form;
  item.text = knows_spelling(item, value) ? value.spelling : value.text;
  const bool is_literal = value.form == decimal || value.form == hex_float || value.form == special;
  if (is_literal && reading_of(item, item.text)) return true;
  if (takes_only_whole_numbers(item)) {
    const std::optional<Integer> whole = whole_value(value);
    if (!whole) return false;
    item.text = whole->get_str();
  } else if (!is_number(item.type)) {
    return false;
  } else if (Decimal number; value.form == decimal && parse_decimal(value.text, number)) {
    item.text = format_decimal(number);
  } else if (const std::optional<Bits> bits = bits_in(item.format(), value)) {
    item.text = format_value(item.format(), *bits);
  } else {
    return false;
  }
  if (item.surface->spell) item.surface->spell(item);
  return true;
}

void require_not_octal(const TypedValue& value, const Integer& whole) {
  std::string_view digits = value.text;
  const std::string_view sign = consume_sign(digits) ? "-" : "";
  Integer octal;
  if (value.form != TypedValue::Form::decimal || !digits.starts_with('0') ||
      octal.set_str(std::string(digits), 8) != 0 || octal == abs(whole)) {
    return;
  }
  throw Error("'{}' may be {} or, in octal, {}{}; write one of those",
              printable(value.spelling, 60), printable(whole.get_str(), 60), sign,
              printable(octal.get_str(), 60));
}

bool set_whole_input(Case& item, const TypedValue& value) {
  const std::optional<Integer> whole = whole_value(value);
  if (!whole || !can_hold(item.type, *whole)) return false;
  require_not_octal(value, *whole);
  set_integer(item, *whole);
  return true;
}

bool set_number_input(Case& item, const TypedValue& value) {
  const std::optional<Bits> bits =
      is_number(item.type) ? bits_in(item.format(), value) : std::nullopt;
  const bool is_pattern = bits && value.form == TypedValue::Form::raw_bits;
  if (takes_only_whole_numbers(item) && !is_pattern) return set_whole_input(item, value);
  if (!bits) return false;
  item.bits = *bits;
  if (value.form == TypedValue::Form::formula &&
      unpack(item.format(), *bits).category == Category::finite) {
    item.label = value.text;
  }
  return true;
}

}  // namespace

bool set_listed_input(Case& item, const ListedInput& input) {
  const Medium medium = item.surface->input;
  const bool takes_number = medium == Medium::bits || medium == Medium::integer;
  if (input.text && !takes_number) {
    item.text = *input.text;
    return true;
  }
  if (!input.value || (!is_real(item.type) && !is_integer(item.type))) return false;
  return takes_number ? set_number_input(item, *input.value) : set_text_input(item, *input.value);
}

std::string describe_refused(const ListedInput& input) {
  if (input.text) return printable('"' + *input.text + '"', 60);
  const bool is_hex = input.value->form == TypedValue::Form::hex_integer;
  return printable(input.value->spelling, 60) +
         (is_hex ? ", which is not a whole bit pattern (4, 8, 16, 20 or 32 hex digits); a hex "
                   "float needs a point or a p"
                 : "");
}

}  // namespace reprdiff
