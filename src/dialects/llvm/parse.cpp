#include "dialects/llvm/parse.hpp"

#include <algorithm>
#include <format>

#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/types.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

constexpr Reading bad_syntax{{}, Refusal::syntax};

unsigned digit_value(char digit) {
  return is_digit(digit) ? digit - '0' : to_lower(digit) - 'a' + 10;
}

/// Modulo 2^128.
Uint128 wrapped_value(std::string_view digits, unsigned base = 16) {
  Uint128 value = 0;
  for (const char digit : digits) value = value * base + digit_value(digit);
  return value;
}

std::string_view without_leading_zeros(std::string_view digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

/// LLVM's lexer notices an overflow of 64 bits only if the value goes down, and then carries on
/// with zero.
std::uint64_t lexed_word(std::string_view digits) {
  std::uint64_t value = 0;
  for (const char digit : digits) {
    const std::uint64_t next = value * 16 + digit_value(digit);
    if (next < value) return 0;
    value = next;
  }
  return value;
}

/// Two words, the first of `split` digits. Digits beyond the second word are dropped.
Bits two_words(std::string_view digits, std::size_t split) {
  split = std::min(split, digits.size());
  return {wrapped_value(digits.substr(0, split)) << 64 | wrapped_value(digits.substr(split, 16))};
}

Reading read_prefixed_bits(Syntax syntax, Type type, const Token& token, Version version) {
  const Format& format = format_of(type);
  const Format& named = format_of(find_ir_type(&IrType::prefix, token.prefix)->type);
  if (syntax == Syntax::llvm23 ? named.width != format.width : named != format) return bad_syntax;
  if (format.width == 16) {
    const std::uint64_t word = lexed_word(token.digits);
    if (word > 0xFFFF && (syntax == Syntax::llvm23 || version.major >= 22)) return bad_syntax;
    return {{word & 0xFFFF}};
  }
  if (format.width == 80) return {as_held_by_llvm(format, two_words(token.digits, 4))};
  // The low word comes first, unless there are too few digits to fill it.
  return {swap_words(two_words(token.digits, token.digits.size() < 16 ? 0 : 16))};
}

Reading read_through_double(const Format& format, Bits bits) {
  if (format.width > 64) return bad_syntax;
  note_step("read", [&] { return "as the double " + format_bits(formats::f64, bits); });
  const Reading narrowed = change_width(formats::f64, bits, format);
  if (format != formats::f64) {
    note_step("narrow", [&] {
      return std::format("to the {} {}, which {}", format.name, format_bits(format, narrowed.bits),
                         narrowed.accepted() ? "loses nothing" : "loses bits");
    });
  }
  return narrowed;
}

Reading read_llvm23_nan(const Format& format, const Token& token) {
  const Uint128 quiet = Uint128{1} << (format.precision - 2);
  Uint128 fraction = wrapped_value(token.digits) & (quiet - 1);
  if (!token.signalling) fraction |= quiet;
  if (fraction == 0) fraction = quiet >> 1;
  // A pair's NaN is made 106 bits wide and converted, which quiets it and drops the low bits.
  if (format == formats::ppc128) fraction = (fraction | quiet) >> formats::f64.precision;
  return {pack(format, {Category::nan, token.negative, fraction})};
}

Reading read_rfc_nan(const Format& format, const Token& token) {
  const Uint128 payload = wrapped_value(token.digits);
  const bool fits = without_leading_zeros(token.digits).size() <= 32 && payload < quiet_bit(format);
  if (!fits) return {{}, Refusal::inexact};
  return {pack(format, {Category::nan, false, payload | quiet_bit(format)})};
}

Reading read_bitcast(Syntax syntax, Type type, const Bitcast& cast) {
  const Format& format = format_of(type);
  const std::optional<Uint128> operand = parse_integer_constant(cast.operand);
  if (!operand || cast.target != ir_type(type).name || !cast.source.starts_with('i') ||
      parse_integer<int>(cast.source.substr(1)) != format.width) {
    return bad_syntax;
  }
  const Bits bits{*operand & low_mask(format.width)};
  return {syntax == Syntax::rfc ? bits : as_held_by_llvm(format, bits)};
}

}  // namespace

std::optional<Uint128> parse_integer_constant(std::string_view text) {
  if (text.starts_with("u0x") || text.starts_with("s0x")) {
    if (!is_hex(text.substr(3))) return std::nullopt;
    const Uint128 value = wrapped_value(text.substr(3));
    const bool wide = without_leading_zeros(text.substr(3)).size() > 32;
    if (text.front() == 'u' || value == 0 || wide) return value;
    return value | ~low_mask(bit_length(value));  // the highest set bit is the sign
  }
  const bool negative = consume(text, "-");
  const std::string_view digits = consume_digits(text);
  if (digits.empty() || !text.empty()) return std::nullopt;
  return negative ? -wrapped_value(digits, 10) : wrapped_value(digits, 10);
}

Reading parse_literal(Syntax syntax, Type type, std::string_view text, Version version) {
  const Format& format = format_of(type);
  const Token token = read_token(syntax, text);
  switch (token.form) {
    case Form::decimal:
    case Form::hex_float:
      if (syntax == Syntax::rfc) return convert_exactly(format, token);
      if (syntax == Syntax::llvm23) return convert_in_range(format, token);
      return read_through_double(format, round_number(formats::f64, token));
    case Form::infinity: return {pack(format, {Category::infinity, token.negative})};
    case Form::nan:
      return syntax == Syntax::rfc ? read_rfc_nan(format, token) : read_llvm23_nan(format, token);
    case Form::double_bits: return read_through_double(format, {lexed_word(token.digits)});
    case Form::prefixed_bits: return read_prefixed_bits(syntax, type, token, version);
    case Form::raw_bits: {
      const std::optional<Bits> bits = parse_bits(format, token.digits);
      return bits ? Reading{as_held_by_llvm(format, *bits)} : bad_syntax;
    }
    case Form::bitcast: return read_bitcast(syntax, type, split_bitcast(text).value_or(Bitcast{}));
    case Form::invalid: break;
  }
  return bad_syntax;
}

std::optional<Bits> parse_in_any_syntax(Syntax preferred, Type type, std::string_view text) {
  for (const Syntax syntax : {preferred, Syntax::llvm22, Syntax::llvm23, Syntax::rfc}) {
    const Reading reading = parse_literal(syntax, type, text);
    if (reading.accepted()) return reading.bits;
  }
  return std::nullopt;
}

void set_result(Result& out, Type type, const Reading& reading) {
  if (reading.accepted()) {
    out.set_bits(type, reading.bits);
  } else {
    out.set_error(refusal_name(reading.refusal));
  }
}

}  // namespace reprdiff::llvm
