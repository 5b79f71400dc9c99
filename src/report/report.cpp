#include "report/report.hpp"

#include <algorithm>
#include <format>

#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Cases that never reached the subject, and are in no finding.
std::uint64_t accepted_absences(const Tally& tally) {
  std::uint64_t count = tally.cases - tally.compared;
  for (const auto& [kind, finding] : tally.findings)
    count -= is_absence(kind) ? std::min(count, finding.count) : 0;
  return std::min(count, tally.known);
}

}  // namespace

std::string Report::oracle_name(const Surface& surface) const {
  const auto oracle = oracles.find(surface.name.substr(0, surface.name.find('.')));
  return oracle == oracles.end() ? "expected" : oracle->second.name;
}

std::uint64_t Changes::count(ChangeDirection direction) const {
  std::uint64_t total = 0;
  for (const Bug& bug : bugs) total += bug.direction == direction ? bug.count : 0;
  return total;
}

void Totals::add(const Tally& tally) {
  planned += tally.planned;
  cases += tally.cases;
  compared += tally.compared;
  diverged += tally.diverged();
  known += tally.known;
  tolerated += tally.tolerated;
  digest += tally.digest;
}

Totals totals_of(const Report& report) {
  Totals totals;
  for (const SubjectReport& subject : report.subjects) {
    for (const Tally& tally : subject.tallies) totals.add(tally);
  }
  return totals;
}

std::vector<std::pair<const Surface*, Totals>> totals_by_surface(const SubjectReport& subject) {
  std::vector<std::pair<const Surface*, Totals>> rows;
  for (const Tally& tally : subject.tallies) {
    if (rows.empty() || rows.back().first != tally.surface) rows.push_back({tally.surface, {}});
    rows.back().second.add(tally);
  }
  return rows;
}

bool is_complete(const Tally& tally) {
  return tally.counted() == tally.planned && tally.abandoned == 0;
}

Verdict verdict_of(const Report& report) {
  bool is_incomplete = report.is_partial;
  for (const SubjectReport& subject : report.subjects) {
    if (std::ranges::none_of(subject.tallies, &Tally::compared)) return Verdict::none;
    for (const Tally& tally : subject.tallies) is_incomplete |= !is_complete(tally);
  }
  const std::uint64_t failures = report.changes
                                     ? report.changes->count(ChangeDirection::broken) +
                                           report.changes->count(ChangeDirection::changed)
                                     : totals_of(report).diverged;
  if (failures > 0 || !report.stale.empty()) return Verdict::fail;
  return is_incomplete || report.subjects.empty() ? Verdict::none : Verdict::pass;
}

std::string_view name_of(Verdict verdict) {
  return verdict == Verdict::pass ? "pass" : verdict == Verdict::fail ? "fail" : "none";
}

std::vector<ListedFinding> findings_of(const Report& report) {
  std::vector<ListedFinding> all;
  for (const SubjectReport& subject : report.subjects) {
    for (const Tally& tally : subject.tallies) {
      for (const auto& [kind, finding] : tally.findings)
        all.push_back({&subject, &tally, &finding});
    }
  }
  std::ranges::stable_sort(all, [](const ListedFinding& a, const ListedFinding& b) {
    return std::tie(a.finding->kind, b.finding->count) <
           std::tie(b.finding->kind, a.finding->count);
  });
  return all;
}

std::vector<std::string> untested_lines(const Report& report) {
  std::vector<std::string> lines = report.not_tested;
  for (const SubjectReport& subject : report.subjects) {
    std::map<std::string, std::pair<std::uint64_t, std::vector<std::string>>> by_reason;
    for (const Tally& tally : subject.tallies) {
      for (const auto& [reason, count] : tally.untested) {
        by_reason[reason].first += count;
        add_once(by_reason[reason].second, tally.surface->name);
      }
      if (tally.counted() < tally.planned) {
        auto& [total, surfaces] = by_reason["planned, but not reached"];
        total += tally.planned - tally.counted();
        add_once(surfaces, tally.surface->name);
      }
      if (const std::uint64_t count = accepted_absences(tally); count > 0) {
        auto& [total, surfaces] = by_reason["unsupported or not delivered, as the baseline knows"];
        total += count;
        add_once(surfaces, tally.surface->name);
      }
    }
    for (const auto& [reason, where] : by_reason) {
      lines.push_back(
          std::format("{} of {}{}: {}", format_count(where.first, "case"), join(where.second, ", "),
                      report.subjects.size() > 1 ? " on " + subject.provenance.name : "", reason));
    }
  }
  return lines;
}

void add_once(std::vector<std::string>& lines, const std::string& line) {
  if (std::ranges::count(lines, line) == 0) lines.push_back(line);
}

}  // namespace reprdiff
