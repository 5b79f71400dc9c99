#include "dialects/llvm/migration.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <string>
#include <utility>

#include "dialects/llvm/ll_literals.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

bool reads_as(Syntax syntax, Type type, std::string_view text, Bits bits) {
  const Reading reading = parse_literal(syntax, type, text);
  return reading.accepted() && reading.bits == bits;
}

/// The value for which the syntax's printer writes just this text, if there is one.
std::optional<Bits> value_printed_as(Syntax syntax, Type type, std::string_view text) {
  const Reading reading = parse_literal(syntax, type, text);
  if (!reading.accepted() || format_literal(syntax, type, reading.bits) != text)
    return std::nullopt;
  return reading.bits;
}

/// The printer's spelling if that reads back, and otherwise the bare bits.
std::string faithful_spelling(Syntax target, Type type, Bits bits) {
  std::string text = format_literal(target, type, bits);
  if (reads_as(target, type, text, bits)) return text;
  text.clear();
  (target == Syntax::llvm23 ? append_raw_bits : append_bitcast)(text, type, bits);
  return reads_as(target, type, text, bits) ? text : "";
}

void settle(MigratedLiteral& literal, LiteralFate fate, std::string remark) {
  literal.fate = fate;
  literal.remark = std::move(remark);
}

void migrate_code(Syntax target, Type type, bool expects_failure, MigratedLiteral& literal) {
  const Reading old_reading = parse_literal(Syntax::llvm22, type, literal.text);
  const Reading new_reading = parse_literal(target, type, literal.text);
  if (!old_reading.accepted()) {
    if (!new_reading.accepted())
      return settle(literal, LiteralFate::ignored, "both syntaxes refuse it");
    if (!expects_failure || value_printed_as(target, type, literal.text))
      return settle(literal, LiteralFate::same, "it is in the new syntax already");
    return settle(literal, LiteralFate::accepted,
                  "the test may expect the old syntax to refuse it");
  }
  literal.bits = old_reading.bits;
  if (!new_reading.accepted()) {
    settle(literal, LiteralFate::refused, std::string(refusal_name(new_reading.refusal)));
  } else if (new_reading.bits != old_reading.bits) {
    settle(literal, LiteralFate::other_bits,
           std::format("was {}, now {}", format_bits(format_of(type), old_reading.bits),
                       format_bits(format_of(type), new_reading.bits)));
  } else if (literal.text.starts_with("0x")) {
    literal.fate = LiteralFate::legacy;
  }
  if (literal.needs_change()) literal.replacement = faithful_spelling(target, type, *literal.bits);
}

/// Whether a legacy hex literal of the type may start with `text` and go on.
bool is_start_of_hex(const IrType& type, std::string_view text) {
  const std::size_t digits = type.prefix == 0 ? 16 : format_of(type.type).width / 4;
  if (!consume(text, "0x")) return false;
  if (type.prefix != 0 && !text.empty() && !consume(text, {&type.prefix, 1})) return false;
  return text.size() < digits && text.find_first_not_of("0123456789ABCDEF") == std::string::npos;
}

/// Whether a decimal as LLVM 22 prints it may start with `text` and go on.
bool is_start_of_decimal(const IrType& type, std::string_view text) {
  consume(text, "-");
  return type.prefix == 0 && consume_digits(text).size() == 1 && consume(text, ".") &&
         consume_digits(text).size() <= printed_digits && text.empty();
}

/// LLVM 23 prints every decimal that 22 did. The RFC's printer keeps only exact ones.
bool keeps_start_of_decimal(Syntax target, Type type, std::string_view text) {
  const Reading reading = parse_literal(target, type, text);
  return target == Syntax::llvm23 ||
         (reading.accepted() && format_literal(target, type, reading.bits).starts_with(text));
}

