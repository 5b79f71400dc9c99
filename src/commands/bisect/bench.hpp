#pragma once

#include <optional>
#include <set>

#include "commands/bisect/checkout.hpp"
#include "compare/check.hpp"
#include "report/bisection.hpp"

namespace reprdiff {

/// How to get from a commit to a subject that can be asked.
struct BenchOptions {
  Implementation subject;
  std::string build;  ///< a shell command; empty if the checkout runs as it is
  /// By default the ends have no limit, and they set one for the commits between them.
  std::optional<Seconds> build_timeout;
  std::vector<std::string> kept;  ///< gitignore patterns for caches that outlive a commit
  Policy policy;
};

/// What a subject made of one case.
struct Answer {
  Result result;
  std::optional<Kind> kind;  ///< of the divergence, if there is one
};

/// One commit, built and examined.
struct Trial {
  TrialRecord record;
  std::vector<Answer> answers;  ///< one for each case; none if the subject did not start
  std::string build_log;        ///< the last lines, if the build failed
  Provenance provenance;        ///< only at an end
};

enum class Care {
  cached,  ///< build on what is kept, and again without it if that leaves nothing to test
  clean,
  end,  ///< clean, and with no default time limit
};

/// Builds commits in a checkout and examines them.
class Bench {
 public:
  Bench(Session& session, const Selection& selection, const Checkout& checkout,
        BenchOptions options);

  /// A failure of the build or the subject is part of the Trial. Throws Error for one of git or of
  /// our own, and for a subject that no commit could make work.
  Trial test(const CommitId& commit, const Exam& exam, Care care);

  /// Every build so far.
  const std::vector<TrialRecord>& records() const { return records_; }
  /// See Checkout::switch_to().
  const std::set<std::string>& absent_files() const { return absent_files_; }

 private:
  Trial test_once(const CommitId& commit, const Exam& exam, Care care);
  void build(Care care, Trial& trial);
  void examine(const Exam& exam, Care care, Trial& trial);

  Session& session_;
  const Selection& selection_;
  const Checkout& checkout_;
  BenchOptions options_;
  std::string build_folder_;
  TemporaryFolder log_folder_;
  Seconds slowest_end_{0};
  std::vector<TrialRecord> records_;
  std::set<std::string> absent_files_;
};

}  // namespace reprdiff
