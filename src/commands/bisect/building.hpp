#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "answer/implementation.hpp"
#include "commands/bisect/cache_folder.hpp"
#include "commands/bisect/checkout.hpp"

namespace reprdiff {

/// How a build went.
struct BuildOutcome {
  std::string failure;  ///< why it failed, or ""
  Seconds time{0};
};

/// Runs a shell command, if there is one, in the checkout's counterpart of the folder by which the
/// repository was named. All that it prints goes to the file `log`.
BuildOutcome run_build(const Checkout& checkout, const std::string& command,
                       std::optional<Seconds> limit, const std::filesystem::path& log);

/// The last lines of a log, and its path.
std::string quote_log(const std::filesystem::path& log);

/// The subject, made to run in the counterpart of its folder below `top`, which this creates.
Implementation subject_below(const std::filesystem::path& top, const Repository& repository,
                             Implementation subject);

struct RevisionBuild {
  std::string repository = ".";
  std::string revision;  ///< what --old names
  std::string build;     ///< a shell command; empty if a checkout runs as it is
  std::optional<Seconds> timeout;
  ProgressLines progress = [](const std::string&) {};
};

struct BuiltRevision {
  NamedCommit commit;
  Implementation subject;  ///< it runs in the built tree
  bool was_cached = false;
};

/// Builds a revision in a clean checkout, as bisect does, and keeps the tree in the user's cache,
/// so that the same commit and command are built only once. Throws Error, with the end of the log,
/// if the build fails. No other thread may be running.
BuiltRevision build_revision(const RevisionBuild& request, const Implementation& subject);

}  // namespace reprdiff
