#include "dialects/mbasic/decode.hpp"

#include "dialects/mbasic/arithmetic.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/payload.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/references.hpp"
#include "number/ulp.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// MBASIC's name for the error or warning that a clone reports in its own words, or "".
std::string_view find_message(std::string_view text) {
  const std::string lower = to_lower(text);
  for (const std::string_view message :
       {"Division by zero", "Overflow", "Illegal function call", "Type mismatch", "Syntax error"}) {
    if (lower.contains(to_lower(message))) return message;
  }
  return "";
}

/// Gives the value the type `wanted` if that holds it. A clone's single may hold more.
void set_narrowed(Result& out, Bits mbf64, Type wanted, std::string_view detail = {}) {
  const Bits narrow = convert(formats::mbf64, mbf64, format_of(wanted));
  if (widen(wanted, narrow) == mbf64) return out.set_bits(wanted, narrow, detail);
  out.set_bits(Type::mbf64, mbf64, detail);
}

bool sign_counts(const Recipe& recipe, const Case& item) {
  if (recipe.routine.intake != Intake::operation) return true;
  const Operation operation = operation_of(item);
  return operation.symbol != '/' || !has_stray_sign(to_real(item.type, item.bits),
                                                    to_real(operation.right_type, operation.right));
}

Type type_of_answer(const Recipe& recipe, const Case& item, bool seen_as_single) {
  if (recipe.routine.intake == Intake::operation) return operation_of(item).target;
  if (recipe.routine.intake == Intake::literal && !recipe.sees_types) {
    return read_literal(item.text).value.type();
  }
  return seen_as_single ? Type::mbf32 : result_type_of(item);
}

}  // namespace

bool decode_conversion(const Recipe& recipe, std::string_view lines, const Case& item,
                       Result& out) {
  if (!lines.ends_with('|')) return false;
  lines.remove_suffix(1);
  if (!recipe.routine.gives_bits) {
    const bool has_own_lines = consume(lines, ">\n");
    if ((!has_own_lines && !consume(lines, "=")) || lines.contains("\n@begin\n")) return false;
    // PRINT USING ends its line, because not every BASIC heeds a semicolon after it.
    const bool ends_line = has_own_lines || recipe.routine.intake == Intake::number_and_format;
    if (ends_line && lines.ends_with('\n')) lines.remove_suffix(1);
    out.start_text() = lines;
    return true;
  }

  std::vector<std::string_view> parts = split(lines, '\n');
  std::string_view answer = parts.back();
  parts.pop_back();
  std::vector<std::string> warnings;
  for (const std::string_view line : parts) {
    if (line == "@begin") return false;
    if (!find_message(line).empty()) warnings.emplace_back(find_message(line));
  }
  const bool seen_as_single = consume(answer, "single");
  std::optional<Bits> bits = consume(answer, "#") ? parse_words(answer) : std::nullopt;
  if (bits) {
    if (!sign_counts(recipe, item)) bits = with_sign(formats::mbf64, *bits, false);
    set_narrowed(out, *bits, type_of_answer(recipe, item, seen_as_single), join(warnings, ", "));
  } else if (answer == "!") {
    out.set_error(recipe.routine.intake == Intake::keyboard ? refused_input : refused_literal);
  } else {
    out.start_text() = answer == "~" ? outside_mbf : answer;
  }
  return true;
}

bool decode_echo(const Recipe& recipe, std::string_view lines, const Case& item, Result& out) {
  if (lines != "." && !lines.ends_with("\n.")) return false;
  Payload arrived;
  std::string text;
  for (std::string_view line : split(lines, '\n')) {
    if (line.ends_with('|')) line.remove_suffix(1);
    if (consume(line, "=")) text += line;
    const std::optional<Bits> bits = consume(line, "#") ? parse_words(line) : std::nullopt;
    if (bits) arrived.numbers.push_back(*bits);
  }

  const Payload sent = payload_of(recipe.routine.intake, item);
  if (arrived.numbers != sent.numbers) {
    out.set(Result::Form::not_delivered, "the subject does not hold the number that was sent");
  } else if (text != sent.text.value_or("")) {
    out.set(Result::Form::not_delivered, "the text arrived as " + text);
  } else if (sent.numbers.empty()) {
    out.start_text() = item.text;
  } else {
    out.set_bits(item.type, item.bits);
  }
  return true;
}

bool decode_error(const Recipe& recipe, const Failure& failure, Result& out) {
  if (failure.ending.how != Ending::How::exited) return false;
  const std::string said = failure.output + '\n' + failure.errors;
  // A warning may come first, and it is the last message that stopped the program.
  std::string_view message;
  for (const std::string_view line : split(said, '\n')) {
    const bool is_error = line.starts_with('?') || to_lower(line).contains("error");
    if (!find_message(line).empty()) {
      message = find_message(line);
    } else if (is_error && message.empty()) {
      message = trim(line);
    }
  }
  if (message.empty()) return false;
  // Some BASICs refuse a constant or an item of DATA as they load the program.
  const Intake intake = recipe.routine.intake;
  if (!failure.began && intake != Intake::literal && intake != Intake::data) return false;
  out.set_error(intake == Intake::literal ? refused_literal : message);
  return true;
}

}  // namespace reprdiff::mbasic
