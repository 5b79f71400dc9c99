#include "dialects/c/printf.hpp"

#include <algorithm>
#include <format>

#include "number/digits.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr int most_hex_places = 17;

bool is_canonical(const Format& format, Bits bits) {
  const Unpacked value = unpack(format, bits);
  const bool is_unnormal = value.category == Category::finite &&
                           value.exponent > format.min_exponent &&
                           bit_length(value.significand) < format.precision;
  return !is_unnormal && pack(format, value) == bits;
}

/// glibc shows the stored significand in whole hex digits, counted from its low end. So a double
/// starts with 1, a long double with 8 to f, and a subnormal with less.
void append_glibc_hex(std::string& out, const Format& format, const Unpacked& value,
                      const PrintfSpec& spec) {
  const int fraction_bits = (format.precision - 1) / 4 * 4;
  const int exponent = value.category == Category::zero ? 0 : value.exponent + fraction_bits;
  if (!append_hex_magnitude(out, value, exponent, spec)) {
    append_hex_magnitude(out, value, exponent + 4, spec);
  }
}

/// When rounding pushes %#g from fixed into scientific notation, glibc drops the zeros that the
/// flag should keep: 999999.5 gives 1.e+06.
bool drops_alternate_zeros(const Case& item, const PrintfSpec& spec, int precision) {
  if (!spec.alternate || to_lower(spec.conversion) != 'g' || precision == 0) return false;
  thread_local Decimal digits;
  significant_digits(item.format(), item.bits, precision, digits);
  if (digits.digits != "1" || digits.exponent != precision) return false;
  significant_digits(item.format(), item.bits, 1, digits, Rounding::down);
  return digits.point() == precision;
}

}  // namespace

std::string check_c_value(const Case& item) {
  return is_canonical(item.format(), item.bits) ? "" : "these bits are not a value in C";
}

std::string check_printf(const Case& item) {
  std::string_view text = item.text_arg(0);
  const std::optional<PrintfSpec> spec =
      consume(text, "%") ? consume_printf_spec(text) : std::nullopt;
  if (!spec || !text.empty() || !std::string_view("aAeEfFgG").contains(spec->conversion)) {
    return "the format must be %[flags][width][.precision], then one of a e f g A E F G";
  }
  if (std::max<int>({spec->width, spec->precision.value_or(0),
                     static_cast<int>(item.text_arg(0).size())}) > max_precision) {
    return std::format("the format's width, precision or length is over {}", max_precision);
  }
  if (spec->length != 0 && spec->length != (item.type == Type::f80 ? 'L' : 'l')) {
    return std::format("the length modifier {} does not fit {}", spec->length, name_of(item.type));
  }
  return check_c_value(item);
}

PrintfSpec spec_of(const Case& item) {
  std::string_view text = std::string_view(item.text_arg(0)).substr(1);
  return consume_printf_spec(text).value_or(PrintfSpec{});
}

bool append_hex_magnitude(std::string& out, const Unpacked& value, int exponent,
                          const PrintfSpec& spec) {
  int places = std::min(spec.precision.value_or(most_hex_places), most_hex_places);
  Uint128 digits = value.significand;
  if (digits != 0) digits <<= value.exponent - exponent + 4 * most_hex_places;
  if (const int dropped = 4 * (most_hex_places - places); dropped > 0) {
    digits = (digits + low_mask(dropped - 1) + (digits >> dropped & 1)) >> dropped;
  }
  if (digits >> 4 * places > 15) return false;
  for (; !spec.precision && places > 0 && digits % 16 == 0; --places) digits /= 16;

  const bool upper = spec.conversion == 'A';
  const std::string_view alphabet = upper ? "0123456789ABCDEF" : "0123456789abcdef";
  out += upper ? "0X" : "0x";
  for (int place = places; place >= 0; --place) {
    out += alphabet[static_cast<std::size_t>(digits >> 4 * place & 15)];
    if (place == places && (places > 0 || spec.alternate)) out += '.';
  }
  out.append(spec.precision.value_or(places) - places, '0');
  append_exponent(out, exponent, {upper ? 'P' : 'p', 1});
  return true;
}

void set_field(std::string& out, const PrintfSpec& spec, const Unpacked& value,
               std::string_view magnitude) {
  out.clear();
  append_printf_sign(out, spec, value.negative);
  const std::size_t prefix = out.size() + (to_lower(spec.conversion) == 'a' ? 2 : 0);
  out += magnitude;
  PrintfSpec padding = spec;
  padding.zero = spec.zero && !value.is_special();
  pad_printf_field(out, 0, prefix, padding);
}

void model_printf(const Case& item, Version /*version*/, Result& out) {
  const PrintfSpec spec = spec_of(item);
  const Unpacked value = unpack(item.format(), item.bits);
  const int precision = spec.precision.value_or(default_precision);
  thread_local std::string magnitude;
  magnitude.clear();
  if (!value.is_special() && to_lower(spec.conversion) == 'a') {
    append_glibc_hex(magnitude, item.format(), value, spec);
  } else if (!value.is_special() && drops_alternate_zeros(item, spec, precision)) {
    append_printf_magnitude(magnitude, item.format(), item.bits, spec.conversion == 'g' ? 'e' : 'E',
                            0, true);
  } else {
    append_printf_magnitude(magnitude, item.format(), item.bits, spec.conversion, precision,
                            spec.alternate);
  }
  set_field(out.start_text(), spec, value, magnitude);
}

}  // namespace reprdiff::c
