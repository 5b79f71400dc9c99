#pragma once

#include <map>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "judge/find_bugs.hpp"
#include "report/terminal.hpp"

namespace reprdiff {

/// "break", "fix", "change".
std::string_view noun_of(ChangeDirection direction);

struct NamedCommit {
  std::string id;
  std::string title;

  /// The start of the hash, and the title.
  std::string describe() const;
};

/// The start of a hash, for people.
std::string abbreviate(const std::string& commit);

/// One case, with the subject's output on either side of a change.
struct ChangedCase : Change {
  std::string finding;  ///< its id at the end where the case diverges
};

/// A commit that changed pinned cases, or the commits that may have.
struct Culprit {
  ChangeDirection direction =
      ChangeDirection::broken;  ///< what was looked for; some cases may go another way
  /// Parents first. There are several if all but the last could not be tested.
  std::vector<NamedCommit> candidates;
  std::vector<ChangedCase> cases;  ///< simplest first
  std::vector<Bug> bugs;
  std::vector<std::string> notes;
  bool is_confirmed = false;  ///< the change showed every time that both sides were asked

  bool is_one_commit() const { return is_confirmed && candidates.size() == 1; }
};

/// One build and test of a commit.
struct TrialRecord {
  std::string commit;
  std::string failure;  ///< why it could not be tested, or ""
  bool used_cache = false;
  bool is_resumed = false;  ///< an earlier run made it
  std::string log;          ///< the build's, or ""
  std::vector<std::string> absent_files;
  double build_seconds = 0;
  double subject_seconds = 0;  ///< compiling and running probes
  double seconds = 0;          ///< in all
};

Json trial_to_json(const TrialRecord& trial);
TrialRecord trial_from_json(const Json& json);

/// The outcome of `bisect`.
struct Bisection {
  NamedCommit old_end;
  NamedCommit new_end;
  std::uint64_t commits = 0;
  std::uint64_t cases = 0;
  std::uint64_t pinned = 0;
  std::vector<Culprit> culprits;  ///< at least one; the first is the answer
  /// Pinned cases that no culprit accounts for, counted by direction and finding.
  std::map<std::pair<ChangeDirection, std::string>, std::uint64_t> elsewhere;
  std::vector<TrialRecord> trials;
  std::string build;
  std::string log_folder;  ///< "" if nothing is built
  /// The subject at the new end, the oracles, the notes and the whole time. It has no tallies.
  Report context;
};

std::string format_bisection(const Bisection& bisection, TerminalStyle style);

/// In the format of docs/bisect.md.
Json bisection_to_json(const Bisection& bisection);

}  // namespace reprdiff
