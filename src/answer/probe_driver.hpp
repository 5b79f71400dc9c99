#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answer/probe_run.hpp"

namespace reprdiff {

/// Makes, or finds again, the build of some source files.
using Builder =
    std::function<std::shared_ptr<const Build>(const std::vector<SourceFile>&, bool is_reused)>;

/// When a case counts as a hang. Once one has hung, runs get less time, to find the others quickly.
/// A case that outlasts that is given the whole timeout before it is blamed.
struct HangPolicy {
  Seconds timeout{10};  ///< how long a probe may go without progress
  /// Optional: whether a baseline accepts a hang of this case, so that the short wait will do.
  std::function<bool(const Case&)> is_known;
  /// Otherwise only the first few new hangs are waited out, and later slow cases are abandoned.
  bool waits_for_all = false;
};

/// A probe on one implementation. It runs batches to the end, finds the cases that stop a run, and
/// gives up when that takes too long. Any number of threads may use it.
class ProbeDriver {
 public:
  ProbeDriver(Probe probe, Builder builder, HangPolicy hangs);

  const Probe& probe() const { return probe_; }

  /// Runs the probe without cases. Says why that failed, if it did.
  std::optional<Failure> try_out();

  /// Gives each case an answer or the reason that it has none. See Batch::incident. These three
  /// return whether they found why a run failed, or set the incident.
  bool answer(CaseRange cases, std::span<Result> answers, std::string& incident);
  /// Answers in parts the cases that a run failed on.
  bool split(CaseRange cases, std::span<Result> answers, const Setback& setback,
             std::string& incident);
  /// For a failed run whose parts all passed, taking `in_parts`: sets the incident, unless the run
  /// was only too large or too slow.
  bool report_unexplained(CaseRange cases, const Setback& setback, Seconds in_parts,
                          std::string& incident);

  std::vector<Result> ask(std::span<const Case> cases);

  /// For a caller with its own long run.
  std::unique_ptr<ProbeRun> start_run();
  void note_answers() { has_answered_ = true; }

  /// Whether the case has to stay out of an ordinary batch.
  bool sets_apart(const Case& item) const;

  /// If so, every further case is abandoned.
  bool has_given_up() const;

  /// How the first source that was too large for the implementation was refused, or "".
  std::string size_refusal() const;

 private:
  const Build& shared_build();
  Seconds current_timeout() const;
  std::optional<Setback> run_once(CaseRange cases, std::span<Result> answers, Seconds timeout);
  bool answer_or_split(CaseRange cases, std::span<Result> answers, std::string& incident);
  bool blame_lone_case(CaseRange cases, std::span<Result> answers, Setback setback);
  bool was_only_slow(CaseRange cases, const Setback& setback, Seconds in_parts);
  void blame(const Case& item, const Failure& failure, Result& answer);

  Probe probe_;
  Builder builder_;
  HangPolicy hangs_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Build> build_;
  std::string size_refusal_;

  std::atomic<double> startup_seconds_ = 0;
  std::atomic<double> slowest_case_seconds_ = 0;
  std::atomic<double> recovery_seconds_ = 0;
  std::atomic<int> strikes_ = 0;
  std::atomic<int> hangs_waited_out_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_hung_ = false;
};

}  // namespace reprdiff
