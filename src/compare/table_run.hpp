#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "compare/expectations.hpp"
#include "compare/policy.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

/// What a subject made of a table. A case that is right takes no memory.
struct TableRun {
  const CaseTable* table = nullptr;
  /// One for each surface and type, with its plan and its right cases.
  std::vector<Tally> matches;
  /// The other cases of which something was expected, in the table's order, and their places.
  std::vector<Divergence> differences;
  std::vector<std::size_t> places;
  /// The places that were compared: all, unless the run was interrupted.
  std::vector<bool> is_reached;

  /// The case at a place, with both results.
  Divergence at(std::size_t place) const;
  /// Visits each case that was reached, in order.
  void for_each(const std::function<void(std::size_t place, const Comparison&)>& visit) const;
  /// Visits each case that was right, with the expected result, but not at the `skipped` places.
  void for_each_match(const std::function<void(const Case&, const Result&)>& visit,
                      std::span<const std::size_t> skipped = {}) const;

  /// False if the subject gave no answer at all, as when its command dies on starting.
  bool has_answers() const;
  /// Whether the subject answered enough for its silence on a case to mean something.
  bool is_conclusive() const;
};

/// Optional ways to follow a run. All but `tick` are called from many threads at once.
struct RunObserver {
  std::function<void(std::size_t cases)> on_batch;
  std::function<void(std::span<const Divergence>)> on_differences;
  Tick tick;
};

/// Puts a table whose expectations are filled through the pipeline. The table must outlive the
/// result. The second form leaves what it has done in `run` if it throws Interrupted.
TableRun run_table(const Answerers& subject, const Policy& policy, const CaseTable& table);
void run_table(const Answerers& subject, const Policy& policy, const CaseTable& table,
               const RunObserver& observer, TableRun& run);

/// The whole tallies of a run, under a policy that may know more than the run's own did.
std::vector<Tally> tally_run(const Answerers& subject, const Policy& policy, const TableRun& run);

/// Any cases with the expected and the actual result of each, for questions that change no count.
std::vector<Divergence> observe_cases(Expectations& expectations, const Answerers& subject,
                                      Policy policy, std::span<const Case> cases);

}  // namespace reprdiff
