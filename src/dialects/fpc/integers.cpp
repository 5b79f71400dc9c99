#include "dialects/fpc/integers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <limits>

#include "dialects/fpc/str.hpp"
#include "number/integer.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

constexpr std::uint64_t highest_int64 = std::numeric_limits<std::int64_t>::max();
constexpr std::uint64_t highest_qword = std::numeric_limits<std::uint64_t>::max();

/// Replaces `out` with at least `count` upper-case digits. Zero itself has none.
void set_digits(std::string& out, std::uint64_t value, int base, int count) {
  std::array<char, 64> text;
  char* const end =
      value == 0 ? text.data() : std::to_chars(text.begin(), text.end(), value, base).ptr;
  out.assign(std::max<std::ptrdiff_t>(count - (end - text.data()), 0), '0');
  for (const char* digit = text.data(); digit != end; ++digit) out += to_upper(*digit);
}

void set_signed_digits(std::string& out, std::int64_t value, int count) {
  const auto bits = static_cast<std::uint64_t>(value);
  set_digits(out, value < 0 ? -bits : bits, 10, std::max(count, 1));
  if (value < 0) out.insert(0, 1, '-');
}

/// The base that $, & or % at the front of `text` names, which is removed; or ten.
int consume_base_sign(std::string_view& text) {
  return consume(text, "$") ? 16 : consume(text, "&") ? 8 : consume(text, "%") ? 2 : 10;
}

Bits wrapped_to(Type type, std::uint64_t value) {
  return {value & low_mask(format_of(type).width)};
}

}  // namespace

bool Ordinal::is_negative() const { return !format_of(type).is_unsigned() && widened() < 0; }

std::int64_t Ordinal::widened() const {
  const Format& format = format_of(type);
  const int spare = format.is_unsigned() ? 0 : 64 - format.width;
  return static_cast<std::int64_t>(bits.low() << spare) >> spare;
}

std::uint64_t Ordinal::word() const {
  return is_wide() ? bits.low() : static_cast<std::uint32_t>(widened());
}

void int_to_str(std::string& out, Ordinal value) {
  if (value.is_negative()) return set_signed_digits(out, value.widened(), 1);
  set_digits(out, value.bits.low(), 10, 1);
}

void write(std::string& out, Ordinal value, int width) {
  int_to_str(out, value);
  pad_left(out, width);
}

void str(std::string& out, Ordinal value, int width) {
  int_to_str(out, value);
  // The count of spaces passes through a byte, and a ShortString drops what does not fit.
  if (std::ssize(out) < width) pad_left(out, std::ssize(out) + (width - std::ssize(out)) % 256);
  out.resize(std::min<std::size_t>(out.size(), short_string_size));
}

void int_to_hex(std::string& out, Ordinal value, int digits) {
  set_digits(out, value.word(), 16, digits == 0 ? 1 : digits);
}

void radix_str(std::string& out, Ordinal value, int base, int digits) {
  set_digits(out, value.word(), base, digits);
  out.erase(0, out.size() - digits);
}

void format_ordinal(std::string& out, Ordinal value, char letter, int precision) {
  if (letter == 'D') {
    // A LongWord is boxed as a LongInt, and a QWord is printed as an Int64.
    const std::int64_t number =
        value.is_wide() ? value.widened() : static_cast<std::int32_t>(value.word());
    return set_signed_digits(out, number, precision);
  }
  if (letter == 'U') return set_digits(out, value.word(), 10, std::max(precision, 1));
  set_digits(out, value.word(), 16, std::clamp(precision, 1, value.is_wide() ? 31 : 16));
}

IntegerReading val_integer(std::string_view text, Type type) {
  if (text.size() > short_string_size) return {{}, short_string_size + 1};
  std::string_view rest = text;
  const auto fault = [&] {
    return IntegerReading{{}, static_cast<int>(text.size() - rest.size()) + 1};
  };

  rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
  const bool negative = consume_sign(rest);
  const int base = consume_ignoring_case(rest, "0x") || consume_ignoring_case(rest, "x")
                       ? 16
                       : consume_base_sign(rest);
  bool has_digit = false;
  while (rest.size() > 1 && consume(rest, "0")) has_digit = true;
  const bool is_unsigned = format_of(type).is_unsigned();
  if (negative && is_unsigned) return fault();

  const std::uint64_t most =
      is_unsigned || base != 10 ? highest_qword : highest_int64 + (negative ? 1 : 0);
  std::uint64_t magnitude = 0;
  for (; !rest.empty() && rest.front() != '\0'; rest.remove_prefix(1)) {
    const int digit = digit_value(rest.front());
    if (digit >= base || magnitude > (most - digit) / base) return fault();
    magnitude = magnitude * base + digit;
    has_digit = true;
  }
  if (!has_digit) return fault();
  note_step("digits", [&] {
    return std::format("in base {} they make {}{}, of which the lowest {} bits are kept", base,
                       negative ? "-" : "", magnitude, format_of(type).width);
  });
  return {wrapped_to(type, negative ? -magnitude : magnitude)};
}

bool is_integer_literal(std::string_view text) {
  if (text.size() > short_string_size) return false;
  consume(text, "-");
  const int base = consume_base_sign(text);
  return !consume_digits_in_base(text, base).empty() && text.empty();
}

std::optional<Bits> integer_literal(std::string_view text, Type type) {
  // A literal that is no Int64 and no QWord is a real, as is one below the lowest Int64.
  const IntegerReading reading = val_integer(text, text.starts_with('-') ? Type::i64 : Type::u64);
  if (reading.code != 0) return std::nullopt;
  return wrapped_to(type, reading.bits.low());
}

Bits ordinal_to_real(Ordinal value, Type target) {
  const Format& format = format_of(target);
  const auto bits = static_cast<std::uint64_t>(value.widened());
  // The processor converts signed integers only. So a large QWord is rounded as a negative Int64,
  // and again when 2^64 is added.
  const bool has_top_bit = value.widened() < 0;
  Unpacked rounded =
      round_to_format(format, {Category::finite, has_top_bit, has_top_bit ? -bits : bits});
  if (has_top_bit && !value.is_negative()) {
    const Uint128 below = rounded.exponent < 0 ? rounded.significand >> -rounded.exponent
                                               : rounded.significand << rounded.exponent;
    rounded = round_to_format(format, {Category::finite, false, (Uint128{1} << 64) - below});
  }
  return pack(format, rounded);
}

}  // namespace reprdiff::fpc
