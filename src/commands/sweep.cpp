#include "commands/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <deque>

#include "cases/generator.hpp"
#include "compare/schedule.hpp"
#include "dialects/registry.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t oracle_sample_size = 1000;
constexpr std::uint64_t witness_count = 512;
constexpr std::uint64_t first_round_size = 256;
constexpr std::uint64_t round_growth = 16;
constexpr Seconds round_duration{3};

/// One surface and type of a sweep.
struct Target {
  Target(const SweepPlan& plan, const Surface& surface, Type type, bool is_filter)
      : sequence(surface, type, plan.record.generator, plan.record.seed, plan.args),
        size(sweep_size(plan, surface, type)),
        routes(!is_filter ? route_count(surface) : 1),
        tally(empty_tally(surface, type)) {}

  Case draw(std::uint64_t number) const {
    Case item;
    sequence.draw(number, static_cast<int>(number % routes), item);
    return item;
  }

  CaseSequence sequence;
  std::uint64_t size;
  int routes;  ///< case N takes route N modulo this
  bool asks_oracle = false;
  std::mutex mutex;
  Tally tally;
  std::atomic<std::uint32_t> kinds_seen = 0;
};

class Sweep {
 public:
  Sweep(Session& session, Arbiter& arbiter, const Party* subject, const SweepPlan& plan,
        const SweepObserver& observer)
      : session_(session), arbiter_(arbiter), subject_(subject), plan_(plan), observer_(observer) {
    for (const auto& [surface, types] : plan.selection.chosen) {
      for (const Type type : types) {
        Target& target = targets_.emplace_back(plan, *surface, type,
                                               subject != nullptr && subject->is_filter(*surface));
        target.asks_oracle = subject == nullptr || plan.asks_oracle_always;
        longest_ = std::max(longest_, target.size);
        if (plan.record.count != 0) progress_.total += end_of(target) - start_of(target);
      }
    }
  }

  SweepOutcome run(const SweepState& earlier) {
    for (std::size_t at = 0; at < earlier.tallies.size(); ++at) {
      targets_.at(at).tally = earlier.tallies[at];
      for (const auto& [kind, finding] : earlier.tallies[at].findings)
        note_kind(targets_[at], kind);
      progress_.resumed_cases += earlier.tallies[at].cases;
    }
    cases_done_ = progress_.resumed_cases;
    done_ = earlier.done;
    try {
      run_tasks(2, session_.options().jobs, [this](std::size_t task) {
        task == 0 ? sample_the_oracle() : prove_first_transport();
      });
      run_rounds();
      follow_up();
    } catch (const Interrupted&) {
      return {state(), true};
    }
    return {state(), plan_.record.count != 0 && !is_finished()};
  }

 private:
  std::uint64_t start_of(const Target& target) const {
    return shard_start(target.size, plan_.record.shard, plan_.record.shards);
  }
  std::uint64_t end_of(const Target& target) const {
    return shard_start(target.size, plan_.record.shard + 1, plan_.record.shards);
  }
  bool is_finished() const {
    return std::ranges::all_of(
        targets_, [&](const Target& target) { return done_ >= end_of(target) - start_of(target); });
  }
  const Party& examinee() const { return subject_ != nullptr ? *subject_ : session_.reference(); }
  static void note_kind(Target& target, Kind kind) {
    target.kinds_seen |= 1U << static_cast<int>(kind);
  }

  SweepState state() const {
    SweepState result{.done = done_, .reached = std::max(done_, reached_)};
    for (const Target& target : targets_) result.tallies.push_back(target.tally);
    return result;
  }

  /// Where the oracle disagrees with the reference on these, it is asked about everything.
  void consult_oracle(const std::function<std::vector<Case>(const Target&)>& questions) {
    run_tasks(targets_.size(), session_.options().jobs, [&](std::size_t at) {
      Target& target = targets_[at];
      if (target.asks_oracle || !session_.has_oracle(dialect_of(*target.tally.surface))) return;
      const std::vector<Case> cases = questions(target);
      std::vector<Result> answers = session_.oracle().ask(cases);
      target.asks_oracle = !arbiter_.settle(cases, answers, session_.reference().ask(cases));
    });
  }

