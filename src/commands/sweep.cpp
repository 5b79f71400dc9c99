#include "commands/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <ranges>

#include "commands/screening.hpp"
#include "compare/pipeline.hpp"
#include "compare/tallying.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t oracle_sample_size = 1000;
constexpr std::uint64_t oracle_block_size = 65'536;
/// A second probe is not worth starting for fewer cases.
constexpr std::uint64_t least_cases_to_join = 128;
constexpr std::uint64_t least_screened_share = 1 << 17;
constexpr std::uint64_t first_round_size = 256;
constexpr double round_growth = 16;
constexpr Seconds round_duration{3};
/// On resuming, one in this many of the finished cases is asked again, within these bounds.
constexpr std::uint64_t asked_again_interval = 100;
constexpr std::uint64_t least_asked_again = 2000;
constexpr std::uint64_t most_asked_again = 1'000'000;

/// One surface and type of a sweep.
struct Section {
  Section(const SweepPlan& plan, const Surface& surface, Type type)
      : cases(plan, surface, type), tally(empty_tally(surface, type)) {}

  PlannedCases cases;
  bool asks_oracle = false;
  std::mutex mutex;
  Tally tally;
};

/// A route's cases that are still to be taken, counted as RouteShares does.
struct Queue {
  Section& section;
  int route;
  std::uint64_t first;
  std::uint64_t end;
  std::atomic<std::uint64_t> next = first;

  /// Takes a range of up to `wanted` cases. Towards the end it leaves other jobs their share.
  std::pair<std::uint64_t, std::uint64_t> take(std::uint64_t wanted, int jobs) {
    const std::uint64_t left = end - std::min(next.load(), end);
    const std::uint64_t size = std::min(wanted, std::max(left / jobs, least_screened_share));
    const std::uint64_t from = std::min(next.fetch_add(size), end);
    return {from, std::min(from + size, end)};
  }

  /// Draws up to `wanted` cases. Returns how many the plan left out on the way.
  std::uint64_t draw(std::uint64_t wanted, CaseColumns& cases) {
    std::uint64_t taken = 0;
    while (cases.size() == 0 || (taken > cases.size() && cases.size() < wanted / 2)) {
      throw_if_stopped();
      const std::uint64_t room = wanted - cases.size();
      const std::uint64_t from = next.fetch_add(room);
      if (from >= end) break;
      section.cases.draw(route, from, std::min(room, end - from), cases);
      taken += std::min(room, end - from);
    }
    return taken - cases.size();
  }
};

class Sweep {
 public:
  Sweep(Expectations& expectations, const Answerers& subject, const SweepPlan& plan,
        const SweepObserver& observer)
      : expectations_(expectations),
        subject_(subject),
        plan_(plan),
        observer_(observer),
        pipeline_(subject, plan.policy),
        progress_(observer.on_progress) {
    for (const auto& [surface, types] : plan.selection.chosen) {
      for (const Type type : types) {
        Section& section = sections_.emplace_back(plan, *surface, type);
        section.asks_oracle = plan.asks_oracle_always || !trusts_reference(section);
        longest_ = std::max(longest_, section.cases.end() - section.cases.begin());
        if (plan.record.count != 0) progress_.plan(section.cases.count());
      }
    }
  }

  SweepOutcome run(const SweepState& earlier) {
    try {
      sample_the_oracle();
      resume(earlier);
      run_rounds();
      confirm_with_oracle();
    } catch (const Interrupted&) {
      return {state(), true};
    }
    return {state(), plan_.record.count != 0 && done_ < longest_};
  }

 private:
  bool trusts_reference(const Section& section) const {
    return expectations_.trusts_reference(*section.tally.surface, section.tally.type);
  }

  SweepState state() const {
    SweepState result{.done = done_, .reached = std::max(done_, reached_)};
    for (const Section& section : sections_) result.tallies.push_back(section.tally);
    return result;
  }

  /// Returns the sections where the oracle contradicts the reference on these. It judges them from
  /// now on.
  std::vector<Section*> consult_oracle(
      const std::function<void(const Section&, TableBuilder&)>& add_questions) {
    TableBuilder builder;
    for (const Section& section : sections_) {
      if (!section.asks_oracle) add_questions(section, builder);
    }
    CaseTable table = std::move(builder).finish();
    expectations_.fill(table, progress_.tick("asking the oracle"));
    std::vector<Section*> contradicted;
    for (Section& section : sections_) {
      if (!trusts_reference(section) && !std::exchange(section.asks_oracle, true))
        contradicted.push_back(&section);
    }
    return contradicted;
  }

