#include "cases/condition_fields.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "cases/condition_arguments.hpp"
#include "cases/surface.hpp"
#include "number/digits.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

void set_tag(CaseFields& out, CaseTag tag, bool holds) {
  out.tags[std::to_underlying(tag)] = holds;
}

FieldNumber number_in_bits(const Format& format, Bits bits) {
  const Unpacked value = unpack(format, bits);
  FieldNumber number{value.category, {.negative = value.negative}};
  if (value.category != Category::finite) return number;
  (format.encoding == Encoding::integer ? exact_digits : shortest_digits)(format, bits,
                                                                          number.digits);
  return number;
}

/// The number that a text starts with, past any white space.
std::optional<FieldNumber> number_in_text(std::string_view text, CaseFields& out) {
  std::string_view rest = trim(text);
  const bool negative = consume_sign(rest);
  std::optional<FieldNumber> number;
  HexFloat hex{.negative = negative};
  Decimal digits;
  if (std::string_view tail = rest; consume_ignoring_case(tail, "0x")) {
    set_tag(out, CaseTag::hex, true);
    if (consume_hex_float(tail, hex))
      number = number_in_bits(formats::f128, nearest(formats::f128, hex));
  } else if (consume_ignoring_case(rest, "inf")) {
    number = {Category::infinity, {.negative = negative}};
  } else if (consume_ignoring_case(rest, "nan")) {
    number = {Category::nan, {.negative = negative}};
  } else if (!rest.starts_with('+') && !rest.starts_with('-') && consume_decimal(rest, digits)) {
    set_tag(out, CaseTag::plain_decimal, rest.empty() && trim(text).size() == text.size());
    if (consume_ignoring_case(rest, "d") && !digits.is_zero())
      digits.exponent += consume_exponent(rest).value_or(0);
    digits.negative = negative;
    number = field_number(std::move(digits));
  }
  return number;
}

void add_binary_tags(const Format& format, Bits bits, CaseFields& out) {
  const Unpacked value = unpack(format, bits);
  if (value.category != Category::finite) return;
  const bool is_float = format.encoding != Encoding::integer;
  set_tag(out, CaseTag::subnormal, is_float && bit_length(value.significand) < format.precision);
  set_tag(out, CaseTag::power_of_two,
          format.decimal_scale == 0 && (value.significand & (value.significand - 1)) == 0);
}

void add_number(FieldNumber number, CaseFields& out) {
  const Decimal& digits = number.digits;
  const bool is_finite = number.category == Category::finite;
  set_tag(out, CaseTag::zero, number.category == Category::zero);
  set_tag(out, CaseTag::negative, digits.negative);
  set_tag(out, CaseTag::infinity, number.category == Category::infinity);
  set_tag(out, CaseTag::nan, number.category == Category::nan);
  set_tag(out, CaseTag::special, out.has(CaseTag::infinity) || out.has(CaseTag::nan));
  set_tag(out, CaseTag::integer, !out.has(CaseTag::special) && digits.exponent >= 0);
  set_tag(out, CaseTag::power_of_ten, is_finite && digits.digits == "1");
  if (is_finite) {
    out[CaseField::exponent] = field_number(digits.scientific_exponent());
    out[CaseField::digits] = field_number(digits.size());
  }
  out[CaseField::value] = number;
  number.digits.negative = false;
  out[CaseField::abs] = std::move(number);
}

void read_input_fields(const Case& item, CaseFields& out) {
  if (item.surface->input == Medium::bits) {
    add_number(number_in_bits(item.format(), item.bits), out);
    return add_binary_tags(item.format(), item.bits, out);
  }
  out[CaseField::text] = item.text;
  out[CaseField::length] = field_number(static_cast<std::int64_t>(count_code_points(item.text)));
  set_tag(out, CaseTag::ascii,
          std::ranges::all_of(item.text, [](unsigned char byte) { return byte < 0x80; }));
  const std::optional<FieldNumber> number = number_in_text(item.text, out);
  if (!number) return;
  add_number(*number, out);
  if (number->category == Category::finite && is_number(item.type) &&
      item.format().encoding != Encoding::integer) {
    add_binary_tags(item.format(), nearest(item.format(), number->digits), out);
  }
}

}  // namespace

FieldNumber field_number(Decimal digits) {
  return {digits.is_zero() ? Category::zero : Category::finite, std::move(digits)};
}

FieldNumber field_number(std::int64_t integer) {
  Decimal digits;
  parse_decimal(std::to_string(integer), digits);
  return field_number(std::move(digits));
}

std::weak_ordering operator<=>(const FieldNumber& a, const FieldNumber& b) {
  const auto side = [](const FieldNumber& number) {
    if (number.category == Category::nan) return 3;
    const int size = number.category == Category::infinity ? 2 : number.digits.is_zero() ? 0 : 1;
    return number.digits.negative ? -size : size;
  };
  if (side(a) != side(b) || a.category != Category::finite) return side(a) <=> side(b);
  const auto magnitude = [](const FieldNumber& number) {
    return std::pair<int, std::string_view>(number.digits.point(), number.digits.digits);
  };
  return a.digits.negative ? magnitude(b) <=> magnitude(a) : magnitude(a) <=> magnitude(b);
}

std::string as_flags(std::string characters) {
  std::ranges::sort(characters);
  characters.erase(std::ranges::unique(characters).begin(), characters.end());
  return characters;
}

void read_fields(const Case& item, FieldSource source, CaseFields& out) {
  if (source == FieldSource::input) return read_input_fields(item, out);
  if (source == FieldSource::arguments) return read_argument_fields(item, out);
  out[CaseField::surface] = item.surface->name;
  out[CaseField::type] = std::string(name_of(item.type));
  if (!item.surface->routes.empty()) out[CaseField::route] = item.surface->routes.at(item.route);
}

}  // namespace reprdiff
