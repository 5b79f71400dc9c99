#include "answer/conversation.hpp"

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
struct Errand {
  BatchPointer batch;
  bool is_mixed = false;
  std::vector<Case> ordinary;
  std::vector<Result> ordinary_answers;

  std::span<Case> cases() { return is_mixed ? ordinary : batch->cases(); }
  std::span<Result> answers() { return is_mixed ? ordinary_answers : batch->answers(); }
};

class Conversation {
 public:
  Conversation(Channel& channel, BatchSource source)
      : channel_(channel), source_(std::move(source)) {}

  BatchPointer next() {
    const Probe& probe = channel_.probe();
    if (errands_.empty() &&
        (probe.embeds != 0 || probe.framing == Framing::exit_only || channel_.has_given_up())) {
      BatchPointer batch = source_(probe.embeds != 0 ? probe.embeds : full_batch_size);
      if (batch) channel_.answer(batch->cases(), batch->answers());
      return batch;
    }
    if (errands_.empty() && !take_errand()) return nullptr;
    answer_oldest();
    Errand errand = std::move(errands_.front());
    errands_.pop_front();
    if (errand.is_mixed) rejoin(errand);
    return std::move(errand.batch);
  }

 private:
  bool take_errand() {
    Errand errand{source_(batch_size_)};
    if (!errand.batch) return false;
    const auto is_ordinary = [&](const Case& item) { return !channel_.sets_apart(item); };
    const bool may_be_mixed = channel_.probe().can_carry || channel_.probe().goes_alone;
    if (may_be_mixed && !std::ranges::all_of(errand.cases(), is_ordinary)) {
      std::ranges::copy_if(errand.cases(), std::back_inserter(errand.ordinary), is_ordinary);
      errand.ordinary_answers.resize(errand.ordinary.size());
      errand.is_mixed = true;
    }
    errands_.push_back(std::move(errand));
    return true;
  }

  void rejoin(Errand& errand) {
    auto ordinary_answer = errand.ordinary_answers.begin();
    for (std::size_t at = 0; at < errand.batch->size(); ++at) {
      if (channel_.sets_apart(errand.batch->cases()[at])) {
        channel_.answer(errand.batch->cases().subspan(at, 1),
                        errand.batch->answers().subspan(at, 1));
      } else {
        errand.batch->answers()[at] = std::move(*ordinary_answer++);
      }
    }
  }

  void send_one() {
    if (unanswered_ >= unanswered_limit_ || (sent_ == errands_.size() && !take_errand())) {
      return run_->end_input();
    }
    Errand& errand = errands_[sent_++];
    unanswered_ += errand.batch->size();
    run_->send(errand.cases());
  }

  void feed() {
    while (!run_->input_has_ended() && run_->child().wants_input()) send_one();
  }

  /// The last batch of a run is held until the probe has exited, so first find out if this is it.
  bool oldest_is_last() {
    if (sent_ == 1 && !run_->input_has_ended()) send_one();
    return sent_ == 1;
  }

  void answer_oldest() {
    Errand& errand = errands_.front();
    if (channel_.has_given_up()) {
      end_run();
      return channel_.answer(errand.cases(), errand.answers());
    }
    if (!run_) {
      run_ = channel_.start_run();
      is_wide_ = false;
      send_one();
    }
    const std::optional<Setback> setback = run_->receive(
        errand.cases(), errand.answers(), [this] { feed(); }, [this] { return oldest_is_last(); });
    if (setback) {
      end_run();
      const bool is_blameless =
          !errand.cases().empty() && !channel_.recover(errand.cases(), errand.answers(), *setback);
      // A slow probe that holds its answers in a buffer gives them up when its input ends.
      if (is_blameless && setback->failure.ending.how == Ending::How::timed_out)
        unanswered_limit_ = std::max<std::size_t>(setback->outstanding / 8, 1);
      return;
    }
    channel_.note_answers();
    unanswered_ -= errand.batch->size();
    if (--sent_ == 0) return end_run();
    adjust_pace(errand.batch->size());
  }

  void end_run() {
    run_.reset();
    sent_ = unanswered_ = 0;
  }

  void adjust_pace(std::size_t newly_answered) {
    answered_ += newly_answered;
    const Seconds elapsed = std::chrono::steady_clock::now() - start_;
    const auto fitting =
        static_cast<std::size_t>(static_cast<double>(answered_) * (batch_duration / elapsed));
    batch_size_ = std::clamp(fitting, first_batch_size, full_batch_size);
    if (batch_size_ == full_batch_size && !std::exchange(is_wide_, true))
      run_->child().widen_input();
  }

  Channel& channel_;
  BatchSource source_;
  std::deque<Errand> errands_;  ///< oldest first; the first `sent_` are with the current run
  std::unique_ptr<ProbeRun> run_;
  std::size_t sent_ = 0;
  std::size_t unanswered_ = 0;
  std::size_t unanswered_limit_ = max_unanswered;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t answered_ = 0;
  std::size_t batch_size_ = first_batch_size;
  bool is_wide_ = false;
};

}  // namespace

BatchSource converse(Channel& channel, BatchSource source) {
  return [conversation = std::make_shared<Conversation>(channel, std::move(source))](std::size_t) {
    return conversation->next();
  };
}

}  // namespace reprdiff
