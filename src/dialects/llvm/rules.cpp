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

bool skips_exactness_check(Syntax syntax, const Comparison& comparison) {
  const Case& item = comparison.item;
  const Reading reading = parse_literal(syntax, item.type, item.text);
  return !reading.accepted() && reading.refusal != Refusal::syntax &&
         gives(comparison, {reading.bits});
}

bool quiets_nans(const Comparison& comparison) {
  const Format& format = comparison.item.format();
  return comparison.expected.form == Result::Form::bits &&
         unpack_leading(format, comparison.expected.bits).category == Category::nan &&
         gives(comparison, {{comparison.expected.bits.value | quiet_bit(format)}});
}

bool reads_words_swapped(const Comparison& comparison) {
  return comparison.item.format().width == 128 && comparison.expected.form == Result::Form::bits &&
         gives(comparison, {swap_words(comparison.expected.bits)});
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
  return token.form == Form::double_bits &&
         prints(comparison, std::format("0x{:0>16}", token.digits));
}

bool prints_own_bits(const Comparison& comparison) {
  return comparison.item.type == Type::f32 &&
         prints(comparison, "0x" + format_bits(formats::f32, comparison.item.bits));
}

bool prints_words_swapped(Syntax syntax, const Comparison& comparison) {
  const Case& item = comparison.item;
  return item.format().width == 128 &&
         parse_in_any_syntax(syntax, item.type, comparison.actual.text) == swap_words(item.bits);
}

bool prints_only_bits(Syntax syntax, const Comparison& comparison) {
  const Case& item = comparison.item;
  const Form form = read_token(syntax, comparison.actual.text).form;
  return read_token(syntax, comparison.expected.text).form == Form::decimal &&
         form != Form::decimal && form != Form::invalid &&
         parse_literal(syntax, item.type, comparison.actual.text).bits == item.bits;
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
    rules.causes.push_back({"reads by the rules of " + dialect_name(other), follows, {}, true});
  }
  rules.causes.push_back({"rounds a literal that does not fit, instead of refusing it",
                          std::bind_front(skips_exactness_check, syntax)});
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
    rules.causes.push_back({"prints by the rules of " + dialect_name(other), follows, {}, true});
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
  rules.causes.push_back({"prints hex in the wrong letter case", [](const Comparison& comparison) {
                            return comparison.expected.text.contains("0x") &&
                                   equal_ignoring_case(comparison.expected.text,
                                                       comparison.actual.text);
                          }});
  return with_causes_only_of_faults(syntax, std::move(rules));
}

}  // namespace reprdiff::llvm
