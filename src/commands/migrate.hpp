#pragma once

#include <span>
#include <string>
#include <vector>

#include "compare/session.hpp"
#include "report/migration.hpp"

namespace reprdiff {

/// The dialect of that name, or for "" the first, that files can migrate to. Throws Error.
const Dialect& migration_target(const std::string& name);

/// The named files, and the target's kind of file in the named folders, each once. Throws Error for
/// a file of another kind, and a folder without any.
std::vector<std::string> files_to_migrate(const Dialect& target,
                                          std::span<const std::string> paths);

/// Reads the files and changes none. The references decide; each oracle that is here is then asked
/// about every literal, old and new. Throws Error if one answers otherwise.
MigrationReport migrate_files(Session& session, const Dialect& target,
                              std::span<const std::string> files, bool makes_patch);

}  // namespace reprdiff
