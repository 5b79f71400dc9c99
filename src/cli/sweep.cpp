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
#include "compare/tallying.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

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

SweepPlan plan_sweep(const SweepFlags& flags, Session& session, const Profile* profile,
                     const Baseline* baseline) {
  SweepPlan plan =
      flags.generation.plan(session.testable(flags.setup.selection()), flags.setup.narrowing(),
                            flags.duration.empty() ? default_sweep_count : 0);
  plan.has_routes = profile == nullptr || !profile->implementation.is_filter;
  if (!flags.duration.empty()) plan.time_limit = parse_duration("--for", flags.duration);
  plan.asks_oracle_always = flags.setup.asks_oracle_always();
  plan.policy = flags.setup.policy();
  plan.policy.is_thorough = false;
  plan.policy.is_strict |= profile == nullptr;
  const auto& [args, where, condition] = plan.narrowing;
  plan.record.options = std::format(
      "generators {}; args {}{}{}{}{}", generators_version, args ? format_args(*args) : "drawn",
      plan.policy.is_strict ? "; strict" : "",
      plan.policy.ignores_layout     ? "; digits only"
      : plan.policy.ignores_spelling ? "; any spelling"
                                     : "",
      plan.asks_oracle_always ? "; oracle all" : "", where ? "; where " + condition : "");
  plan.record.options += describe_demands(plan.policy.demands);
  if (baseline != nullptr) {
    plan.policy = policy_under(*baseline, profile->implementation.name, plan.policy);
    plan.record.options += "; baseline " + digest_of(*baseline);
  }
  return plan;
}

Report report_of(const SweepFlags& flags, const SweepPlan& plan, const Expectations& expectations,
                 const Subject* subject, std::vector<Tally> tallies) {
  Report report{.sweep = plan.record};
  if (subject != nullptr) {
    subject->report_on(std::move(tallies), report);
  } else {
    report.subjects.push_back({{.name = "reference"}, std::move(tallies)});
  }
  expectations.report_on(flags.setup.selection(), report);
  return report;
}

/// Adds the commands that run the sweep again, and the surfaces that it had no cases for.
void describe_sweep(const SweepFlags& flags, const SweepPlan& plan, Report& report) {
  const Command generation = replay_words_of(*report.sweep);
  Command words = {"reprdiff", "sweep"};
  words.append_range(flags.setup.replay_words());
  words.append_range(generation);
  report.sweep->replay = format_command(words);
  for (const std::string& note : flags.setup.config_notes()) add_once(report.notes, note);
  report.subjects.back().rerun = flags.setup.rerun_words("sweep");
  report.subjects.back().rerun.append_range(generation);
  std::vector<std::string> others;
  for (const Selected& selected : flags.setup.selection().chosen) {
    if (!std::ranges::contains(generator_names(*selected.surface), plan.record.generator))
      others.push_back(selected.surface->name);
  }
  if (!others.empty()) {
    report.not_tested.push_back(std::format("{} {} no generator {}", join(others, ", "),
                                            others.size() == 1 ? "has" : "have",
                                            plan.record.generator));
  }
}

ExitCode sweep(const SweepFlags& flags) {
  const std::vector<Profile> profiles = flags.setup.profiles();
  if (profiles.size() > 1) throw Error("a sweep takes one subject");
  const Profile* profile = profiles.empty() ? nullptr : &profiles.front();
  flags.outputs.check_writable(flags.setup.kept_files(), {{"--checkpoint", flags.checkpoint}});
  const FollowUp follow_up = flags.examples.prepare(profile != nullptr);
  Session session(flags.setup.session_options());
  Baselines baselines(flags.setup, false);
  const Baseline* baseline = profile != nullptr ? baselines.open(profile->scope.baseline) : nullptr;
  const SweepPlan plan = plan_sweep(flags, session, profile, baseline);
  std::optional<Subject> own;
  const Subject* subject = profile == nullptr ? nullptr
                                              : &own.emplace(session, profile->implementation,
                                                             plan.selection, true, plan.policy);
  const Answerers& answerers = subject != nullptr ? subject->answerers() : session.reference();
  Expectations expectations(session, subject != nullptr);

  SweepState start;
  SweepObserver observer;
  if (!flags.checkpoint.empty()) {
    const Report frame =
        report_of(flags, plan, expectations, subject, empty_tallies(plan.selection));
    start = load_checkpoint(flags.checkpoint, frame);
    observer.on_round = std::bind_front(save_checkpoint, flags.checkpoint, frame);
  }
  auto [state, is_partial] = [&] {
    ProgressMeter meter(plan.time_limit);
    observer.on_progress = meter.shower();
    return run_sweep(expectations, answerers, plan, start, observer);
  }();

  Report report = report_of(flags, plan, expectations, subject, std::move(state.tallies));
  report.is_partial |= is_partial;
  if (plan.record.count == 0) report.sweep->count = state.reached;
  describe_sweep(flags, plan, report);
  add_sweep_bugs(plan, observer_of(expectations, answerers, plan.policy), follow_up.shrinks,
                 report);
  if (subject != nullptr) add_repros(session, *subject, follow_up, true, report);
  if (baseline != nullptr) note_pins_in_sweep(*baseline, subject->name(), report);
  baselines.report_on(report);
  report.seconds = flags.outputs.seconds();
  return flags.outputs.publish(report);
}

}  // namespace

Action define_sweep(Options& options) {
  const auto flags = std::make_shared<SweepFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_narrowing(options);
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
  flags->setup.declare_keep(options);
  options.examples(
      {"reprdiff sweep python.repr --run 'pypy3 {src}' --for 10m",
       "reprdiff sweep python.repr --filter ./my-dtoa --ignore layout --count 100M",
       "reprdiff sweep fpc.write --type f32 --generator exhaustive --shard 1/64 --json 1.json"});
  return [flags] { return sweep(*flags); };
}

}  // namespace reprdiff