  void sample_the_oracle() {
    consult_oracle([](const Section& section, TableBuilder& builder) {
      const std::uint64_t size = section.cases.size();
      for (std::uint64_t at = 0; at < std::min(oracle_sample_size, size); ++at) {
        // The first numbers reach every route.
        const bool is_in_order = size <= oracle_sample_size || at < 64;
        section.cases.visit(is_in_order ? at : Random::mix(at) % size,
                            [&](const Case& item) { builder.add(item); });
      }
    });
  }

  /// Checks every example with the oracle, and starts over by the oracle where the reference erred.
  void confirm_with_oracle() {
    const auto add_examples = [](const Section& section, TableBuilder& builder) {
      for (const Finding& finding : section.tally.findings | std::views::values) {
        for (const Divergence& example : finding.examples) builder.add(example.item);
      }
    };
    std::deque<Queue> queues;
    for (Section* section : consult_oracle(add_examples)) {
      progress_.uncount(section->tally.planned);
      section->tally = empty_tally(*section->tally.surface, section->tally.type);
      section->tally.planned = add_queues(*section, 0, done_, queues);
    }
    drain(queues);
  }

  /// The hashes of a subject's files miss what those load, so some finished cases are asked again.
  void resume(const SweepState& earlier) {
    if (earlier.tallies.empty()) return;
    const std::uint64_t sample =
        std::clamp(earlier.done / asked_again_interval, least_asked_again, most_asked_again);
    progress_.uncount(run_offsets(0, std::min(sample, earlier.done)));
    std::uint64_t resumed = 0;
    for (auto [section, stored] : std::views::zip(sections_, earlier.tallies)) {
      require_same_behaviour(section.tally, stored);
      section.tally = stored;
      resumed += stored.planned;
      for (const auto& [kind, finding] : stored.findings) progress_.note(kind, finding.example());
    }
    progress_.resume(resumed);
    done_ = earlier.done;
  }

  void require_same_behaviour(const Tally& sample, const Tally& stored) const {
    const auto refuse = [](const Divergence& now) {
      throw Error(
          "the subject has changed since the checkpoint was saved, for in {} now {}; remove "
          "the checkpoint, or name another file",
          now.item.surface->name, describe_in_brief(now.comparison()));
    };
    for (const auto& [kind, finding] : sample.findings) {
      if (kind != Kind::flaky && !stored.findings.contains(kind)) refuse(finding.example());
    }
    std::vector<Divergence> examples;
    for (const Finding& finding : stored.findings | std::views::values) {
      if (finding.examples.front().actual.is_answer()) examples.push_back(finding.examples.front());
    }
    const std::vector<Result> answers = subject_.ask(
        examples | std::views::transform(&Divergence::item) | std::ranges::to<std::vector>());
    for (const auto& [example, answer] : std::views::zip(examples, answers)) {
      if (answer.is_compile_error || same_answer(answer, example.actual)) continue;
      refuse({example.item, example.actual, answer});
    }
  }

  void run_rounds() {
    const Stopwatch watch;
    std::uint64_t round_size = plan_.time_limit || observer_.on_round ? first_round_size : longest_;
    Seconds quickest_round = Seconds::max();
    while (done_ < longest_) {
      const Stopwatch round_watch;
      reached_ = std::min(done_ + round_size, longest_);
      run_offsets(done_, reached_);
      done_ = reached_;
      if (observer_.on_round) observer_.on_round(state());

      // Starting the probes is paid each round, so a round must be long beside the shortest yet.
      const Seconds taken = round_watch.elapsed();
      quickest_round = std::min(quickest_round, taken);
      Seconds next = std::max(round_duration, 8 * quickest_round);
      if (plan_.time_limit) {
        const Seconds left = *plan_.time_limit - watch.elapsed();
        if (left < quickest_round) break;
        next = std::min(next, left);
      }
      const double size = static_cast<double>(round_size) * std::min(next / taken, round_growth);
      round_size = std::max<std::uint64_t>(static_cast<std::uint64_t>(size), 1);
    }
  }

