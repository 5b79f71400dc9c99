#include "commands/migrate.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <set>

#include "cases/case_line.hpp"
#include "compare/schedule.hpp"
#include "dialects/registry.hpp"
#include "report/patch.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/folders.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// The current folder if it holds all the files, since a patch cannot name one outside its folder.
/// Otherwise the nearest that does.
std::filesystem::path folder_for_patch(std::span<const std::string> files) {
  const auto is_within = [&](const std::filesystem::path& folder) {
    return std::ranges::all_of(files, [&](const std::string& file) {
      return *real_path(file).lexically_relative(folder).begin() != "..";
    });
  };
  if (is_within(real_path("."))) return real_path(".");
  std::filesystem::path folder = real_path(files.front()).parent_path();
  while (!is_within(folder)) folder = folder.parent_path();
  return folder;
}

std::string with_replacements(std::string_view text, std::span<const MigratedLiteral> literals) {
  std::string result;
  std::size_t copied = 0;
  for (const MigratedLiteral& literal : literals) {
    if (literal.replacement.empty()) continue;
    result.append(text, copied, literal.offset - copied).append(literal.replacement);
    copied = literal.offset + literal.text.size();
  }
  return result.append(text, copied);
}

/// The distinct cases of one dialect that the fates and replacements rest on.
std::vector<Case> cases_to_prove(const MigrationReport& report, const Dialect& dialect) {
  const Surface* parse = find_surface(dialect.name + ".parse");
  const Surface* print = find_surface(dialect.name + ".print");
  const auto is_before = [](const Case& a, const Case& b) { return compare_cases(a, b) < 0; };
  std::set<Case, decltype(is_before)> cases;
  for (const MigratedFile& file : report.files) {
    for (const MigratedLiteral& literal : file.literals) {
      if (!literal.type || !literal.bits) continue;
      cases.insert({.surface = parse, .type = *literal.type, .text = literal.text});
      cases.insert({.surface = print, .type = *literal.type, .bits = *literal.bits});
      if (dialect.name == report.to && !literal.replacement.empty())
        cases.insert({.surface = parse, .type = *literal.type, .text = literal.replacement});
    }
  }
  return {cases.begin(), cases.end()};
}

/// Says what the dialect's part of the report rests on.
std::string prove_migration(Session& session, const MigrationReport& report,
                            const Dialect& dialect) {
  const Oracle& oracle = session.oracle_of(dialect);
  if (!oracle.missing.empty())
    return std::format("{}: the reference alone ({})", dialect.name, oracle.missing);
  const std::vector<Case> cases = cases_to_prove(report, dialect);
  const std::vector<Result> answers = session.oracle().ask(cases);
  Result expected;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const Case& item = cases[at];
    item.surface->reference(item, {}, expected);
    if (same_answer(expected, answers[at])) continue;
    throw Error("the rewrite cannot be proved: for {}, {} gives {} and the reference {}",
                format_case_line(item), oracle.description,
                format_result_line(answers[at], item.type),
                format_result_line(expected, item.type));
  }
  return std::format("{}: {}", dialect.name, oracle.description);
}

}  // namespace

const Dialect& migration_target(const std::string& name) {
  std::vector<std::string> names;
  for (const Dialect& dialect : all_dialects()) {
    if (!dialect.migrate) continue;
    if (name.empty() || equal_ignoring_case(name, dialect.name)) return dialect;
    names.push_back(dialect.name);
  }
  throw Error("--to takes {}, not '{}'", join(names, " or "), name);
}

std::vector<std::string> files_to_migrate(const Dialect& target,
                                          std::span<const std::string> paths) {
  std::vector<std::string> files;
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    const bool is_folder = std::filesystem::is_directory(path);
    if (!is_folder) open_to_read(path);
    std::vector<std::string> found = is_folder ? files_below(path) : std::vector{path};
    std::erase_if(found,
                  [&](const auto& file) { return ending_of(file) != target.table_extension; });
    if (found.empty())
      throw Error("{} {} {} file", path, is_folder ? "holds no" : "is no", target.table_extension);
    for (const std::string& file : found) {
      if (seen.insert(real_path(file)).second) files.push_back(file);
    }
  }
  return files;
}

MigrationReport migrate_files(Session& session, const Dialect& target,
                              std::span<const std::string> files, bool makes_patch) {
  MigrationReport report{.from = target.migrates_from, .to = target.name};
  const std::filesystem::path folder = real_path(makes_patch ? folder_for_patch(files) : ".");
  if (folder != real_path(".")) report.patch_folder = folder;
  report.files.resize(files.size());
  run_tasks(files.size(), session.options().jobs, [&](std::size_t at) {
    const std::string text = read_file(files[at]);
    without_byte_order_mark(text, files[at]);  // refuses UTF-16
    MigratedFile& file = report.files[at] = {files[at], target.migrate(text)};
    if (!makes_patch) return;
    file.patch = format_patch(real_path(file.path).lexically_relative(folder).native(), text,
                              with_replacements(text, file.literals));
  });
  for (const Dialect* dialect : {&dialect_named(report.from), &target})
    report.proofs.push_back(prove_migration(session, report, *dialect));
  return report;
}

}  // namespace reprdiff
