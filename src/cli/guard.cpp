#include "cli/guard.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <format>
#include <ranges>
#include <string_view>
#include <system_error>

#include "dialects/registry.hpp"
#include "manifest/manifest.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// The word, and each part of it that a program or a shell might take for a path.
std::vector<std::string_view> possible_paths(std::string_view word) {
  std::vector<std::string_view> paths = {word};
  if (word.size() > 2 && word.starts_with('-')) paths.push_back(word.substr(2));
  for (const std::string_view separators : {"=", "'\"", " \t\n'\"=,:;@<>|&()"}) {
    for (std::string_view rest = word; !rest.empty();) {
      const std::size_t size = std::min(rest.find_first_of(separators), rest.size());
      if (size > 0) paths.push_back(rest.substr(0, size));
      rest.remove_prefix(std::min(size + 1, rest.size()));
    }
  }
  return paths;
}

/// `stream` stands for "-".
std::string file_behind(const NamedFile& file, const char* stream) {
  return file.path == "-" ? stream : file.path;
}

bool are_same_output(const NamedFile& a, const NamedFile& b) {
  if (const std::optional<int> descriptor = output_descriptor(a.path);
      descriptor && descriptor == output_descriptor(b.path)) {
    return true;
  }
  // A device, such as /dev/null, can take any number of reports.
  std::error_code absent;
  const std::string file = file_behind(a, "/dev/stdout");
  return !std::filesystem::is_character_file(file, absent) &&
         is_same_file(file, file_behind(b, "/dev/stdout"));
}

bool writes_over(const NamedFile& output, const NamedFile& input) {
  // A terminal or a socket is read and written at once without harm.
  std::error_code absent;
  const std::string file = file_behind(output, "/dev/stdout");
  return !input.path.empty() && !std::filesystem::is_other(file, absent) &&
         is_same_file(file, file_behind(input, "/dev/stdin"));
}

/// `--json *.py` takes the first program for the name of the report.
bool is_source_like(const NamedFile& output, const NamedFile& input) {
  static constexpr auto data_endings = std::to_array<std::string_view>(
      {"", ".json", ".jsonl", ".xml", ".html", ".md", ".txt", ".csv", ".tsv", ".log", ".out"});
  const std::string ending = std::filesystem::path(output.path).extension();
  std::error_code absent;
  return ending == std::filesystem::path(input.path).extension() &&
         !std::ranges::contains(data_endings, to_lower(ending)) &&
         std::filesystem::is_regular_file(output.path, absent);
}

}  // namespace

NamedFiles name_files(const std::string& name, std::span<const std::string> paths) {
  NamedFiles files;
  for (const std::string& path : paths) files.push_back({name, path});
  return files;
}

NamedFiles files_named_by(const std::string& name, const Implementation& implementation) {
  NamedFiles files;
  for (const Command* command : {&implementation.compile, &implementation.run}) {
    if (command->empty()) continue;
    files.push_back({name, find_program(command->front(), implementation.directory).value_or("")});
    for (const std::string& word : *command) {
      for (const std::string_view part : possible_paths(word)) {
        const auto path = std::filesystem::path(implementation.directory) / part;
        std::error_code absent;
        if (std::filesystem::is_regular_file(path, absent)) files.push_back({name, path});
      }
    }
  }
  return files;
}

NamedFiles files_named_by(const Profile& profile) {
  NamedFiles files = files_named_by("the subject's file", profile.implementation);
  files.append_range(name_files("the table", profile.scope.tables));
  files.push_back({"the baseline", profile.scope.baseline});
  return files;
}

NamedFiles files_named_by(const Config& config) {
  NamedFiles files = {{"the config", config.path}};
  files.append_range(files_named_by(Profile{.scope = config.defaults}));
  for (const Profile& profile : config.subjects) files.append_range(files_named_by(profile));
  files.append_range(files_named_by(config.oracles));
  return files;
}

NamedFiles files_named_by(const OracleSettings& settings) {
  NamedFiles files;
  for (const std::string& setting : settings | std::views::values)
    files.append_range(files_named_by("the oracle's file", {.run = {setting}}));
  return files;
}

void guard_outputs(const NamedFiles& outputs, NamedFiles inputs) {
  inputs.append_range(name_files("the dialect's file", manifest::user_files_read()));
  for (const Surface* surface : select_surfaces().known) {
    for (const std::string& table : surface->tables) {
      if (table.starts_with('/')) inputs.push_back({"the table", table});
    }
  }
  NamedFiles earlier;
  for (const NamedFile& output : outputs) {
    if (output.path.empty()) continue;
    for (const NamedFile& input : inputs) {
      if (!writes_over(output, input)) continue;
      throw Error("{} {} would write over {} {}; name another file", output.name, output.path,
                  input.name, input.path == "-" ? "on standard input" : input.path);
    }
    for (const NamedFile& input : inputs) {
      if (!is_source_like(output, input)) continue;
      throw Error("{} {} would write over a file that looks like {} {}; name another file",
                  output.name, output.path, input.name, input.path);
    }
    for (const NamedFile& other : earlier) {
      if (!are_same_output(other, output)) continue;
      throw Error("{} and {} both write to {}", other.name, output.name,
                  output.path == "-" ? "standard output" : output.path);
    }
    require_writable(output.path);
    earlier.push_back(output);
  }
}

}  // namespace reprdiff
