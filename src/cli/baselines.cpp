#include "cli/baselines.hpp"

#include <format>
#include <set>

#include "baseline/baseline_file.hpp"
#include "cases/json_file.hpp"
#include "util/error.hpp"
#include "util/file_lock.hpp"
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
  const std::string text = text_if_any(path);
  file.exists = !trim(text).empty();
  if (file.exists) {
    file.baseline = parse_baseline(path, text);
  } else if (is_named_ && !will_update_ && !std::filesystem::exists(path)) {
    throw Error("there is no baseline {}; `reprdiff check --update-baseline` writes one", path);
  }
  return &file.baseline;
}

void Baselines::update(const std::string& path, const PinAudit& audit) {
  File& file = files_.at(real_path(path));
  file.updates.push_back(audit.update(file.baseline));
  apply_updates(file.baseline, {&file.updates.back(), 1});
}

void Baselines::save(Report& report) {
  // The signal may have killed the subject too, which is no crash to pin.
  throw_if_interrupted();
  for (const auto& [real, file] : files_) {
    PinChanges changes;
    const bool is_written = update_baseline_file(
        file.path, [&](Baseline& baseline) { changes = apply_updates(baseline, file.updates); });
    report.notes.push_back(is_written
                               ? std::format("wrote {}: {}", file.path, describe_changes(changes))
                               : file.path + " is up to date");
  }
}

void Baselines::report_on(Report& report) const {
  for (const auto& [real, file] : files_) {
    if (!file.exists && !will_update_) {
      report.notes.push_back(std::format(
          "{} is not written yet; `check --update-baseline` accepts what diverges now", file.path));
    }
    std::set<std::string> others;
    for (const KnownFinding& known : file.baseline.known) others.insert_range(known.subjects);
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

bool update_baseline_file(const std::string& path, const std::function<void(Baseline&)>& change) {
  const std::filesystem::path file =
      std::filesystem::is_symlink(path) ? real_path(path) : std::filesystem::path(path);
  const FileLock lock(file);
  const std::string old_text = read_text_file(file);
  Baseline baseline = trim(old_text).empty() ? Baseline() : parse_baseline(path, old_text);
  change(baseline);
  const std::string text = with_line_ends_of(old_text, format_baseline(baseline));
  if (text != old_text) replace_file(file, text);
  return text != old_text;
}

std::string path_seen_from_baseline(const std::string& path, const std::string& baseline_path) {
  return real_path(path).lexically_relative(real_path(baseline_path).parent_path());
}

std::vector<std::string> tables_seen_from_baseline(const Scope& scope) {
  std::set<std::string> tables;
  for (const std::string& table : scope.tables) {
    const bool is_stream = table == "-" || (!std::filesystem::is_regular_file(table) &&
                                            !std::filesystem::is_directory(table));
    tables.insert(is_stream ? "-" : path_seen_from_baseline(table, scope.baseline));
  }
  return {tables.begin(), tables.end()};
}

std::string digest_of(const Baseline& baseline) {
  // Checkpoints and shards hold this, so a file that is not there counts as it did in 0.1.0.
  constexpr std::string_view blank =
      "{\n  \"version\": 1,\n  \"by_design\": [],\n  \"known\": []\n}\n";
  return (baseline.digest.empty() ? sha256(blank) : baseline.digest).substr(0, 16);
}

}  // namespace reprdiff
