#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "answer/provenance.hpp"
#include "judge/bug.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

struct SubjectReport {
  Provenance provenance;  ///< its name labels the subject's answers
  std::vector<Tally> tallies;
  std::vector<Divergence> listing;  ///< every divergence, if that was asked for
  std::vector<Bug> bugs;
  /// The words after `reprdiff` that run this subject alone again, without selectors, --type
  /// and outputs: {"check", "--run", "python3 {src}"}. Any --where comes first. Empty if there is
  /// no such command.
  std::vector<std::string> rerun;
};

/// What `compare` found between two subjects, the old build and then the new one.
struct Changes {
  std::vector<Bug> bugs;  ///< from group_changes()

  std::uint64_t count(ChangeDirection direction) const;
};

/// What a sweep covered. Sweeps that differ only in their shard can be merged.
struct SweepRecord {
  std::string generator;
  std::uint64_t seed = 0;
  std::uint64_t count = 0;  ///< cases for each surface and type, over all shards
  std::uint64_t shard = 1;
  std::uint64_t shards = 1;
  std::string options;  ///< whatever else decides its cases and findings
  std::string replay;   ///< the command that runs it again, without --shard
};

/// The outcome of a check, a sweep or a verification. Every output format is made from this.
struct Report {
  std::vector<SubjectReport> subjects;
  /// By dialect. Its name labels the expected answers, and is "reference" if that stood in.
  std::map<std::string, Provenance> oracles;
  std::vector<std::string> notes;
  std::vector<std::string> not_tested;  ///< besides the cases in Tally::untested
  std::vector<std::string> stale;       ///< baseline entries that no longer diverge, a line each
  bool is_partial = false;
  std::optional<SweepRecord> sweep;
  double seconds = 0;
  /// If set, the verdict and every format are about these, and not about the subjects' findings.
  std::optional<Changes> changes;

  /// The label of the expected answers for a surface.
  std::string oracle_name(const Surface& surface) const;
};

enum class Verdict { pass, fail, none };

/// Whether every planned case is accounted for, and none was given up on.
bool is_complete(const Tally& tally);

/// The one place where a run passes: something was compared for each subject, nothing diverges
/// beyond the baseline, and every tally is complete.
Verdict verdict_of(const Report& report);
/// "pass", "fail", "none".
std::string_view name_of(Verdict verdict);

struct ListedFinding {
  const SubjectReport* subject;
  const Tally* tally;
  const Finding* finding;
};

/// Worst first: by kind, and then by count.
std::vector<ListedFinding> findings_of(const Report& report);

/// A subject's counts, over all types, for one surface or for all.
struct Totals {
  std::uint64_t planned = 0;
  std::uint64_t cases = 0;
  std::uint64_t compared = 0;
  std::uint64_t diverged = 0;
  std::uint64_t known = 0;
  std::uint64_t tolerated = 0;
  std::uint64_t digest = 0;

  void add(const Tally& tally);
};
std::vector<std::pair<const Surface*, Totals>> totals_by_surface(const SubjectReport& subject);
Totals totals_of(const Report& report);

/// Everything that was not tested, a line each.
std::vector<std::string> untested_lines(const Report& report);

/// Adds a line unless the list has it.
void add_once(std::vector<std::string>& lines, const std::string& line);

}  // namespace reprdiff
