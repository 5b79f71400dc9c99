#include "process/command.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

bool is_executable_file(const fs::path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && ::access(path.c_str(), X_OK) == 0;
}

/// Reads one word from the front of `rest`. Returns nothing if a quote is left open.
std::optional<std::string> consume_word(std::string_view& rest) {
  std::string word;
  char quote = 0;
  for (; !rest.empty() && (quote != 0 || !std::string_view(" \t\r\n").contains(rest.front()));
       rest.remove_prefix(1)) {
    const char c = rest.front();
    const bool escapes =
        c == '\\' && rest.size() > 1 &&
        (quote == 0 || (quote == '"' && std::string_view("\"\\$`").contains(rest[1])));
    if (escapes) {
      rest.remove_prefix(1);
      word += rest.front();
    } else if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      word += c;
    }
  }
  if (quote != 0) return std::nullopt;
  return word;
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("_-+=.,:/@%{}").contains(c);
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return "'" + fill_in(word, {{"'", "'\\''"}}) + "'";
}

}  // namespace

Command parse_command(std::string_view text) {
  Command words;
  for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest)) {
    if (std::string_view("|&;<>").contains(rest.front()) || rest.starts_with("2>")) {
      throw Error(
          "'{}' needs a shell, and commands run without one; write it as: "
          "sh -c 'COMMAND \"$1\" ...' sh {{src}}",
          text);
    }
    std::optional<std::string> word = consume_word(rest);
    if (!word) throw Error("a quote is left open in the command: {}", text);
    words.push_back(std::move(*word));
  }
  if (words.empty()) throw Error("the command is empty");
  return words;
}

std::string format_command(const Command& command) {
  Command words;
  std::ranges::transform(command, std::back_inserter(words), shell_word);
  return join(words, " ");
}

bool mentions(const Command& command, std::string_view placeholder) {
  return std::ranges::any_of(command,
                             [&](const std::string& word) { return word.contains(placeholder); });
}

std::optional<std::string> find_program(const std::string& name, const std::string& directory) {
  const fs::path base = directory.empty() ? fs::current_path() : fs::absolute(directory);
  const char* path = name.contains('/') ? "" : std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin:/bin", ':')) {
    if (is_executable_file(base / folder / name)) return base / folder / name;
  }
  return std::nullopt;
}

std::string helper_program(const std::string& name) {
  const fs::path own_folder = fs::read_symlink("/proc/self/exe").parent_path();
  for (const fs::path& folder : {own_folder, own_folder / REPRDIFF_HELPER_FOLDER}) {
    if (is_executable_file(folder / name)) return (folder / name).lexically_normal();
  }
  throw Error("the helper program {} is not installed with {}", name,
              (own_folder / "reprdiff").string());
}

}  // namespace reprdiff