/// Whether a regular expression such as {{(0xH3C00|1\.000000e\+00)}} is a choice of whole literals,
/// with the new spelling of each old one among them.
bool offers_new_spellings(Syntax target, Type type, std::string_view regex) {
  const std::string plain =
      fill_in(trim(regex, "{}"), {{"\\(", "("}, {"\\)", ")"}, {"\\", ""}, {"(", ""}, {")", ""}});
  const std::vector<std::string_view> choices = split(plain, '|');
  return std::ranges::all_of(choices, [&](std::string_view choice) {
    const std::optional<Bits> bits = value_printed_as(Syntax::llvm22, type, choice);
    return bits ? std::ranges::contains(choices, format_literal(target, type, *bits))
                : value_printed_as(target, type, choice).has_value();
  });
}

void migrate_typed_pattern(Syntax target, const FoundLiteral& found, MigratedLiteral& literal) {
  const Type type = found.type->type;
  const bool may_go_on = found.is_open_right && !found.matches_machine_code;
  if (found.is_regex) {
    if (found.matches_machine_code || offers_new_spellings(target, type, found.text)) return;
    return settle(literal, LiteralFate::unsure, "a regular expression for the old hex");
  }
  if (may_go_on && is_start_of_hex(*found.type, found.text))
    return settle(literal, LiteralFate::unsure, "it may be only the start of a literal");
  if (may_go_on && is_start_of_decimal(*found.type, found.text)) {
    if (keeps_start_of_decimal(target, type, found.text)) return;
    return settle(literal, LiteralFate::unsure, "it is only the start of a literal");
  }
  literal.bits = value_printed_as(Syntax::llvm22, type, found.text);
  if (!literal.bits) {
    if (value_printed_as(target, type, found.text)) return;
    return settle(literal, LiteralFate::ignored, "the old printer never writes this");
  }
  const std::string printed = format_literal(target, type, *literal.bits);
  if (printed == found.text) return;
  literal.fate = LiteralFate::unmatched;
  if (!reads_as(target, type, printed, *literal.bits)) {
    literal.remark = std::format("it is now printed as {}, which has other bits", printed);
  } else if (found.place == LiteralPlace::run) {
    literal.remark = std::format("it is now printed as {}, which may need quoting here", printed);
  } else {
    literal.replacement = printed;
  }
}

/// The word may also be an address or a hash, so it is never rewritten.
void migrate_untyped_pattern(Syntax target, const FoundLiteral& found, MigratedLiteral& literal) {
  std::vector<std::string> changes;
  bool is_printed = false;
  for (const IrType& type : ir_types) {
    const std::optional<Bits> bits = value_printed_as(Syntax::llvm22, type.type, found.text);
    if (!bits) continue;
    is_printed = true;
    const std::string printed = format_literal(target, type.type, *bits);
    if (found.is_open_left ? !printed.ends_with(found.text) : printed != found.text)
      changes.push_back(std::format("{} {}", type.name, printed));
  }
  if (!is_printed || found.matches_machine_code) {
    settle(literal, LiteralFate::ignored, "it has no type, and is not part of printed IR");
  } else if (!changes.empty()) {
    settle(literal, LiteralFate::unsure, "it has no type, and may become " + join(changes, " or "));
  }
}

}  // namespace

std::vector<MigratedLiteral> migrate_test(Syntax target, std::string_view file) {
  const TestDirectives directives(file);
  std::vector<MigratedLiteral> literals;
  for (const FoundLiteral& found : find_literals(file, directives)) {
    MigratedLiteral& literal = literals.emplace_back(found.text.data() - file.data(), found.line,
                                                     found.place, std::string(found.text));
    if (found.type != nullptr) {
      literal.type = found.type->type;
      literal.type_name = found.type->name;
    }
    if (found.text.size() > max_literal_size) {
      settle(literal, LiteralFate::unsure, check_literal(found.text));
    } else if (found.place != LiteralPlace::code) {
      (found.type != nullptr ? migrate_typed_pattern : migrate_untyped_pattern)(target, found,
                                                                                literal);
    } else if (found.type != nullptr) {
      migrate_code(target, found.type->type, directives.expects_failure(), literal);
    } else {
      settle(literal, LiteralFate::unsure, "its type is not spelt out");
    }
  }
  return literals;
}

}  // namespace reprdiff::llvm
