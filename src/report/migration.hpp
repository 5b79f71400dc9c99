#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "cases/migrated_literal.hpp"

namespace reprdiff {

struct MigratedFile {
  std::string path;
  std::vector<MigratedLiteral> literals;
  std::string patch;  ///< empty unless one was asked for and something is rewritten
};

/// The outcome of `migrate`.
struct MigrationReport {
  std::string from;
  std::string to;
  std::vector<MigratedFile> files;
  /// For each of the two dialects, what confirmed the bits: "llvm23: LLVM 23.1.3".
  std::vector<std::string> proofs;
  std::string patch_folder;  ///< where the patch applies, if not in the current folder
};

struct MigrationTotals {
  std::uint64_t literals = 0;
  std::uint64_t rewritten = 0;
  std::uint64_t rewritten_files = 0;
  std::uint64_t left_to_user = 0;
};
MigrationTotals totals_of(const MigrationReport& report);

enum class ListedLiterals : unsigned char { left_to_user, changed, all };

/// A line for each listed literal, which starts with FILE:LINE, and then the counts.
std::string format_migration_report(const MigrationReport& report, ListedLiterals listed);

/// In the format of docs/migrate.md.
Json migration_report_to_json(const MigrationReport& report);

}  // namespace reprdiff
