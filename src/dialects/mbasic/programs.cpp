#include "dialects/mbasic/programs.hpp"

#include <algorithm>
#include <format>

#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr int last_line = 65529;
/// The last that interpreters with signed line numbers take.
constexpr int last_portable_line = 32766;
// Bywater BASIC does not know a bare PRINT before a colon.
constexpr std::string_view opening = R"(PRINT "":PRINT "@begin")";
constexpr std::string_view closing = R"(PRINT "":PRINT "@end":SYSTEM)";

bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '.'; }

/// Removes the next string, word or other character.
std::string_view consume_token(std::string_view& text) {
  std::size_t size = 1;
  if (text.front() == '"') {
    size = std::min(text.find('"', 1), text.size() - 1) + 1;
  } else if (is_letter(text.front())) {
    while (size < text.size() && is_word_character(text[size])) ++size;
  }
  const std::string_view token = text.substr(0, size);
  text.remove_prefix(size);
  return token;
}

int closing_line_after(const std::vector<std::string_view>& lines) {
  const bool is_portable = std::ranges::all_of(lines, [](std::string_view line) {
    line = trim(line);
    return parse_integer<int>(consume_digits(line)).value_or(0) < last_portable_line;
  });
  return is_portable ? last_portable_line : last_line;
}

/// END would go back to the prompt and wait there, so every way out leads to the closing line.
void append_statements(std::string& out, std::string_view text, int closing_line) {
  bool in_data = false;
  while (!text.empty()) {
    const std::string_view token = consume_token(text);
    const std::string word = to_upper(token);
    in_data = word == "DATA" || (in_data && word != ":");
    if (!in_data && (word == "END" || word == "SYSTEM")) {
      out += std::format("GOTO {}", closing_line);
      continue;
    }
    out += token;
    if (!in_data && (word == "REM" || word == "'")) break;
  }
  out += text;
}

}  // namespace

SourceFile as_source_file(std::string_view program) {
  return {"PROGRAM.BAS", fill_in(program, {{"\n", "\r\n"}})};
}

SourceFile prepare_program(const Implementation& implementation, const SourceFile& program) {
  std::string_view text = without_byte_order_mark(program.content, program.name);
  text = text.substr(0, text.find('\x1A'));  // CP/M's end of text
  std::string first_line = std::format("0 {}", opening);
  std::string rest;
  const std::vector<std::string_view> lines = split(text, '\n');
  const int closing_line = closing_line_after(lines);
  int row = 0;
  for (std::string_view line : lines) {
    ++row;
    line = trim(line);
    if (line.empty()) continue;
    const std::optional<int> number = parse_integer<int>(consume_digits(line));
    if (!number || *number >= last_line) {
      throw Error("{}:{}: a line must start with a number below {}", program.name, row, last_line);
    }
    std::string& out = *number == 0 ? first_line : rest;
    out += *number == 0 ? ":" : std::format("\n{}", *number);
    append_statements(out, line, closing_line);
  }
  const std::string whole = std::format("{}{}\n{} {}\n", first_line, rest, closing_line, closing);
  return implementation.takes_source() ? as_source_file(whole) : SourceFile{program.name, whole};
}

std::string closing_commands() {
  std::string commands = "RUN\n";
  for (int count = 0; count < 40; ++count) commands += "SYSTEM\n";
  return commands;
}

bool reached_end(std::string_view output) {
  return output.contains("\n@end\n") || output.contains("\n@end\r\n");
}

std::string program_output(std::string_view output) {
  constexpr std::string_view begin = "\n@begin\n";
  std::string text = fill_in(output, {{"\r\n", "\n"}});
  if (const std::size_t at = text.find(begin); at != std::string::npos) {
    text.erase(0, at + begin.size());
  }
  if (const std::size_t at = text.rfind("\n@end\n"); at != std::string::npos) {
    // A program that jumps back to line 0 prints the first marker again.
    return fill_in(text.substr(0, at), {{begin, ""}});
  }
  // After an error comes the prompt, and a second run if RUN was typed.
  text.resize(std::min(text.find(begin), text.size()));
  for (const std::string_view prompt : {"\nOk\n", "\nReady\n"}) {
    if (const std::size_t at = text.find(prompt); at != std::string::npos) text.resize(at + 1);
  }
  return text;
}

}  // namespace reprdiff::mbasic
