#include "dialects/llvm/rules.hpp"

#include <format>

#include "dialects/llvm/diagnostics.hpp"
#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/types.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

/// Bits and named values, as a hex float, inf or nan.
std::string plain_literal(Syntax syntax, const Case& item, const std::string& text) {
  if (read_token(Syntax::rfc, text).is_number()) return text;
  const std::optional<Bits> bits = parse_in_any_syntax(syntax, item.type, text);
  if (!bits) return text;
  if (unpack_leading(item.format(), *bits).is_special()) return format_value(item.format(), *bits);
  std::string plain;
  append_hex_float(plain, item.format(), *bits);
  return plain;
}

Bits bits_held_by(Syntax syntax, const Case& item) {
  return syntax == Syntax::rfc ? item.bits : as_held_by_llvm(item.format(), item.bits);
}

bool gives(const Comparison& comparison, const Reading& reading) {
  if (!reading.accepted()) return comparison.actual.form == Result::Form::error;
  return comparison.actual.form == Result::Form::bits && comparison.actual.bits == reading.bits;
}

bool prints(const Comparison& comparison, std::string_view text) {
  return comparison.actual.form == Result::Form::text && comparison.actual.text == text;
}

// Each model gives the right answer where its fault does not show, so a passing case can refute it.

bool is_right(const Comparison& comparison) {
  return same_answer(comparison.expected, comparison.actual);
}

/// Without `only`, for every way not to fit.
bool rounds_what_is_refused(Syntax syntax, std::optional<Refusal> only,
                            const Comparison& comparison) {
  const Reading reading = parse_literal(syntax, comparison.item.type, comparison.item.text);
  if (reading.accepted() || reading.refusal == Refusal::syntax || (only && reading.refusal != only))
    return gives(comparison, reading);
  return gives(comparison, {reading.bits});
}

bool quiets_nans(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  const bool is_nan = expected.form == Result::Form::bits &&
                      unpack_leading(item.format(), expected.bits).category == Category::nan;
  return is_nan ? gives(comparison, {{expected.bits.value | quiet_bit(item.format())}})
                : is_right(comparison);
}

bool spells_two_words(const Case& item, std::string_view text) {
  const Form form = read_token(Syntax::llvm23, text).form;
  return item.format().width == 128 && (form == Form::prefixed_bits || form == Form::raw_bits);
}

bool reads_words_swapped(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return expected.form == Result::Form::bits && spells_two_words(item, item.text)
             ? gives(comparison, {swap_words(expected.bits)})
             : is_right(comparison);
}

void correct_six_digits(const Format& format, Bits bits, Decimal& out) {
  significant_digits(format, bits, printed_digits, out);
}

bool rounds_correctly(Syntax syntax, const Comparison& comparison) {
  std::string text;
  print_literal(text, syntax, comparison.item.type, comparison.item.bits, correct_six_digits);
  return prints(comparison, text);
}

std::string show_cut_digits(const Comparison& comparison) {
  Decimal digits;
  llvm_six_digits(comparison.item.format(), comparison.item.bits, digits);
  std::string text = "LLVM cuts before it rounds, and tries ";
  append_decimal(text, digits);
  return text;
}

bool pads_hex(const Comparison& comparison) {
  const Token token = read_token(Syntax::llvm22, comparison.expected.text);
  return token.form == Form::double_bits
             ? prints(comparison, std::format("0x{:0>16}", token.digits))
             : is_right(comparison);
}

/// Such a printer may well try a decimal first.
bool prints_own_bits(const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (item.type != Type::f32) return is_right(comparison);
  return prints(comparison, "0x" + format_bits(formats::f32, item.bits)) ||
         (is_right(comparison) && !expected.text.starts_with("0x"));
}

bool prints_words_swapped(Syntax syntax, const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  return spells_two_words(item, expected.text)
             ? parse_in_any_syntax(syntax, item.type, actual.text) == swap_words(item.bits)
             : is_right(comparison);
}

bool prints_only_bits(Syntax syntax, const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (read_token(syntax, expected.text).form != Form::decimal) return is_right(comparison);
  const Form form = read_token(syntax, actual.text).form;
  return form != Form::decimal && form != Form::invalid &&
         parse_literal(syntax, item.type, actual.text).bits == item.bits;
}

bool prints_lower_case_hex(const Comparison& comparison) {
  std::string text = comparison.expected.text;
  for (std::size_t at = text.find("0x"); at < text.size(); ++at) {
    if (text[at] >= 'A' && text[at] <= 'F') text[at] = to_lower(text[at]);
  }
  return prints(comparison, text);
}

/// An infinity or a NaN is only spelt otherwise if the text means the same in some syntax. A word
/// that is in none, such as NaN, is left to the judge.
std::optional<Kind> classify_special(Syntax syntax, const Case& item, Bits held,
                                     std::string_view text) {
  const std::optional<Bits> back = parse_in_any_syntax(syntax, item.type, text);
  if (!back) return std::nullopt;
  const Format& format = item.format();
  return as_held_by_llvm(format, *back) == as_held_by_llvm(format, held) ? Kind::special
                                                                         : Kind::wrong_value;
}

