#include "dialects/mbasic/source.hpp"

#include <array>
#include <format>
#include <utility>

#include "dialects/mbasic/payload.hpp"
#include "dialects/mbasic/plain_numbers.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr int first_prelude_line = 131;
constexpr int first_code_line = 301;
constexpr int first_operation_line = 500;
constexpr int first_data_line = 3000;

std::string_view piece(std::string_view name) {
  return embedded_file(std::format("oracles/mbasic/probe/{}.bas", name));
}

std::string_view by_type(Type type, std::string_view integer, std::string_view single,
                         std::string_view wide) {
  return type == Type::i16 ? integer : type == Type::mbf32 ? single : wide;
}

std::string numbered(std::string_view statements, int number) {
  std::string lines;
  for (const std::string_view line : split(statements, '\n')) {
    if (!trim(line).empty()) lines += std::format("{} {}\n", number++, line);
  }
  return lines;
}

std::string_view closing_statement(const Routine& routine) {
  return routine.gives_bits ? "GOTO 2000" : "RETURN";
}

/// In the order that payload_of() counts them.
std::string operation_statements(const Routine& routine) {
  std::string lines;
  for (const Type target : number_types) {
    for (const Type right : number_types) {
      for (const char symbol : operators) {
        const std::string_view operand = right_variable(right);
        lines += std::format(
            "{}=E#:{}:{}\n", operand,
            fill_in_operation(routine.code, {symbol, right, {}, target}, routine.left, operand),
            closing_statement(routine));
      }
    }
  }
  return numbered(lines, first_operation_line);
}

/// A literal's type shows in the precision of the division that leaves Q#.
std::string literal_statements(const Recipe& recipe, std::span<const Case> cases) {
  std::string lines;
  for (const Case& item : cases) {
    lines += std::format("R#={}", item.text);
    if (recipe.sees_types) lines += std::format(":Q#=(({})*0+1)/3", item.text);
    lines += ":F=1\nGOSUB 200\n";
  }
  return numbered(lines, first_code_line);
}

std::string constant_statements(const Routine& routine, std::span<const Case> cases) {
  std::string lines;
  for (const Case& item : cases) lines += with_constant_operands(routine.code, item) + '\n';
  return numbered(lines + "RETURN", first_code_line - 1);
}

/// The subroutine at line 300, which answers a case, or all that are written into it.
std::string answering_lines(const Recipe& recipe, std::span<const Case> cases) {
  const Routine& routine = recipe.routine;
  const auto around = [](std::string_view name, const std::string& statements) {
    return fill_in(piece(name), {{"{statements}\n", statements}});
  };
  if (recipe.echoes) {
    const Payload shape = cases.empty() ? Payload() : payload_of(routine.intake, cases.front());
    return fill_in(piece("echo"), {{"{numbers}", std::to_string(shape.numbers.size())},
                                   {"{texts}", shape.text ? "1" : "0"},
                                   {"{left}", routine.left}});
  }
  std::string fetching;
  switch (routine.intake) {
    case Intake::literal: return around("literal", literal_statements(recipe, cases));
    case Intake::constants: return constant_statements(routine, cases);
    case Intake::operation:
      return fill_in(around("arith", operation_statements(routine)), {{"{left}", routine.left}});
    case Intake::keyboard: return around("input", numbered(routine.code, first_code_line));
    case Intake::number: fetching = std::format("GOSUB 1100\n{}=V#\n", routine.left); break;
    case Intake::number_and_format:
      fetching = std::format("GOSUB 1100\n{}=V#\nGOSUB 1300\n", routine.left);
      break;
    case Intake::text: fetching = "GOSUB 1300\n"; break;
    case Intake::data: break;
  }
  return numbered(std::format("{}{}\n{}", fetching, routine.code, closing_statement(routine)),
                  first_code_line - 1);
}

/// Whether the probe gets its cases from the subroutines at lines 1100 and 1300.
bool fetches(const Recipe& recipe) {
  return recipe.routine.intake <= Intake::text || recipe.echoes;
}

