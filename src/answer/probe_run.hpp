#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>

#include "answer/build.hpp"
#include "cases/columns.hpp"

namespace reprdiff {

inline constexpr std::size_t max_answer_size = 1 << 20;

/// A batch that was not answered in full.
struct Setback {
  Failure failure;
  std::size_t answered = 0;  ///< how many answers came, none of them verified
  Seconds timeout{};
  std::size_t outstanding = 0;  ///< the cases that the probe had been sent, later batches included
};

/// One life of a probe: sends batches, and reads and verifies the answers in the same order.
/// After a setback it must not be used again.
class ProbeRun {
 public:
  /// The build must have succeeded and must outlive the run. Throws as Child does.
  ProbeRun(const Probe& probe, const Build& build, Seconds timeout);

  void send(CaseRange cases);
  void end_input();
  bool input_has_ended() const { return input_has_ended_; }
  Child& child() { return child_; }

  /// Reads the answers to the oldest batch. `feed` is called whenever more input would fit.
  /// After the last batch, `is_last` must say so, and the probe must then exit cleanly.
  std::optional<Setback> receive(CaseRange cases, std::span<Result> answers,
                                 const std::function<void()>& feed,
                                 const std::function<bool()>& is_last);

 private:
  bool read_banner();
  bool read_answer(const Case& item, Result& answer);
  bool read_batch_end(CaseRange cases, std::span<const Result> answers);
  bool read_to_exit();
  std::optional<std::string_view> read_line();
  bool wait_for_output();
  void note_progress();

  const Probe& probe_;
  const Build& build_;
  Seconds timeout_;
  Child child_;
  std::string encoded_;
  std::string lines_;
  const std::function<void()>* feed_ = nullptr;

  std::string_view unread_;  ///< the part of the child's output that is not yet split into lines
  std::size_t outstanding_ = 0;
  std::size_t batch_size_ = 0;
  bool keeps_transcript_ = false;
  std::string transcript_;
  Seconds time_left_;  ///< until the next sign of progress
  bool began_ = false;
  bool strips_carriage_return_ = false;
  bool input_has_ended_ = false;
  std::optional<Ending> cut_short_;
};

}  // namespace reprdiff
