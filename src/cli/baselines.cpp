#include "cli/baselines.hpp"

#include <set>

#include "baseline/baseline_file.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/hash.hpp"
#include "util/interrupt.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::string text_if_any(const std::string& path) {
  return path == "-" || std::filesystem::exists(path) ? read_text_file(path) : "";
}

/// By kind, so that nobody accepts a crash or a lost surface without being told.
std::string describe_changes(const PinChanges& changes) {
  std::uint64_t added = 0;
  std::vector<std::string> kinds;
  for (const auto& [kind, count] : changes.added) {
    added += count;
    kinds.push_back(std::format("{} {}", format_count(count), name_of(kind)));
  }
  return std::format("{} added{}, {} removed", format_count(added, "pin"),
                     kinds.empty() ? "" : " (" + join(kinds, ", ") + ")",
                     format_count(changes.removed));
}

}  // namespace

Baselines::Baselines(const Setup& setup, bool will_update)
    : is_named_(setup.names_baseline()), will_update_(will_update) {
  if ((is_named_ || will_update) && setup.profiles().empty())
    throw Error("a baseline is for a subject; give one with --run, --compile or --filter");
}

Baseline* Baselines::open(const std::string& path) {
  if (will_update_ && (path.empty() || path == "-"))
    throw Error("--update-baseline needs --baseline FILE, or a \"baseline\" in the config");
  if (path.empty()) return nullptr;
  const auto [entry, is_new] = files_.try_emplace(real_path(path), File{path});
  File& file = entry->second;
  if (!is_new) return &file.baseline;
  if (will_update_) require_writable(path);
  file.text = text_if_any(path);
  if (!trim(file.text).empty()) {
    file.baseline = parse_baseline(path, file.text);
  } else if (is_named_ && !will_update_ && !std::filesystem::exists(path)) {
    throw Error("there is no baseline {}; `reprdiff check --update-baseline` writes one", path);
  }
  return &file.baseline;
}

void Baselines::update(const std::string& path, const Sitting& sitting) {
  File& file = files_.at(real_path(path));
  const auto [added, removed] = update_pins(file.baseline, sitting);
  for (const auto& [kind, count] : added) file.changes.added[kind] += count;
  file.changes.removed += removed;
}

void Baselines::save(Report& report) {
  // The signal may have killed the subject too, which is no crash to pin.
  throw_if_interrupted();
  for (auto& [real, file] : files_) {
    std::string text = format_baseline(file.baseline);
    if (text == file.text) {
      report.notes.push_back(file.path + " is up to date");
      continue;
    }
    if (text_if_any(file.path) != file.text)
      throw Error("{} changed while the check ran, and was left as it is; run again", file.path);
    replace_file(real, text);
    file.text = std::move(text);
    report.notes.push_back(std::format("wrote {}: {}", file.path, describe_changes(file.changes)));
  }
}

void Baselines::report_on(Report& report) const {
  for (const auto& [real, file] : files_) {
    if (file.text.empty() && !will_update_) {
      report.notes.push_back(std::format(
          "{} is not written yet; `check --update-baseline` accepts what diverges now", file.path));
    }
    std::set<std::string> others;
    for (const KnownFinding& known : file.baseline.known) others.insert(known.subject);
    for (const DesignRule& rule : file.baseline.rules) others.insert(rule.subject);
    others.erase("");
    for (const SubjectReport& subject : report.subjects) others.erase(subject.provenance.name);
    if (!others.empty() && totals_of(report).diverged > 0) {
      report.notes.push_back(std::format("{} has entries for subjects that did not run: '{}'",
                                         file.path,
                                         join(std::vector(others.begin(), others.end()), "', '")));
    }
  }
  if (!report.stale.empty() && !will_update_)
    report.notes.emplace_back("--update-baseline removes stale pins");
}

std::vector<std::string> tables_seen_from_baseline(const Scope& scope) {
  std::set<std::string> tables;
  for (const std::string& table : scope.tables) {
    const bool is_stream = table == "-" || !std::filesystem::is_regular_file(table);
    tables.insert(is_stream ? "-"
                            : real_path(table)
                                  .lexically_relative(real_path(scope.baseline).parent_path())
                                  .string());
  }
  return {tables.begin(), tables.end()};
}

std::string digest_of(const Baseline& baseline) {
  return sha256(format_baseline(baseline)).substr(0, 16);
}

}  // namespace reprdiff
