#include "dialects/llvm/filecheck.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

constexpr std::string_view default_prefix = "CHECK";

bool is_in_directive_name(char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; }

/// What may follow a prefix in the name of a directive.
bool is_directive_suffix(std::string_view text) {
  constexpr std::array suffixes = {"", "-NEXT", "-SAME", "-DAG", "-NOT", "-LABEL"};
  return std::ranges::contains(suffixes, text) || text.starts_with("-COUNT-");
}

bool prints_machine_code(std::string_view word) {
  constexpr std::array tools = {"llc", "llvm-mc", "llvm-readobj", "llvm-readelf"};
  return std::ranges::contains(tools, word) || word.starts_with("%llc") || word.ends_with("dump");
}

}  // namespace

TestDirectives::TestDirectives(std::string_view file) {
  constexpr std::string_view mark = "RUN:";
  std::string command;
  for (std::size_t at = 0; (at = file.find(mark, at)) != std::string_view::npos;) {
    at += mark.size();
    command += trim(file.substr(at, file.find('\n', at) - at));
    if (command.ends_with('\\')) {
      command.back() = ' ';
    } else {
      add_command(std::exchange(command, ""));
    }
  }
  add_command(command);
  if (!std::ranges::contains(prefixes_, default_prefix, &Prefix::name))
    prefixes_.push_back({std::string(default_prefix)});
}

void TestDirectives::add_command(std::string command) {
  std::ranges::replace_if(
      command, [](char c) { return std::string_view("\t=|\"'").contains(c); }, ' ');
  std::vector<std::string_view> words = split(command, ' ');
  std::erase(words, "");
  expects_failure_ |= std::ranges::contains(words, "not");
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    if (words[at].ends_with("-check-prefix") || words[at].ends_with("-check-prefixes"))
      names.append_range(split(words[at + 1], ','));
  }
  if (names.empty() && command.contains("FileCheck")) names = {default_prefix};
  const bool is_machine_code = std::ranges::any_of(words, prints_machine_code);
  for (const std::string_view name : names) {
    const std::string_view stem = name.substr(0, name.find('%'));
    if (!stem.empty()) prefixes_.push_back({std::string(stem), stem != name, is_machine_code});
  }
}

std::optional<Directive> TestDirectives::directive_named(std::string_view name) const {
  if (name == "RUN") return Directive{.is_command = true};
  std::optional<Directive> directive;
  for (const Prefix& prefix : prefixes_) {
    std::string_view suffix = name;
    if (!consume(suffix, prefix.name) || !(prefix.is_stem || is_directive_suffix(suffix))) continue;
    if (!directive) directive = {.has_blocks = true, .matches_machine_code = true};
    directive->matches_machine_code &= prefix.matches_machine_code;
  }
  return directive;
}

std::optional<Directive> TestDirectives::find_in(std::string_view comment) const {
  while (!comment.empty()) {
    const std::string_view name(comment.begin(),
                                std::ranges::find_if_not(comment, is_in_directive_name));
    comment.remove_prefix(std::max<std::size_t>(name.size(), 1));
    const bool is_literal = !name.empty() && consume(comment, "{LITERAL}");
    if (name.empty() || !consume(comment, ":")) continue;
    if (name == "COM") break;
    std::optional<Directive> directive = directive_named(name);
    if (!directive) continue;
    directive->text = trim(comment);
    directive->has_blocks &= !is_literal;
    directive->matches_machine_code |=
        directive->is_command && std::ranges::any_of(split(comment, ' '), prints_machine_code);
    return directive;
  }
  return std::nullopt;
}

}  // namespace reprdiff::llvm