/// Leaves two decimals, and a text of another finite value, to the judge.
std::optional<Kind> classify_printed(Syntax syntax, const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (expected.form != Result::Form::text || actual.form != Result::Form::text) return std::nullopt;
  const Form wanted = read_token(syntax, expected.text).form;
  const Form given = read_token(syntax, actual.text).form;
  const Bits held = bits_held_by(syntax, item);
  if (unpack_leading(item.format(), held).is_special())
    return classify_special(syntax, item, held, actual.text);
  if (given == Form::invalid) return Kind::malformed;
  if (wanted == Form::decimal && given == Form::decimal) return std::nullopt;
  const Reading back = parse_literal(syntax, item.type, actual.text);
  if (back.refusal == Refusal::syntax) return Kind::malformed;
  if (!back.accepted()) return Kind::wrong_digits;
  if (back.bits != held) return std::nullopt;
  if (wanted != given) return Kind::threshold;
  return expected.text.size() == actual.text.size() ? Kind::other : Kind::padding;
}

/// LLVM makes some encodings canonical, so it can read back no more than it holds.
bool reads_back(Syntax syntax, const Comparison& comparison) {
  const Case& item = comparison.item;
  if (comparison.actual.form != Result::Form::text) return false;
  const Reading back = parse_literal(syntax, item.type, comparison.actual.text);
  return back.accepted() && back.bits == bits_held_by(syntax, item);
}

/// Whether the answer differs although it is right by the surface's own syntax, as with --against.
bool differs_without_fault(Syntax syntax, const Comparison& comparison) {
  const auto& [item, expected, actual] = comparison;
  if (same_answer(expected, actual)) return false;
  return item.surface->input == Medium::bits
             ? prints(comparison, format_literal(syntax, item.type, item.bits))
             : gives(comparison, parse_literal(syntax, item.type, item.text));
}

/// A model of a fault gives the right answer wherever the fault does not show, such as for a NaN
/// under a fault in the digits. It explains no difference there.
Rules with_causes_only_of_faults(Syntax syntax, Rules rules) {
  for (Cause& cause : rules.causes) {
    cause.holds_everywhere = true;
    cause.predicts = [syntax, model = std::move(cause.predicts)](const Comparison& comparison) {
      return model(comparison) && !differs_without_fault(syntax, comparison);
    };
  }
  return rules;
}

Rules common_rules(Syntax syntax) {
  Rules rules;
  rules.plain_number = std::bind_front(plain_literal, syntax);
  return rules;
}

}  // namespace

Rules parse_rules(Syntax syntax) {
  Rules rules = common_rules(syntax);
  rules.tolerates = [](const Comparison& comparison) {
    return comparison.expected.form == Result::Form::error &&
           comparison.actual.form == Result::Form::error &&
           comparison.actual.text == unexplained_refusal;
  };
  for (const Syntax other : syntaxes) {
    if (other == syntax) continue;
    const auto follows = [other](const Comparison& comparison) {
      return gives(comparison, parse_literal(other, comparison.item.type, comparison.item.text));
    };
    rules.causes.push_back({"reads by the rules of " + dialect_name(other), follows});
  }
  const auto add_rounding = [&](std::string_view what, std::optional<Refusal> only) {
    rules.causes.push_back({std::format("rounds a literal that {}, instead of refusing it", what),
                            std::bind_front(rounds_what_is_refused, syntax, only)});
  };
  add_rounding("does not fit", std::nullopt);
  add_rounding("is inexact", Refusal::inexact);
  add_rounding("overflows", Refusal::overflow);
  add_rounding("underflows", Refusal::underflow);
  rules.causes.push_back({"makes a signalling NaN quiet", quiets_nans});
  rules.causes.push_back({"reads the two 64-bit words in the wrong order", reads_words_swapped});
  return with_causes_only_of_faults(syntax, std::move(rules));
}

Rules print_rules(Syntax syntax) {
  Rules rules = common_rules(syntax);
  rules.parser = dialect_name(syntax) + ".parse";
  rules.reads_back = std::bind_front(reads_back, syntax);
  rules.classify = std::bind_front(classify_printed, syntax);
  for (const Syntax other : syntaxes) {
    if (other == syntax) continue;
    const auto follows = [other](const Comparison& comparison) {
      return prints(comparison, format_literal(other, comparison.item.type, comparison.item.bits));
    };
    rules.causes.push_back({"prints by the rules of " + dialect_name(other), follows});
  }
  if (syntax != Syntax::rfc) {
    rules.causes.push_back({"rounds the six digits correctly, as printf does and LLVM does not",
                            std::bind_front(rounds_correctly, syntax), show_cut_digits});
  }
  if (syntax == Syntax::llvm22) {
    rules.causes.push_back({"pads a double's bits to 16 digits", pads_hex});
    rules.causes.push_back({"prints a float's own bits, not those of a double", prints_own_bits});
  }
  rules.causes.push_back({"never tries a decimal", std::bind_front(prints_only_bits, syntax)});
  rules.causes.push_back({"prints the two 64-bit words in the wrong order",
                          std::bind_front(prints_words_swapped, syntax)});
  rules.causes.push_back({"prints hex digits in lower case", prints_lower_case_hex});
  return with_causes_only_of_faults(syntax, std::move(rules));
}

}  // namespace reprdiff::llvm