  /// Adds a queue a route for the shard's cases at offsets `from` to `to`, and counts the cases.
  static std::uint64_t add_queues(Section& section, std::uint64_t from, std::uint64_t to,
                                  std::deque<Queue>& queues) {
    const PlannedCases& cases = section.cases;
    const auto count_below = [&](int route, std::uint64_t offset) {
      return cases.routes().count_below(route, std::min(cases.begin() + offset, cases.end()));
    };
    std::uint64_t count = 0;
    for (int route = 0; route < cases.routes().routes(); ++route) {
      const Queue& queue =
          queues.emplace_back(section, route, count_below(route, from), count_below(route, to));
      count += queue.end - queue.first;
    }
    return count;
  }

  std::uint64_t run_offsets(std::uint64_t from, std::uint64_t to) {
    std::deque<Queue> queues;
    std::uint64_t total = 0;
    for (Section& section : sections_) {
      const std::uint64_t count = add_queues(section, from, to, queues);
      section.tally.planned += count;
      total += count;
    }
    drain(queues);
    return total;
  }

  void drain(std::deque<Queue>& queues) {
    const auto step = [&](std::size_t at) {
      Queue& queue = queues[at];
      const std::uint64_t next = queue.next;
      if (next + (next == queue.first ? 1 : least_cases_to_join) > queue.end &&
          (next >= queue.end || !queue.section.asks_oracle)) {
        return false;
      }
      judge(queue);
      return true;
    };
    drain_queues(queues.size(), subject_.jobs(), step, progress_.tick());
  }

  /// Works on a queue until it is empty or, where the oracle judges, for one block.
  void judge(Queue& queue) {
    Section& section = queue.section;
    const Target target = section.cases.target(queue.route);
    Tally tally = empty_tally(*target.surface, target.type);
    std::uint64_t left_out = 0;
    const auto draw = [&](std::uint64_t wanted, CaseColumns& cases) {
      const std::uint64_t count = queue.draw(wanted, cases);
      progress_.count(count);
      left_out += count;
    };
    const PipelineSinks sinks{
        tally,
        [&](std::span<const Divergence> differences, std::span<const std::uint64_t>) {
          tally_differences(subject_, plan_.policy, differences, tally);
          for (const auto& [kind, finding] : tally.findings)
            progress_.note(kind, finding.example());
        },
        [&](const Batch& batch) { progress_.count(batch.cases.size()); }};
    const auto hand_in = [&] {
      const std::lock_guard lock(section.mutex);
      section.tally.merge(tally);
      section.tally.planned -= left_out;
    };
    try {
      if (section.asks_oracle) {
        CaseTable block{{{.cases = CaseColumns(target)}}};
        auto& [cases, expected, first] = block.parts.front();
        const std::uint64_t share = (queue.end - queue.first) / subject_.jobs() + 1;
        draw(std::clamp(share, full_batch_size, oracle_block_size), cases);
        expectations_.fill(block);
        pipeline_.run(target, source_of(cases, 0, cases.size()), RecordedAnswerer(expected), sinks);
      } else if (const auto* library = dynamic_cast<const LibraryAnswerer*>(&subject_.of(target))) {
        const DirectAnswerer& reference = expectations_.session().reference_for(target);
        const auto take = [&](std::uint64_t wanted) { return queue.take(wanted, subject_.jobs()); };
        const auto count = [&](std::uint64_t right, std::uint64_t unwanted) {
          progress_.count(right + unwanted);
          left_out += unwanted;
        };
        const ScreenedSweep screened(*library, plan_, section.cases, reference, tally,
                                     {take, count});
        pipeline_.run(target, screened, {}, reference, sinks);
      } else {
        pipeline_.run(
            target, [&](std::size_t wanted, Batch& batch) { draw(wanted, batch.cases); },
            expectations_.session().reference_for(target), sinks);
      }
    } catch (const Interrupted&) {
      hand_in();
      throw;
    }
    hand_in();
  }

  Expectations& expectations_;
  const Answerers& subject_;
  const SweepPlan& plan_;
  const SweepObserver& observer_;
  Pipeline pipeline_;
  ProgressTracker progress_;
  std::deque<Section> sections_;
  std::uint64_t longest_ = 0;  ///< the most numbers that the shard has in any section
  std::uint64_t done_ = 0;
  std::uint64_t reached_ = 0;
};

}  // namespace

SweepOutcome run_sweep(Expectations& expectations, const Answerers& subject, const SweepPlan& plan,
                       const SweepState& state, const SweepObserver& observer) {
  return Sweep(expectations, subject, plan, observer).run(state);
}

}  // namespace reprdiff
