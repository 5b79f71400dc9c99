#include "answer/provenance.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>
#include <set>

#include "util/files.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> file_at(const std::string& name, const std::string& directory) {
  std::error_code absent;
  fs::path path = fs::path(directory) / name;
  if (!fs::is_regular_file(path, absent)) return std::nullopt;
  return path;
}

/// The file that a command's word names, if any.
std::optional<std::string> file_named(const Command& command, std::size_t index,
                                      const std::string& directory) {
  return index == 0 ? find_program(command[index], directory) : file_at(command[index], directory);
}

bool has_same_content(const std::string& a, const std::string& b) {
  return fs::equivalent(a, b) ||
         (fs::file_size(a) == fs::file_size(b) && sha256_of_file(a) == sha256_of_file(b));
}

bool is_same_command(const Command& a, const std::string& a_directory, const Command& b,
                     const std::string& b_directory) {
  if (a.size() != b.size()) return false;
  std::vector<bool> is_matched(b.size());
  for (std::size_t i = 0; i < a.size(); ++i) {
    const std::optional<std::string> a_file = file_named(a, i, a_directory);
    const auto matches = [&](std::size_t j) {
      if (is_matched[j] || (i == 0) != (j == 0)) return false;
      const std::optional<std::string> b_file = file_named(b, j, b_directory);
      return a_file && b_file ? has_same_content(*a_file, *b_file) : a[i] == b[j];
    };
    std::size_t j = 0;
    while (j < b.size() && !matches(j)) ++j;
    if (j == b.size()) return false;
    is_matched[j] = true;
  }
  return true;
}

/// The words of a text as a shell might see them.
std::set<std::string> shell_words(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return std::string_view("\t\n\"'`;|&()!=").contains(c); }, ' ');
  return split(text, ' ') | std::ranges::to<std::set<std::string>>();
}

}  // namespace

Provenance provenance_of(const Implementation& implementation,
                         const std::map<std::string, Connection>& connections) {
  Provenance result{.name = implementation.name,
                    .compile = format_command(implementation.compile),
                    .run = implementation.describe_run()};
  for (const Command* command : {&implementation.compile, &implementation.run}) {
    for (std::size_t index = 0; index < command->size(); ++index) {
      const std::string& word = (*command)[index];
      if (const auto file = implementation.is_library()
                                ? file_at(word, implementation.directory)
                                : file_named(*command, index, implementation.directory)) {
        result.files[word] = sha256_of_file(*file);
      }
    }
  }
  for (const auto& [target, connection] : connections) {
    if (!connection.transport.empty())
      result.probes[target] = {connection.transport, connection.probe_sha256};
  }
  return result;
}

bool is_same_implementation(const Implementation& a, const Implementation& b) {
  return is_same_command(a.compile, a.directory, b.compile, b.directory) &&
         is_same_command(a.run, a.directory, b.run, b.directory);
}

bool starts_program_of(const Implementation& outer, const Implementation& inner) {
  constexpr std::uintmax_t largest_wrapper = 8 << 10;
  const Command& first = inner.compile.empty() ? inner.run : inner.compile;
  const std::optional<std::string> program = file_named(first, 0, inner.directory);
  if (!program) return false;
  std::string text;
  for (const Command* command : {&outer.compile, &outer.run}) {
    for (std::size_t index = 0; index < command->size(); ++index) {
      text += (*command)[index] + " ";
      const std::optional<std::string> file = file_named(*command, index, outer.directory);
      if (!file || fs::file_size(*file) > largest_wrapper) continue;
      if (const std::string script = read_file(*file); script.starts_with("#!"))
        text += script + " ";
    }
  }
  return std::ranges::any_of(shell_words(text), [&](const std::string& word) {
    const auto file = word.empty() ? std::nullopt : find_program(word, outer.directory);
    return file && has_same_content(*file, *program);
  });
}

}  // namespace reprdiff
