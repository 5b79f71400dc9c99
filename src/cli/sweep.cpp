#include <algorithm>

#include "cases/generator.hpp"
#include "cli/baselines.hpp"
#include "cli/examples.hpp"
#include "cli/generation.hpp"
#include "cli/outputs.hpp"
#include "cli/progress.hpp"
#include "cli/quantities.hpp"
#include "cli/subcommands.hpp"
#include "commands/checkpoint.hpp"
#include "compare/gate.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t default_sweep_count = 1'000'000;

struct SweepFlags {
  Setup setup;
  Generation generation;
  Outputs outputs;
  Examples examples;
  std::string duration;
  std::string checkpoint;
};

SweepPlan plan_sweep(const SweepFlags& flags, bool has_subject) {
  SweepPlan plan = flags.generation.plan(flags.setup.selection(),
                                         flags.duration.empty() ? default_sweep_count : 0);
  if (!flags.duration.empty()) plan.time_limit = parse_duration("--for", flags.duration);
  plan.asks_oracle_always = flags.setup.asks_oracle_always();
  plan.policy = flags.setup.policy();
  plan.policy.is_thorough = false;
  plan.policy.is_strict |= !has_subject;
  plan.record.options = std::format("generators {}; args {}{}{}{}", generators_version,
                                    plan.args ? format_args(*plan.args) : "drawn",
                                    plan.policy.is_strict ? "; strict" : "",
                                    plan.policy.ignores_layout ? "; digits only" : "",
                                    plan.asks_oracle_always ? "; oracle all" : "");
  return plan;
}

std::string replay_command(const SweepFlags& flags, const SweepPlan& plan, std::uint64_t count) {
  Command words = {"reprdiff", "sweep"};
  std::ranges::copy(flags.setup.replay_words(), std::back_inserter(words));
  words.insert(words.end(), {"--generator", plan.record.generator, "--seed",
                             std::to_string(plan.record.seed), "--count", std::to_string(count)});
  if (plan.args) words.insert(words.end(), {"--args", format_args(*plan.args)});
  return format_command(words);
}

Report report_of(const SweepPlan& plan, Arbiter& arbiter, const Subject* subject,
                 std::vector<Tally> tallies) {
  Report report{.sweep = plan.record};
  add_subject(subject, std::move(tallies), report);
  arbiter.report_on(plan.selection, subject != nullptr, report);
  return report;
}

ExitCode sweep(const SweepFlags& flags) {
  const std::vector<Implementation> implementations = flags.setup.subjects();
  if (implementations.size() > 1) throw Error("a sweep takes one subject");
  SweepPlan plan = plan_sweep(flags, !implementations.empty());
  flags.outputs.check_writable(flags.setup.kept_files(), {{"--checkpoint", flags.checkpoint}});
  flags.examples.prepare(!implementations.empty());
  Session session(flags.setup.session_options());
  const auto subject =
      implementations.empty()
          ? nullptr
          : std::make_unique<Subject>(session, implementations.front(), plan.selection);
  Arbiter arbiter(session);
  Baselines baselines(flags.setup, false);
  const Baseline* baseline = subject ? baselines.open(flags.setup.scope().baseline) : nullptr;
  if (baseline != nullptr) {
    plan.policy = policy_under(*baseline, subject->party(), plan.policy);
    plan.record.options += "; baseline " + digest_of(*baseline);
  }

  SweepState start;
  SweepObserver observer;
  if (!flags.checkpoint.empty()) {
    const Report frame = report_of(plan, arbiter, subject.get(), empty_tallies(plan.selection));
    start = load_checkpoint(flags.checkpoint, frame);
    observer.on_round = [&flags, frame](const SweepState& state) {
      save_checkpoint(flags.checkpoint, frame, state);
    };
  }
  SweepOutcome outcome;
  {
    ProgressMeter meter(plan.time_limit);
    observer.on_progress = [&](const SweepProgress& progress) { meter.show(progress); };
    outcome =
        run_sweep(session, arbiter, subject ? &subject->party() : nullptr, plan, start, observer);
  }

  Report report = report_of(plan, arbiter, subject.get(), std::move(outcome.state.tallies));
  report.is_partial = outcome.is_partial;
  if (plan.record.count == 0) report.sweep->count = outcome.state.reached;
  report.sweep->replay = replay_command(flags, plan, report.sweep->count);
  for (const Selected& selected : flags.setup.selection().chosen) {
    if (std::ranges::count(plan.selection.chosen, selected.surface, &Selected::surface) == 0) {
      report.not_tested.push_back(
          std::format("{} has no generator {}", selected.surface->name, plan.record.generator));
    }
  }
  try {
    if (subject) flags.examples.work_out(session, *subject, plan.policy, true, report);
  } catch (const Interrupted&) {
    report.notes.emplace_back("interrupted, so the examples are as they were found");
  }
  if (baseline != nullptr) note_pins_in_sweep(*baseline, subject->party().name(), report);
  baselines.report_on(report);
  report.seconds = flags.outputs.seconds();
  return flags.outputs.publish(report);
}

}  // namespace

Action define_sweep(Options& options) {
  const auto flags = std::make_shared<SweepFlags>();
  flags->setup.declare_selection(options);
  flags->generation.declare(options);
  options.option("--for", "TIME", flags->duration,
                 "Go on for this long, such as 10m; otherwise 1M cases");
  options.option("--checkpoint", "FILE", flags->checkpoint,
                 "Save progress here, and resume from it");
  flags->setup.declare_subjects(options);
  flags->setup.declare_policy(options);
  flags->setup.declare_baseline(options);
  flags->outputs.declare(options);
  flags->examples.declare(options);
  flags->setup.declare_oracles(options);
  options.examples(
      {"reprdiff sweep python.repr --run 'pypy3 {src}' --for 10m",
       "reprdiff sweep python.repr --filter ./my-dtoa --ignore layout --count 100M",
       "reprdiff sweep fpc.write --type f32 --generator exhaustive --shard 1/64 --json 1.json"});
  return [flags] { return sweep(*flags); };
}

}  // namespace reprdiff
