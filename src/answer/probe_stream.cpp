#include "answer/probe_stream.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace reprdiff {
namespace {

constexpr std::size_t first_batch_size = 32;
constexpr Seconds batch_duration{0.05};
/// A probe that reads on without answering is made to finish at this point, and started afresh.
constexpr std::size_t max_unanswered = 65'536;

/// A batch on its way. If it has cases that need a run of their own, only `ordinary` is sent.
struct PendingBatch {
  Batch batch;
  bool is_mixed = false;
  std::vector<Case> ordinary;
  std::optional<std::vector<Result>> early_answers;  ///< from the search for a failure's cause

  CaseRange sent() const { return is_mixed ? CaseRange(ordinary) : batch.cases; }
};

class ProbeStream {
 public:
  ProbeStream(ProbeDriver& driver, Target target, const BatchSource& source)
      : driver_(driver), target_(target), source_(source) {}

  void run(const BatchSink& sink) {
    while (!pending_.empty() || take_batch()) {
      PendingBatch& oldest = pending_.front();
      if (oldest.early_answers) answers_ = std::move(*oldest.early_answers);
      answers_.resize(std::max(answers_.size(), oldest.batch.cases.size()));
      if (!oldest.early_answers) answer_oldest(std::span(answers_).first(oldest.sent().size()));
      oldest.batch.answers = std::span(answers_).first(oldest.batch.cases.size());
      if (oldest.is_mixed) answer_the_rest(oldest);
      sink(oldest.batch);
      spares_.push_back(std::move(oldest.batch.cases));
      pending_.pop_front();
    }
  }

 private:
  bool take_batch() {
    PendingBatch next{{.cases = CaseColumns(target_)}};
    if (!spares_.empty()) {
      next.batch.cases = std::move(spares_.back());
      next.batch.cases.clear();
      spares_.pop_back();
    }
    source_(batch_size_, next.batch);
    const CaseRange cases = next.batch.cases;
    if (cases.empty()) return false;
    const auto is_ordinary = [&](const Case& item) { return !driver_.sets_apart(item); };
    const bool may_be_mixed = driver_.probe().can_carry || driver_.probe().goes_alone;
    next.is_mixed = may_be_mixed && !std::ranges::all_of(cases, is_ordinary);
    if (next.is_mixed) std::ranges::copy_if(cases, std::back_inserter(next.ordinary), is_ordinary);
    pending_.push_back(std::move(next));
    return true;
  }

  /// Spreads out the ordinary cases' answers, and fills the gaps.
  void answer_the_rest(PendingBatch& pending) {
    Batch& batch = pending.batch;
    std::size_t ordinary = pending.ordinary.size();
    for (std::size_t at = batch.cases.size(); at-- > 0;) {
      const CaseRange one = CaseRange(batch.cases).part(at, 1);
      if (driver_.sets_apart(one.front())) {
        driver_.answer(one, batch.answers.subspan(at, 1), batch.incident);
      } else {
        std::swap(batch.answers[at], batch.answers[--ordinary]);
      }
    }
  }

  void send_one() {
    if (unanswered_ >= unanswered_limit_ || (sent_ == pending_.size() && !take_batch()))
      return run_->end_input();
    const PendingBatch& next = pending_[sent_++];
    unanswered_ += next.batch.cases.size();
    run_->send(next.sent());
  }

  void feed() {
    while (!run_->input_has_ended() && run_->child().wants_input()) send_one();
  }

  /// The last batch of a run is held until the probe has exited, so first find out if this is it.
  bool oldest_is_last() {
    if (sent_ == 1 && !run_->input_has_ended()) send_one();
    return sent_ == 1;
  }

  void answer_oldest(std::span<Result> answers) {
    PendingBatch& oldest = pending_.front();
    if (driver_.has_given_up()) {
      end_run();
      driver_.answer(oldest.sent(), answers, oldest.batch.incident);
      return;
    }
    if (!run_) {
      run_ = driver_.start_run();
      is_wide_ = false;
      send_one();
    }
    const std::optional<Setback> setback = run_->receive(
        oldest.sent(), answers, [this] { feed(); }, [this] { return oldest_is_last(); });
    if (setback) return recover(answers, *setback);
    driver_.note_answers();
    unanswered_ -= oldest.batch.cases.size();
    if (--sent_ == 0) return end_run();
    adjust_pace(oldest.batch.cases.size());
  }

  /// Output that died in a buffer hides how far the probe got, so any batch that it was sent may
  /// hold the case at fault.
  void recover(std::span<Result> answers, const Setback& setback) {
    const std::size_t suspects = sent_;
    end_run();
    PendingBatch& oldest = pending_.front();
    const Stopwatch watch;
    if (!answers.empty() && driver_.split(oldest.sent(), answers, setback, oldest.batch.incident))
      return;
    const Seconds in_parts = watch.elapsed();
    const bool has_timed_out = setback.failure.ending.how == Ending::How::timed_out;
    for (std::size_t at = 1; at < suspects; ++at) {
      if (has_timed_out && watch.elapsed() > setback.timeout) break;  // it is slow
      PendingBatch& later = pending_[at];
      if (driver_.answer(later.sent(), later.early_answers.emplace(later.sent().size()),
                         later.batch.incident)) {
        return;
      }
    }
    const bool is_slow = has_timed_out && watch.elapsed() > setback.timeout;
    if (!is_slow &&
        driver_.report_unexplained(oldest.sent(), setback, in_parts, oldest.batch.incident))
      return;
    // A slow probe that holds its answers in a buffer gives them up when its input ends.
    if (has_timed_out) unanswered_limit_ = std::max<std::size_t>(setback.outstanding / 8, 1);
  }

  void end_run() {
    run_.reset();
    sent_ = unanswered_ = 0;
  }

  void adjust_pace(std::size_t newly_answered) {
    answered_ += newly_answered;
    const auto fitting = static_cast<std::size_t>(static_cast<double>(answered_) *
                                                  (batch_duration / watch_.elapsed()));
    batch_size_ = std::clamp(fitting, first_batch_size, full_batch_size);
    if (batch_size_ == full_batch_size && !std::exchange(is_wide_, true))
      run_->child().widen_input();
  }

  ProbeDriver& driver_;
  Target target_;
  const BatchSource& source_;
  std::deque<PendingBatch> pending_;  ///< oldest first; the first `sent_` are with the current run
  std::vector<CaseColumns> spares_;
  std::vector<Result> answers_;  ///< to the oldest batch
  std::unique_ptr<ProbeRun> run_;
  std::size_t sent_ = 0;
  std::size_t unanswered_ = 0;
  std::size_t unanswered_limit_ = max_unanswered;

  Stopwatch watch_;
  std::size_t answered_ = 0;
  std::size_t batch_size_ = first_batch_size;
  bool is_wide_ = false;
};

}  // namespace

void stream_batches(ProbeDriver& driver, Target target, const BatchSource& source,
                    const BatchSink& sink) {
  const Probe& probe = driver.probe();
  if (probe.embeds == 0 && probe.framing != Framing::exit_only)
    return ProbeStream(driver, target, source).run(sink);
  answer_each_batch(
      target, probe.embeds != 0 ? probe.embeds : full_batch_size, source,
      [&](Batch& batch) { driver.answer(batch.cases, batch.answers, batch.incident); }, sink);
}

}  // namespace reprdiff
