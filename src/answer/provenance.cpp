#include "answer/provenance.hpp"

#include <algorithm>
#include <filesystem>

#include "util/hash.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

/// The file that a command's word names, if any.
std::optional<std::string> file_named(const Command& command, std::size_t index,
                                      const std::string& directory) {
  if (index == 0) return find_program(command[index], directory);
  std::error_code absent;
  const fs::path path = fs::path(directory) / command[index];
  if (!fs::is_regular_file(path, absent)) return std::nullopt;
  return path;
}

bool is_same_file(const std::string& a, const std::string& b) {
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
      return a_file && b_file ? is_same_file(*a_file, *b_file) : a[i] == b[j];
    };
    std::size_t j = 0;
    while (j < b.size() && !matches(j)) ++j;
    if (j == b.size()) return false;
    is_matched[j] = true;
  }
  return true;
}

}  // namespace

Provenance provenance_of(const Runner& runner) {
  const Implementation& implementation = runner.implementation();
  Provenance result{.name = implementation.name,
                    .compile = format_command(implementation.compile),
                    .run = format_command(implementation.run)};
  for (const Command* command : {&implementation.compile, &implementation.run}) {
    for (std::size_t index = 0; index < command->size(); ++index) {
      if (const auto file = file_named(*command, index, implementation.directory)) {
        result.files[(*command)[index]] = sha256_of_file(*file);
      }
    }
  }
  for (const Link* link : runner.links()) {
    if (link->channel) result.probes[link->name] = {link->transport, link->probe_sha256};
  }
  return result;
}

bool is_same_implementation(const Implementation& a, const Implementation& b) {
  return is_same_command(a.compile, a.directory, b.compile, b.directory) &&
         is_same_command(a.run, a.directory, b.run, b.directory);
}

}  // namespace reprdiff
