#pragma once

#include <optional>
#include <string>
#include <vector>

#include "answer/probe.hpp"
#include "util/files.hpp"

namespace reprdiff {

/// A compiler gets this many times the timeout, since it shows no progress.
inline constexpr int compile_timeout_factor = 6;

/// Throws if a file or a folder cannot be made.
void write_sources(const std::filesystem::path& folder, const std::vector<SourceFile>& files);

/// Source files in a fresh private folder, compiled if the implementation compiles.
class Build {
 public:
  /// `surface` and `type` fill those placeholders. Throws Error if the compiler cannot start.
  Build(const Implementation& implementation, const std::vector<SourceFile>& files, Seconds timeout,
        const std::string& surface = "", std::string_view type = "");

  /// Set if the compiler failed.
  const std::optional<Failure>& failure() const { return failure_; }
  const Launch& launch() const { return launch_; }

  /// `text` with the folder's name taken out, so that messages are the same on every run.
  std::string without_folder(std::string_view text) const;

 private:
  TemporaryFolder folder_;
  std::optional<Failure> failure_;
  Launch launch_;
};

/// One line that says how a run failed, with the most telling line of what it printed.
std::string describe(const Failure& failure);

}  // namespace reprdiff
