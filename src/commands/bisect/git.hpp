#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "process/child.hpp"

namespace reprdiff {

/// A full hash.
using CommitId = std::string;

/// Runs git in a folder, without hooks and without prompts.
Captured try_git(const std::string& directory, Command words, std::string_view input = {});

/// Its output, without the last line end. Throws Error if it fails.
std::string git(const std::string& directory, const Command& words, std::string_view input = {});

[[noreturn]] void fail_git(const std::string& verb, const Captured& run);

/// The entries of git's output that are not empty.
std::vector<std::string> entries_of(std::string_view text, char separator = '\n');

}  // namespace reprdiff
