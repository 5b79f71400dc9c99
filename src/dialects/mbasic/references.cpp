#include "dialects/mbasic/references.hpp"

#include <algorithm>

#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/print.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/using.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr std::size_t line_width = 80;
constexpr std::size_t zone_width = 14;
constexpr std::size_t last_zone = 56;

std::size_t column_after(const std::string& text) { return text.size() - (text.rfind('\n') + 1); }

void append_comma(std::string& text) {
  const std::size_t column = column_after(text);
  if (column >= last_zone) {
    text += '\n';
  } else {
    text.append(zone_width - column % zone_width, ' ');
  }
}

/// A number is never split between lines.
void append_item(std::string& text, const std::string& number) {
  if (column_after(text) + number.size() > line_width) text += '\n';
  text += number;
  if (column_after(text) == line_width) text += '\n';
}

/// Assigns what READ or INPUT read, unless there was more than a number.
void assign_item(const Case& item, const Reading& reading, std::string_view refusal, Result& out) {
  if (!reading.error.empty()) return out.set_error(reading.error);
  assign(reading.value, item.type, out);
  if (out.form == Result::Form::bits && !trim(reading.rest, " ").empty()) out.set_error(refusal);
}

}  // namespace

void model_print(const Case& item, Version version, Result& out) {
  model_str(item, version, out);
  out.text += ' ';
}

void model_str(const Case& item, Version /*version*/, Result& out) {
  append_str(out.start_text(), to_real(item.type, item.bits));
}

void model_write(const Case& item, Version version, Result& out) {
  model_str(item, version, out);
  if (out.text.starts_with(' ')) out.text.erase(0, 1);
}

void model_using(const Case& item, Version /*version*/, Result& out) {
  print_using(item.text_arg(0), to_real(item.type, item.bits), out);
}

void model_expression(const Case& item, Version /*version*/, Result& out) {
  append_str(out.start_text(), value_of_operation(item));
  out.text += ' ';
}

void model_arith(const Case& item, Version /*version*/, Result& out) {
  assign(value_of_operation(item), operation_of(item).target, out);
}

void model_val(const Case& item, Version /*version*/, Result& out) {
  const auto [value, error, rest] = read_val(item.text);
  if (!error.empty()) return out.set_error(error);
  assign(value, Type::mbf64, out);
}

void model_literal(const Case& item, Version /*version*/, Result& out) {
  // A constant's warning is printed while the program loads, and belongs to no statement.
  const auto [value, error, rest] = read_literal(item.text);
  if (!error.empty()) return out.set_error(refused_literal);
  out.set_bits(value.type(), to_bits(value));
}

void model_read(const Case& item, Version /*version*/, Result& out) {
  assign_item(item, read_item(item.text, item.type), "Syntax error", out);
}

void model_input(const Case& item, Version /*version*/, Result& out) {
  // INPUT tries the whole line before it assigns anything.
  const Reading reading = read_item(item.text, item.type);
  if (reading.error.empty() &&
      (reading.value.warning != Warning::none || !trim(reading.rest, " ").empty())) {
    return out.set_error(refused_input);
  }
  assign_item(item, reading, refused_input, out);
}

void model_statement(std::string_view statement, const Case& item, Result& out) {
  const bool is_write = consume(statement, "WRITE ");
  consume(statement, "PRINT ");
  (is_write ? model_write : model_print)(item, {}, out);
  const std::string number = out.text;
  std::string& text = out.start_text();
  while (!statement.empty()) {
    const std::string_view word =
        statement.substr(0, std::max<std::size_t>(statement.find_first_of(";,"), 1));
    statement.remove_prefix(word.size());
    if (is_write) {
      text += is_letter(word.front()) ? number : word;
    } else if (word == ",") {
      append_comma(text);
    } else if (word != ";") {
      append_item(text, is_letter(word.front()) ? number : std::string(trim(word, "\"")));
    }
  }
}

bool stops_the_program(const Case& item) {
  if (item.surface == nullptr || !item.surface->reference) return false;
  thread_local Result expected;
  item.surface->reference(item, {}, expected);
  return expected.form == Result::Form::error && expected.text != refused_input;
}

}  // namespace reprdiff::mbasic
