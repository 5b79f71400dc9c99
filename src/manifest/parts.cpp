#include "manifest/parts.hpp"

#include <algorithm>
#include <cstdlib>

#include "cases/integer_value.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::manifest {
namespace {

constexpr int limb_bits = 27;
constexpr int sign_of_nan = 2;
constexpr int largest_exponent = 100'000;

}  // namespace

std::vector<std::int64_t> parts_of(const Format& format, Bits bits) {
  Unpacked value = unpack(format, bits);
  if (value.is_special()) {
    value.significand = Uint128{1} << (format.precision - 1);
    value.exponent = format == formats::f64 ? 2000 : format.max_exponent + 100;
  } else if (value.category == Category::zero) {
    value.significand = 0;
    value.exponent = 0;
  } else if (format.encoding != Encoding::integer) {
    const int shift = format.precision - bit_length(value.significand);
    value.significand <<= shift;
    value.exponent -= shift;
  }
  std::vector<std::int64_t> parts = {value.category == Category::nan ? sign_of_nan
                                                                     : int{value.negative}};
  const int width = format.encoding == Encoding::integer ? format.width : format.precision;
  for (int limb = (width - 1) / limb_bits; limb >= 0; --limb) {
    parts.push_back(
        static_cast<std::int64_t>(value.significand >> (limb * limb_bits) & low_mask(limb_bits)));
  }
  parts.push_back(value.exponent);
  return parts;
}

std::vector<std::int64_t> parts_of(const std::string& plain_integer) {
  const Integer value(plain_integer, 10);
  const int count = (bit_length(value) + limb_bits - 1) / limb_bits;
  std::vector<std::int64_t> parts = {value < 0 ? 1 : 0, count};
  const Integer magnitude = abs(value);
  for (int limb = count - 1; limb >= 0; --limb) {
    parts.push_back(static_cast<std::int64_t>(to_uint128(magnitude >> (limb * limb_bits)) &
                                              low_mask(limb_bits)));
  }
  return parts;
}

bool parse_parts(std::string_view text, const ValueType& type, Result& out) {
  std::vector<int> fields;
  while (!(text = trim(text)).empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    const std::optional<int> field = parse_integer<int>(word);
    if (!field) break;
    fields.push_back(*field);
    text.remove_prefix(word.size());
  }
  if (fields.size() < 2 || fields[0] < 0 || fields[0] > sign_of_nan || type.is_text()) return false;
  const int exponent = fields.back();
  if (exponent < -largest_exponent || exponent > largest_exponent) return false;
  Integer magnitude;
  for (std::size_t at = 1; at + 1 < fields.size(); ++at) {
    if (fields[at] < 0) return false;
    magnitude = (magnitude << limb_bits) + fields[at];
  }

  if (type.kind == ValueType::Kind::bigint || format_of(type.type).encoding == Encoding::integer) {
    if (exponent < 0 || fields[0] == sign_of_nan) return false;
    const Integer value = (magnitude << exponent) * (fields[0] == 1 ? -1 : 1);
    if (type.kind == ValueType::Kind::bigint) {
      out.set(Result::Form::text, value.get_str());
      return text.empty();
    }
    const Format& format = format_of(type.type);
    out.set_bits(type.type, wrapped_bits(format, value), text);
    return integer_of(format, out.bits) == value;
  }

  const Format& format = format_of(type.type);
  Unpacked value = round_unpacked(format, magnitude, 1, exponent);
  const bool is_exact =
      value.is_special() || exact_value(format, value) == magnitude * rational_power(2, exponent);
  value.negative = fields[0] == 1;
  out.set_bits(type.type, pack(format, fields[0] == sign_of_nan ? Unpacked{Category::nan} : value),
               text);
  out.coarse = fields[0] == sign_of_nan;
  return is_exact;
}

}  // namespace reprdiff::manifest