  void sample_the_oracle() {
    consult_oracle([](const Target& target) {
      std::vector<Case> sample;
      for (std::uint64_t at = 0; at < std::min(oracle_sample_size, target.size); ++at) {
        sample.push_back(
            target.draw(target.size <= oracle_sample_size ? at : Random::mix(at) % target.size));
      }
      return sample;
    });
  }

  void prove_first_transport() { examinee().link_for(targets_.front().draw(0)); }

  void run_rounds() {
    const Clock::time_point start = Clock::now();
    std::uint64_t round_size = plan_.time_limit || observer_.on_round ? first_round_size : longest_;
    Seconds quickest_round = Seconds::max();
    while (!is_finished()) {
      const Clock::time_point round_start = Clock::now();
      std::vector<Stream> streams;
      reached_ = std::min(done_ + round_size, longest_);
      for (Target& target : targets_) add_streams(target, done_, done_ + round_size, streams);
      run_streams(streams, session_.options().jobs, [this] { show_progress(); });
      done_ = reached_;
      if (observer_.on_round) observer_.on_round(state());

      // Starting the probes is paid each round, so a round must be long beside the shortest yet.
      const Seconds taken = Clock::now() - round_start;
      quickest_round = std::min(quickest_round, taken);
      Seconds next = std::max(round_duration, 8 * quickest_round);
      if (plan_.time_limit) {
        const Seconds left = *plan_.time_limit - (Clock::now() - start);
        if (left < quickest_round) break;
        next = std::min(next, left);
      }
      const double growth = std::min<double>(next / taken, round_growth);
      round_size = std::max<std::uint64_t>(
          static_cast<std::uint64_t>(static_cast<double>(round_size) * growth), 1);
    }
  }

  /// Adds a stream a route for the shard's cases at offsets `from` to `to`.
  void add_streams(Target& target, std::uint64_t from, std::uint64_t to,
                   std::vector<Stream>& streams) {
    const std::uint64_t length = end_of(target) - start_of(target);
    const std::uint64_t begin = start_of(target) + std::min(from, length);
    const std::uint64_t end = start_of(target) + std::min(to, length);
    for (std::uint64_t first = begin; first < std::min<std::uint64_t>(end, begin + target.routes);
         ++first) {
      const auto fill = [&target, first,
                         route = static_cast<int>(first % target.routes)](Batch& batch) {
        std::uint64_t number = first + batch.first * target.routes;
        for (Case& item : batch.cases()) {
          target.sequence.draw(number, route, item);
          number += target.routes;
        }
      };
      const auto work = [this, &target, first](BatchSource source,
                                               const std::function<void(BatchPointer)>& recycle) {
        judge_stream(target, target.draw(first), std::move(source), recycle);
      };
      streams.push_back({(end - first - 1) / target.routes + 1, fill, work});
    }
  }

  /// Yields batches whose earlier_answers() are the oracle's.
  BatchSource with_oracle_answers(const Case& like, BatchSource source) {
    return [answered = session_.oracle().answer(like, std::move(source))](std::size_t wanted) {
      BatchPointer batch = answered(wanted);
      if (batch) batch->keep_answers();
      return batch;
    };
  }

  /// The reference answers last, and into `scratch`, so that its answers stay in the cache.
  std::span<const Result> expectations(const Target& target, Batch& batch,
                                       std::vector<Result>& scratch) {
    if (subject_ == nullptr) return batch.earlier_answers();
    scratch.resize(std::max(scratch.size(), batch.size()));
    const std::span<Result> by_reference = std::span(scratch).first(batch.size());
    session_.reference().answer_in_process(batch.cases(), by_reference);
    if (!target.asks_oracle) return by_reference;
    arbiter_.settle(batch.cases(), batch.earlier_answers(), by_reference);
    return batch.earlier_answers();
  }