std::string data_statements(const Recipe& recipe, std::span<const Case> cases) {
  const bool is_bare = recipe.routine.intake == Intake::data;
  if (!is_bare && (!fetches(recipe) || recipe.fetch == Fetch::file)) return "";
  std::string lines;
  for (const Case& item : cases) {
    const Payload payload = payload_of(recipe.routine.intake, item);
    std::vector<std::string> items;
    items.reserve(payload.numbers.size() + 1);
    for (const Bits bits : payload.numbers) {
      items.push_back(fill_in(std::format("{:n}", words_of(bits)), {{" ", ""}}));
    }
    if (payload.text) items.push_back(is_bare ? *payload.text : '"' + *payload.text + '"');
    lines += std::format("DATA {}\n", join(items, ","));
  }
  return numbered(lines, first_data_line);
}

}  // namespace

// The probe declares I to N as integers, because some BASICs have no % suffix.
std::string_view right_variable(Type type) { return by_type(type, "J", "U!", "E#"); }
std::string_view target_variable(Type type) { return by_type(type, "M", "Z!", "R#"); }

std::string fill_in_operation(std::string_view code, const Operation& operation,
                              std::string_view left, std::string_view right) {
  return fill_in(code, {{"{left}", left},
                        {"{symbol}", {&operation.symbol, 1}},
                        {"{right}", right},
                        {"{target}", target_variable(operation.target)}});
}

std::string with_constant_operands(std::string_view code, const Case& item) {
  const Operation operation = operation_of(item);
  return fill_in_operation(code, operation, whole_constant(item.type, item.bits).value_or(""),
                           whole_constant(operation.right_type, operation.right).value_or(""));
}

std::size_t capacity(const Recipe& recipe) {
  // MBASIC goes through the whole program for each line that it loads.
  if (recipe.routine.intake == Intake::literal) return 50;
  return fetches(recipe) && recipe.fetch == Fetch::file ? 2000 : 250;
}

std::string probe_program(const Recipe& recipe, std::span<const Case> cases) {
  constexpr std::array fetchers{"fetch_file", "fetch_bytes", "fetch_arithmetic"};
  const Routine& routine = recipe.routine;
  std::string program = fill_in(
      piece("main"), {{"{guard}", recipe.sees_types ? "IF SGN(1!/3-1#/3)=0 THEN SYSTEM" : "REM"},
                      {"{count}", std::to_string(cases.size())},
                      {"{rounds}", std::to_string(routine.is_written_in() ? 1 : cases.size())},
                      {"{prelude}\n", numbered(routine.prelude + "\nRETURN", first_prelude_line)}});
  program += answering_lines(recipe, cases);
  program +=
      fetches(recipe) ? piece(fetchers.at(std::to_underlying(recipe.fetch))) : "1000 RETURN\n";
  if (recipe.echoes || routine.gives_bits)
    program += piece(recipe.send == Send::bytes ? "send_bytes" : "send_arithmetic");
  return program + data_statements(recipe, cases);
}

std::vector<SourceFile> data_files(const Recipe& recipe, std::span<const Case> cases) {
  if (recipe.fetch != Fetch::file || !fetches(recipe)) return {};
  std::string numbers;
  std::string texts;
  for (const Case& item : cases) {
    const Payload payload = payload_of(recipe.routine.intake, item);
    for (const Bits bits : payload.numbers) {
      for (int shift = 0; shift < 64; shift += 8) numbers += static_cast<char>(bits.low() >> shift);
    }
    if (payload.text) texts += *payload.text + "\r\n";
  }
  return {{"NUMBERS.DAT", numbers}, {"TEXTS.DAT", texts}};
}

std::string typed_answers(const Recipe& recipe, std::span<const Case> cases) {
  if (recipe.routine.intake != Intake::keyboard) return "";
  std::string lines = "RUN\nREM NEXT\n";
  for (const Case& item : cases) lines += item.text + "\n0\nREM NEXT\n";
  // After an error, the program must not be run again without its input.
  return lines + "SYSTEM\n";
}

}  // namespace reprdiff::mbasic
