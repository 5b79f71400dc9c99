#include "dialects/llvm/token.hpp"

#include <algorithm>
#include <format>

#include "dialects/llvm/types.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

bool is_hex_character(char c) { return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'); }

/// digits.[digits][<letter>exponent]
bool is_positional(std::string_view text, bool (*is_part)(char), char letter, bool needs_exponent) {
  const auto skip_run = [&] {
    const std::size_t count = std::ranges::find_if_not(text, is_part) - text.begin();
    text.remove_prefix(count);
    return count;
  };
  if (skip_run() == 0 || !consume(text, ".")) return false;
  skip_run();
  if (text.empty()) return !needs_exponent;
  if (to_lower(text.front()) != letter) return false;
  text.remove_prefix(1);
  return consume_exponent(text) && text.empty();
}

Token hex_token(Form form, std::string_view digits) {
  return {is_hex(digits) ? form : Form::invalid, false, digits};
}

Token read_legacy_bits(std::string_view text) {
  if (!consume(text, "0x") || text.empty()) return {};
  if (find_ir_type(&IrType::prefix, text.front()) == nullptr) {
    return hex_token(Form::double_bits, text);
  }
  Token token = hex_token(Form::prefixed_bits, text.substr(1));
  token.prefix = text.front();
  return token;
}

Token read_nan_with_payload(std::string_view text) {
  if (!consume(text, "nan(0x") || !text.ends_with(')')) return {};
  return hex_token(Form::nan, text.substr(0, text.size() - 1));
}

Token read_llvm23_special(std::string_view text) {
  if (text == "inf") return {Form::infinity};
  if (text == "qnan") return {Form::nan};
  const bool signalling = consume(text, "s");
  Token token = read_nan_with_payload(text);
  token.signalling = signalling;
  return token;
}

Token read_rfc_special(std::string_view text) {
  if (text == "pinf" || text == "ninf") return {Form::infinity, text == "ninf"};
  return text == "nan" ? Token{Form::nan} : read_nan_with_payload(text);
}

/// Whether the lexer can make nothing of `word` but one literal, or an error.
bool is_plain_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_digit(c) || is_letter(c) || std::string_view("+-._()").contains(c);
  };
  return !word.empty() && std::ranges::all_of(word, is_plain);
}

}  // namespace

bool is_hex(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_hex_character);
}

Token read_token(Syntax syntax, std::string_view text) {
  std::string_view rest = text;
  const bool negative = consume_sign(rest);
  if (is_positional(rest, is_digit, 'e', false)) return {Form::decimal, negative, rest};
  if (syntax != Syntax::llvm22 && rest.starts_with("0x") &&
      is_positional(rest.substr(2), is_hex_character, 'p', syntax == Syntax::llvm23)) {
    return {Form::hex_float, negative, rest.substr(2)};
  }
  if (split_bitcast(text)) return {Form::bitcast};
  if (syntax == Syntax::rfc) return read_rfc_special(text);
  if (syntax == Syntax::llvm23) {
    if (text.starts_with("f0x")) return hex_token(Form::raw_bits, text.substr(3));
    if (rest.size() < text.size()) {
      Token token = read_llvm23_special(rest);
      token.negative = negative;
      return token;
    }
  }
  return read_legacy_bits(text);
}

std::optional<Bitcast> split_bitcast(std::string_view text) {
  if (!consume(text, "bitcast (") || !text.ends_with(')')) return std::nullopt;
  const std::vector<std::string_view> words = split(text.substr(0, text.size() - 1), ' ');
  if (words.size() != 4 || words[2] != "to") return std::nullopt;
  return Bitcast{words[0], words[1], words[3]};
}

std::string check_literal(std::string_view text) {
  if (text.size() > max_literal_size) {
    return std::format("a literal may have at most {} characters", format_count(max_literal_size));
  }
  if (const std::optional<Bitcast> cast = split_bitcast(text)) {
    if (!cast->source.starts_with('i') || !parse_integer<std::uint8_t>(cast->source.substr(1)) ||
        find_ir_type(&IrType::name, cast->target) == nullptr) {
      return "a bitcast must go from an integer type to a floating-point type";
    }
    text = cast->operand;
  }
  if (!is_plain_word(text)) {
    return "a literal is one word of letters, digits and + - . _ ( ), or 'bitcast (iN WORD to "
           "TYPE)'";
  }
  if (text == "undef" || text == "poison" || text == "zeroinitializer") {
    return std::format("{} is a constant of every type, not a literal", text);
  }
  return "";
}

}  // namespace reprdiff::llvm
