#include "dialects/mbasic/source.hpp"

#include <format>

#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/payload.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr int first_literal_line = 301;
constexpr int first_arith_line = 500;
constexpr int first_data_line = 3000;

std::string_view piece(std::string_view name) {
  return embedded_file(std::format("oracles/mbasic/probe/{}.bas", name));
}

std::string_view by_type(Type type, std::string_view integer, std::string_view single,
                         std::string_view wide) {
  return type == Type::i16 ? integer : type == Type::mbf32 ? single : wide;
}

bool runs_literals(const Recipe& recipe) {
  return recipe.surface == SurfaceId::literal && !recipe.echoes;
}

/// In the order that payload_of() counts them.
std::string arith_statements(Type left) {
  std::string lines;
  int number = first_arith_line;
  for (const Type target : number_types) {
    for (const Type right : number_types) {
      for (const char symbol : operators) {
        lines += std::format("{0} {1}=E#:{2}={3}{4}{1}:R#={2}:GOTO 2000\n", number++,
                             right_variable(right), target_variable(target), left_variable(left),
                             symbol);
      }
    }
  }
  return lines;
}

/// A literal's type shows in the precision of the division that leaves Q#.
std::string literal_statements(const Recipe& recipe, std::span<const Case> cases) {
  std::string lines;
  int number = first_literal_line;
  for (const Case& item : cases) {
    lines += std::format("{} R#={}", number++, item.text);
    if (recipe.sees_types) lines += std::format(":Q#=(({})*0+1)/3", item.text);
    lines += std::format(":F=1\n{} GOSUB 200\n", number++);
  }
  return lines;
}

std::string data_statements(SurfaceId id, std::span<const Case> cases) {
  std::string lines;
  int number = first_data_line;
  for (const Case& item : cases) {
    const Payload payload = payload_of(id, item);
    std::vector<std::string> items;
    items.reserve(payload.numbers.size() + 1);
    for (const Bits bits : payload.numbers) {
      items.push_back(fill_in(std::format("{:n}", words_of(bits)), {{" ", ""}}));
    }
    if (payload.text) items.push_back('"' + *payload.text + '"');
    lines += std::format("{} DATA {}\n", number++, join(items, ","));
  }
  return lines;
}

}  // namespace

// The probe declares I to N as integers, because some BASICs have no % suffix.
std::string_view left_variable(Type type) { return by_type(type, "I", "S!", "X#"); }
std::string_view right_variable(Type type) { return by_type(type, "J", "U!", "E#"); }
std::string_view target_variable(Type type) { return by_type(type, "M", "Z!", "R#"); }

std::size_t capacity(const Recipe& recipe) {
  // MBASIC goes through the whole program for each line that it loads.
  if (runs_literals(recipe)) return 50;
  return recipe.fetch == Fetch::file ? 2000 : 250;
}

std::string probe_program(const Recipe& recipe, std::span<const Case> cases) {
  constexpr std::array bodies{"print", "str", "using", "val", "literal", "arith"};
  constexpr std::array fetches{"fetch_file", "fetch_bytes", "fetch_arithmetic"};
  const bool literals = runs_literals(recipe);
  const bool sends = recipe.echoes || gives_bits(recipe.surface);

  std::string program(piece("main"));
  program += piece(recipe.echoes ? "echo" : bodies.at(static_cast<int>(recipe.surface)));
  program += literals ? "1000 RETURN\n" : piece(fetches.at(static_cast<int>(recipe.fetch)));
  if (sends) program += piece(recipe.send == Send::bytes ? "send_bytes" : "send_arithmetic");

  const Payload shape = cases.empty() ? Payload() : payload_of(recipe.surface, cases.front());
  std::string statements;
  if (literals) statements = literal_statements(recipe, cases);
  if (recipe.surface == SurfaceId::arith) statements = arith_statements(recipe.type);
  program =
      fill_in(program, {{"{guard}", recipe.sees_types ? "IF SGN(1!/3-1#/3)=0 THEN SYSTEM" : "REM"},
                        {"{count}", std::to_string(cases.size())},
                        {"{rounds}", std::to_string(literals ? 1 : cases.size())},
                        {"{left}", left_variable(recipe.type)},
                        {"{numbers}", std::to_string(shape.numbers.size())},
                        {"{texts}", shape.text ? "1" : "0"},
                        {"{statements}\n", statements}});
  if (!literals && recipe.fetch != Fetch::file) program += data_statements(recipe.surface, cases);
  return program;
}

std::vector<SourceFile> data_files(const Recipe& recipe, std::span<const Case> cases) {
  if (recipe.fetch != Fetch::file || runs_literals(recipe)) return {};
  std::string numbers;
  std::string texts;
  for (const Case& item : cases) {
    const Payload payload = payload_of(recipe.surface, item);
    for (const Bits bits : payload.numbers) {
      for (int shift = 0; shift < 64; shift += 8) numbers += static_cast<char>(bits.low() >> shift);
    }
    if (payload.text) texts += *payload.text + "\r\n";
  }
  return {{"NUMBERS.DAT", numbers}, {"TEXTS.DAT", texts}};
}

}  // namespace reprdiff::mbasic