  void judge_stream(Target& target, const Case& like, BatchSource source,
                    const std::function<void(BatchPointer)>& recycle) {
    Tally tally = empty_tally(*like.surface, like.type);
    const auto hand_in = [&] {
      const std::lock_guard lock(target.mutex);
      target.tally.merge(tally);
    };
    try {
      if (target.asks_oracle) source = with_oracle_answers(like, std::move(source));
      const BatchSource answered = examinee().answer(like, std::move(source));
      std::vector<Result> scratch;
      while (BatchPointer batch = answered(full_batch_size)) {
        const std::span<const Result> expected = expectations(target, *batch, scratch);
        excuse_undelivered(examinee(), plan_.policy, batch->cases(), expected, batch->answers());
        judge_cases(examinee(), plan_.policy, batch->cases(), expected, batch->answers(), tally);
        cases_done_ += batch->size();
        for (const auto& [kind, finding] : tally.findings) note_kind(target, kind);
        recycle(std::move(batch));
      }
    } catch (const Interrupted&) {
      hand_in();
      throw;
    }
    hand_in();
  }

  void show_progress() {
    progress_.cases = cases_done_;
    progress_.findings = 0;
    for (const Target& target : targets_)
      progress_.findings += std::popcount(target.kinds_seen.load());
    if (observer_.on_progress) observer_.on_progress(progress_);
  }

  /// Checks every example with the oracle, and starts over by the oracle where the reference erred.
  void confirm_with_oracle() {
    std::vector<bool> trusted;
    for (const Target& target : targets_) trusted.push_back(!target.asks_oracle);
    consult_oracle([](const Target& target) {
      std::vector<Case> examples;
      for (const auto& [kind, finding] : target.tally.findings) {
        for (const Divergence& example : finding.examples) examples.push_back(example.item);
      }
      return examples;
    });
    std::vector<Stream> streams;
    for (std::size_t at = 0; at < targets_.size(); ++at) {
      Target& target = targets_[at];
      if (!trusted[at] || !target.asks_oracle) continue;
      cases_done_ -= target.tally.cases;
      target.tally = empty_tally(*target.tally.surface, target.tally.type);
      add_streams(target, 0, done_, streams);
    }
    run_streams(streams, session_.options().jobs, [this] { show_progress(); });
  }

  /// The witnesses are the first cases of the whole sweep, so that every shard has the same.
  void follow_up() {
    confirm_with_oracle();
    for (Target& target : targets_) {
      confirm_findings(examinee(), {&target.tally, 1});
      if (!has_refutable_cause(target.tally)) continue;
      std::vector<Case> witnesses;
      for (std::uint64_t number = 0; number < std::min(witness_count, target.sequence.size());
           ++number) {
        witnesses.push_back(target.draw(number));
      }
      drop_refuted_causes(witnesses, session_.reference().ask(witnesses), examinee().ask(witnesses),
                          target.tally);
    }
  }

  Session& session_;
  Arbiter& arbiter_;
  const Party* subject_;
  const SweepPlan& plan_;
  const SweepObserver& observer_;
  std::deque<Target> targets_;
  std::uint64_t longest_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t reached_ = 0;
  std::atomic<std::uint64_t> cases_done_ = 0;
  SweepProgress progress_;
};

}  // namespace

std::uint64_t sweep_size(const SweepPlan& plan, const Surface& surface, Type type) {
  constexpr std::uint64_t most = std::uint64_t{1} << 62;
  const CaseSequence sequence(surface, type, plan.record.generator, plan.record.seed);
  return std::min(sequence.size(), plan.record.count != 0 ? plan.record.count : most);
}

std::uint64_t shard_start(std::uint64_t count, std::uint64_t shard, std::uint64_t shards) {
  return static_cast<std::uint64_t>(Uint128{count} * (shard - 1) / shards);
}

SweepOutcome run_sweep(Session& session, Arbiter& arbiter, const Party* subject,
                       const SweepPlan& plan, const SweepState& state,
                       const SweepObserver& observer) {
  return Sweep(session, arbiter, subject, plan, observer).run(state);
}

}  // namespace reprdiff
