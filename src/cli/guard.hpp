#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/config.hpp"

// Keeps a command from destroying its own files.

namespace reprdiff {

/// A file of a command, and what a message calls it: "--json" for an output, "the table" for an
/// input. An empty path is no file, and "-" is a standard stream.
struct NamedFile {
  std::string name;
  std::string path;
};
using NamedFiles = std::vector<NamedFile>;

/// Gives each of the paths the same name.
NamedFiles name_files(const std::string& name, std::span<const std::string> paths);

/// The programs and other files that a subject's or an oracle's commands name, even inside a word,
/// as in --script=FILE or sh -c 'cat FILE'.
NamedFiles files_named_by(const std::string& name, const Implementation& implementation);

/// A subject's files, its tables and its baseline.
NamedFiles files_named_by(const Profile& profile);

/// The config itself, and the files of all its subjects and oracles, whether they run or not.
NamedFiles files_named_by(const Config& config);

/// The files that oracle settings name.
NamedFiles files_named_by(const OracleSettings& settings);

/// Every command that writes a file calls this before any work. Throws Error if an output cannot
/// be written, or is another output or an input, by whatever path or link. The files of the user's
/// own dialects always count as inputs.
void guard_outputs(const NamedFiles& outputs, NamedFiles inputs);

}  // namespace reprdiff
