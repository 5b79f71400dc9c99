#include "dialects/llvm/explain.hpp"

#include <algorithm>
#include <format>

#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/types.hpp"
#include "dialects/llvm/undefined.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

struct TypedLiteral {
  const IrType* type;
  std::string_view text;
};

/// The type that a literal's own form demands, if any. 32 digits suit two types.
const IrType* implied_type(std::string_view text, const IrType* given) {
  if (const std::optional<Bitcast> cast = split_bitcast(text)) {
    return find_ir_type(&IrType::name, cast->target);
  }
  const Token token = read_token(Syntax::llvm23, text);
  if (token.form == Form::prefixed_bits) return find_ir_type(&IrType::prefix, token.prefix);
  const auto fits = [&](const IrType& type) {
    return token.form == Form::raw_bits && parse_bits(format_of(type.type), token.digits);
  };
  if (given != nullptr && fits(*given)) return given;
  const auto* const found = std::ranges::find_if(ir_types, fits);
  return found == ir_types.end() ? nullptr : found;
}

TypedLiteral with_type(std::string_view value, Type type) {
  const std::string_view first_word = value.substr(0, value.find(' '));
  if (const IrType* named = find_ir_type(&IrType::name, first_word)) {
    return {named, trim(value.substr(first_word.size()))};
  }
  const IrType* given = find_ir_type(&IrType::type, type);
  const IrType* implied = implied_type(value, given);
  return {implied != nullptr ? implied : given, value};
}

/// The bits that a literal spells out, before LLVM has made them canonical.
std::optional<Bits> written_bits(Type type, std::string_view text) {
  const Token token = read_token(Syntax::llvm23, text);
  if (type == Type::f80 && (token.form == Form::raw_bits || token.prefix == 'K')) {
    if (const std::optional<Bits> bits = parse_bits(formats::f80, token.digits)) return bits;
  }
  return parse_in_any_syntax(Syntax::rfc, type, text);
}

std::string describe(Syntax syntax, Type type, std::string_view text, const Reading& reading) {
  const Format& format = format_of(type);
  if (!reading.accepted()) return std::format("refused: {}", refusal_name(reading.refusal));
  const std::string bits = format_bits(format, reading.bits);
  const Token token = read_token(syntax, text);
  if (!token.is_number()) {
    return written_bits(type, text) == reading.bits ? bits : bits + ", not the bits as written";
  }
  const Reading exact = convert_exactly(format, token);
  if (exact.accepted() && exact.bits == reading.bits) return bits + ", exact";
  const Category category = unpack_leading(format, reading.bits).category;
  if (category == Category::infinity) return bits + ", inexact: overflows to infinity";
  return bits + (category == Category::zero ? ", inexact: underflows to zero" : ", inexact");
}

bool is_literal_in_some_syntax(std::string_view text) {
  return std::ranges::any_of(syntaxes, [&](Syntax syntax) {
    return read_token(syntax, text).form != Form::invalid ||
           !undefined_behaviour(syntax, text).empty();
  });
}

std::vector<Explanation> explain_reading(Syntax syntax, const IrType& named,
                                         std::string_view text) {
  const Format& format = format_of(named.type);
  const std::string name = dialect_name(syntax);
  const Reading reading = parse_literal(syntax, named.type, text);
  std::vector<Explanation> lines = {
      {name + " reads",
       std::format("{} {}", named.name, describe(syntax, named.type, text, reading))}};
  if (const std::string_view why = undefined_behaviour(syntax, text); !why.empty()) {
    lines.back().text += std::format("; undefined in LLVM itself: {}", why);
  }

  // A refused literal still has a meaning: what another syntax reads, or else the nearest value.
  std::optional<Bits> meant = reading.accepted() ? reading.bits : written_bits(named.type, text);
  if (const Token token = read_token(Syntax::rfc, text); !reading.accepted() && token.is_number()) {
    meant = round_number(format, token);
  }
  if (!meant) return lines;
  lines.push_back({name + " spells",
                   std::format("{} {}", named.name, format_literal(syntax, named.type, *meant))});
  return lines;
}

/// The bits behind a literal, or behind the same digits in a case line's order.
std::optional<Bits> encoding_in(Type type, std::string_view text) {
  std::string_view digits = text;
  if (!consume_ignoring_case(digits, "bits ")) consume_ignoring_case(digits, "0x");
  const std::optional<Bits> raw = parse_bits(format_of(type), digits);
  return raw ? raw : written_bits(type, text);
}

}  // namespace

std::vector<Explanation> explain_literal(Syntax syntax, std::string_view value, Type type) {
  const auto [named, text] = with_type(trim(value), type);
  if (named == nullptr) return {};
  const bool has_type_name = text.size() < trim(value).size();
  std::vector<Explanation> lines;
  if (check_literal(text).empty() && (has_type_name || is_literal_in_some_syntax(text))) {
    lines = explain_reading(syntax, *named, text);
  }
  const std::optional<Bits> bits = encoding_in(named->type, text);
  const std::string_view defect = bits ? encoding_defect(format_of(named->type), *bits) : "";
  if (syntax == syntaxes.back() && !defect.empty())
    lines.push_back({"encoding", std::string(defect)});
  return lines;
}

}  // namespace reprdiff::llvm
