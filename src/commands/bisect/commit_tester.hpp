#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/bisect/checkout.hpp"
#include "commands/bisect/journal.hpp"

namespace reprdiff {

/// How to get from a commit to a subject that can be asked.
struct BuildRecipe {
  Implementation subject;
  std::string build;  ///< a shell command; empty if the checkout runs as it is
  /// By default the ends have no limit, and they set one for the commits between them.
  std::optional<Seconds> build_timeout;
  std::vector<std::string> kept;  ///< gitignore patterns for caches that outlive a commit
};

enum class BuildMode : unsigned char {
  cached,  ///< on what is kept, and again without it if that leaves nothing to test
  clean,
  end,  ///< clean, with no default time limit, and every case is asked twice
};

struct TrialRequest {
  CommitId commit;
  BuildMode mode = BuildMode::clean;
  Places places;
  /// Optional: given the first answers, chooses the cases to confirm by asking many times.
  std::function<Places(const Trial&)> to_confirm;
};

/// Builds commits in a checkout and asks them, unless the journal has the outcome.
class CommitTester {
 public:
  /// All but the recipe must outlive this.
  CommitTester(const Checkout& checkout, const Journal& journal, const BisectCases& cases,
               BuildRecipe recipe, const ProgressLines& progress);

  /// Shows the step, with `purpose`. A failure of the build or the subject is part of the Trial.
  /// Throws Error for one of git or of our own, and for a subject that no commit could make work.
  Trial test(const TrialRequest& request, const std::string& purpose);

  /// Every build so far.
  const std::vector<TrialRecord>& records() const { return records_; }
  /// How long the next trial may take, by those so far.
  Seconds usual_time() const;

 private:
  Trial run_trial(const TrialRequest& request);
  void ask(const TrialRequest& request, const Implementation& subject, Trial& trial) const;
  std::optional<Seconds> build_limit(BuildMode mode) const;

  const Checkout& checkout_;
  const Journal& journal_;
  const BisectCases& cases_;
  BuildRecipe recipe_;
  const ProgressLines& progress_;
  std::vector<TrialRecord> records_;
  std::size_t end_count_ = 0;  ///< the ends come first in `records_`
};

}  // namespace reprdiff
