#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "answer/patience.hpp"
#include "answer/probe_run.hpp"

namespace reprdiff {

/// Makes, or finds again, the build of some source files.
using Builder =
    std::function<std::shared_ptr<const Build>(const std::vector<SourceFile>&, bool is_reused)>;

/// A probe on one implementation. It runs batches to the end, finds the cases that stop a run, and
/// gives up when that takes too long. Any number of threads may use it.
class ProbeDriver {
 public:
  ProbeDriver(Probe probe, Builder builder, HangPolicy hangs);

  const Probe& probe() const { return probe_; }

  /// A run without cases.
  struct TryOut {
    std::optional<Failure> failure;
    Seconds taken{};
  };
  TryOut try_out();
  /// Takes over what another driver of the same program found.
  void adopt(const TryOut& result) { patience_.note_startup(result.taken); }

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
  void note_answers() { patience_.note_answer(); }

  /// Whether the case has to stay out of an ordinary batch.
  bool sets_apart(const Case& item) const;

  /// If so, every further case is abandoned.
  bool has_given_up() const { return patience_.has_given_up(); }

  /// How the first source that was too large for the implementation was refused, or "".
  std::string size_refusal() const;

 private:
  const Build& shared_build();
  std::optional<Setback> run_once(CaseRange cases, std::span<Result> answers, Seconds timeout);
  bool answer_or_split(CaseRange cases, std::span<Result> answers, std::string& incident);
  bool blame_lone_case(CaseRange cases, std::span<Result> answers, Setback setback);
  bool was_only_slow(CaseRange cases, const Setback& setback, Seconds in_parts);
  void blame(const Case& item, const Failure& failure, Result& answer);

  Probe probe_;
  Builder builder_;
  Patience patience_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Build> build_;
  std::string size_refusal_;
};

}  // namespace reprdiff
