#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "answer/probe_run.hpp"

namespace reprdiff {

/// Makes, or finds again, the build of some source files.
using Builder =
    std::function<std::shared_ptr<const Build>(const std::vector<SourceFile>&, bool is_reused)>;

/// A probe on one implementation. It runs batches to the end, finds the cases that stop a run, and
/// gives up when that takes too long. Any number of threads may use it.
class Channel {
 public:
  Channel(Probe probe, Builder builder, Seconds timeout);

  const Probe& probe() const { return probe_; }

  /// Runs the probe without cases. Says why that failed, if it did.
  std::optional<Failure> try_out();

  /// Gives each case an answer or the reason that it has none.
  void answer(std::span<const Case> cases, std::span<Result> answers);
  std::vector<Result> answer(std::span<const Case> cases);

  /// For a caller with its own long run: starts one, and deals with a batch on which it failed.
  std::unique_ptr<ProbeRun> start_run();
  /// Returns whether any case was found at fault.
  bool recover(std::span<const Case> cases, std::span<Result> answers, const Setback& setback);
  void note_answers() { has_answered_ = true; }

  /// Whether the case has to stay out of an ordinary batch.
  bool sets_apart(const Case& item) const;

  /// If so, every further case is untested.
  bool has_given_up() const;

 private:
  const Build& shared_build();
  Seconds timeout() const;
  std::optional<Setback> run_once(std::span<const Case> cases, std::span<Result> answers);
  bool answer_or_split(std::span<const Case> cases, std::span<Result> answers);
  bool was_only_slow(std::span<const Case> cases, const Setback& setback, Seconds in_parts);
  void answer_together(std::span<const Case> cases, std::span<Result> answers);
  void blame(const Case& item, const Failure& failure, Result& answer);

  Probe probe_;
  Builder builder_;
  Seconds timeout_;
  std::mutex build_mutex_;
  std::shared_ptr<const Build> build_;

  std::atomic<double> startup_seconds_ = 0;
  std::atomic<double> recovery_seconds_ = 0;
  std::atomic<int> strikes_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_hung_ = false;
};

/// What a case that was given up on says in place of an answer.
inline constexpr std::string_view given_up = "given up after too many failed runs";

}  // namespace reprdiff
