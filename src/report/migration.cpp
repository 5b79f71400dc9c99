#include "report/migration.hpp"

#include <format>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "report/columns.hpp"
#include "report/json.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

bool is_listed(const MigratedLiteral& literal, ListedLiterals listed) {
  return listed == ListedLiterals::all ||
         (listed == ListedLiterals::changed ? literal.needs_change() : literal.is_left_to_user());
}

std::string format_literal_line(const std::string& path, const MigratedLiteral& literal) {
  std::string line = std::format("{}:{}: {} in {}: {}{}{}", printable(path), literal.line,
                                 name_of(literal.fate), name_of(literal.place), literal.type_name,
                                 literal.type ? " " : "", printable(literal.text, 80));
  if (!literal.replacement.empty()) line += " becomes " + literal.replacement;
  if (!literal.remark.empty()) line += std::format(" ({})", literal.remark);
  return line + (literal.is_left_to_user() ? "; edit it by hand\n" : "\n");
}

std::string_view meaning_of(LiteralFate fate) {
  switch (fate) {
    case LiteralFate::refused: return "the new syntax refuses it";
    case LiteralFate::other_bits: return "the new syntax reads other bits";
    case LiteralFate::accepted: return "no longer an error";
    case LiteralFate::unmatched: return "the new printer's text does not match";
    case LiteralFate::unsure: return "too little of it is written to tell";
    case LiteralFate::legacy: return "old hex, which the new syntax still reads";
    case LiteralFate::same: return "needs no change";
    case LiteralFate::ignored: return "not a literal that works today";
  }
  std::unreachable();
}

std::string format_migration_counts(const MigrationReport& report) {
  std::map<LiteralFate, std::uint64_t> counts;
  for (const MigratedFile& file : report.files) {
    for (const MigratedLiteral& literal : file.literals) ++counts[literal.fate];
  }
  TextRows rows;
  for (const auto& [fate, count] : counts)
    rows.push_back(
        {std::string(name_of(fate)), format_count(count), std::string(meaning_of(fate))});
  TextRows proofs;
  for (const std::string& proof : report.proofs) proofs.push_back({"proved by", printable(proof)});
  if (!report.patch_folder.empty()) proofs.push_back({"apply in", printable(report.patch_folder)});
  const MigrationTotals totals = totals_of(report);
  return std::format(
      "{}{}{} to {}: {} in {}; {} to rewrite in {}, {} to edit by hand\n", format_columns(rows),
      format_columns(proofs), report.from, report.to, format_count(totals.literals, "literal"),
      format_count(report.files.size(), "file"), format_count(totals.rewritten),
      format_count(totals.rewritten_files, "file"), format_count(totals.left_to_user));
}

Json literal_to_json(const std::string& path, const MigratedLiteral& literal) {
  Json json = {{"file", path},
               {"line", literal.line},
               {"place", name_of(literal.place)},
               {"text", literal.text},
               {"fate", name_of(literal.fate)}};
  if (literal.type) json["type"] = name_of(*literal.type);
  if (literal.type && literal.bits)
    json["bits"] = format_bits(format_of(*literal.type), *literal.bits);
  if (!literal.replacement.empty()) json["replacement"] = literal.replacement;
  if (!literal.remark.empty()) json["remark"] = literal.remark;
  return json;
}

}  // namespace

MigrationTotals totals_of(const MigrationReport& report) {
  MigrationTotals totals;
  for (const MigratedFile& file : report.files) {
    const std::uint64_t before = totals.rewritten;
    for (const MigratedLiteral& literal : file.literals) {
      totals.rewritten += literal.replacement.empty() ? 0 : 1;
      totals.left_to_user += literal.is_left_to_user() ? 1 : 0;
    }
    totals.literals += file.literals.size();
    totals.rewritten_files += totals.rewritten > before ? 1 : 0;
  }
  return totals;
}

std::string format_migration_report(const MigrationReport& report, ListedLiterals listed) {
  std::string text;
  for (const MigratedFile& file : report.files) {
    for (const MigratedLiteral& literal : file.literals) {
      if (is_listed(literal, listed)) text += format_literal_line(file.path, literal);
    }
  }
  return text + (text.empty() ? "" : "\n") + format_migration_counts(report);
}

Json migration_report_to_json(const MigrationReport& report) {
  Json literals = Json::array();
  for (const MigratedFile& file : report.files) {
    for (const MigratedLiteral& literal : file.literals)
      literals.push_back(literal_to_json(file.path, literal));
  }
  const MigrationTotals totals = totals_of(report);
  return {{"schema", report_schema},
          {"from", report.from},
          {"to", report.to},
          {"files", report.files.size()},
          {"rewritten", totals.rewritten},
          {"by_hand", totals.left_to_user},
          {"proved_by", report.proofs},
          {"literals", std::move(literals)}};
}

}  // namespace reprdiff
