#include "commands/check.hpp"

#include "cli/baselines.hpp"
#include "cli/examples.hpp"
#include "cli/for_bisect.hpp"
#include "cli/outputs.hpp"
#include "cli/progress.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

struct CheckFlags {
  Setup setup;
  Outputs outputs;
  Examples examples;
  std::string against;
  bool lists = false;
  bool times_growth = false;
  bool updates_baseline = false;
  bool is_for_bisect = false;
};

CheckOutcome check_without_subject(const CheckFlags& flags, const CheckOptions& options) {
  if (flags.times_growth) throw Error("--growth times a subject; give one with --run or --compile");
  const Selection selection = flags.setup.selection();
  SessionOptions session_options = flags.setup.session_options();
  if (!flags.against.empty()) {
    session_options.against = &dialect_named(flags.against);
    const std::vector<const Dialect*> dialects = dialects_in(selection);
    if (dialects.size() != 1 || dialects.front() == session_options.against)
      throw Error("--against compares two references: select one other dialect");
  }
  Session session(session_options);
  return {check_references(session, {selection, flags.setup.tables(), flags.setup.narrowing()},
                           options)};
}

CheckOutcome check_profiles(const CheckFlags& flags, const CheckOptions& options,
                            Baselines& baselines) {
  if (!flags.against.empty())
    throw Error(
        "--against compares two references: give no subject, and --no-config if it has any");
  std::vector<CheckedSubject> subjects;
  for (const Profile& profile : flags.setup.profiles()) {
    const auto& [implementation, scope] = profile;
    CheckedSubject& subject = subjects.emplace_back(implementation, flags.setup.choice_for(profile),
                                                    flags.setup.rerun_words("check", profile),
                                                    baselines.open(scope.baseline));
    if (subject.baseline != nullptr) subject.tables_in_baseline = tables_seen_from_baseline(scope);
    subject.demands = parse_demands(scope.requirement, scope.grammar);
    if (flags.updates_baseline)
      subject.update = std::bind_front(&Baselines::update, &baselines, scope.baseline);
  }
  Session session(flags.setup.session_options());
  return check_subjects(session, subjects, options);
}

ExitCode check(const CheckFlags& flags) {
  flags.outputs.check_writable(flags.setup.kept_files());
  const bool has_subject = !flags.setup.profiles().empty();
  const FollowUp follow_up = flags.examples.prepare(has_subject);
  Baselines baselines(flags.setup, flags.updates_baseline);
  auto [report, has_updated] = [&] {
    ProgressMeter meter;
    const CheckOptions options{flags.setup.policy(), follow_up, flags.lists, flags.times_growth,
                               meter.shower()};
    return has_subject ? check_profiles(flags, options, baselines)
                       : check_without_subject(flags, options);
  }();
  if (has_updated) baselines.save(report);
  baselines.report_on(report);
  if (has_updated != flags.updates_baseline)
    report.notes.emplace_back(
        "the baseline was not updated, since a subject left too much untested");
  report.notes.append_range(flags.setup.config_notes());
  report.seconds = flags.outputs.seconds();
  const ExitCode code = flags.outputs.publish(report);
  if (has_updated != flags.updates_baseline) return ExitCode::no_verdict;
  return flags.is_for_bisect ? exit_code_for_bisect(report) : code;
}

}  // namespace

Action define_check(Options& options) {
  const auto flags = std::make_shared<CheckFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
  flags->setup.declare_narrowing(options);
  flags->setup.declare_subjects(options);
  options.option("--against", "DIALECT", flags->against,
                 "No subject: compare with another dialect's reference");
  flags->setup.declare_policy(options);
  flags->setup.declare_baseline(options);
  options.flag("--update-baseline", flags->updates_baseline,
               "Make the baseline know just what diverges now");
  options.flag("--for-bisect", flags->is_for_bisect,
               "Exit as `git bisect run` needs: 125 if untestable, 128 for our own errors");
  flags->outputs.declare(options);
  flags->examples.declare(options);
  options.flag("--growth", flags->times_growth,
               "Also time index loops over strings, and fail on quadratic growth");
  options.flag("--list", flags->lists, "List every case that differs, not one a bug");
  flags->setup.declare_oracles(options);
  flags->setup.declare_keep(options);
  options.examples({"reprdiff check python", "reprdiff check python --run 'micropython {src}'",
                    "reprdiff check fpc.format --type f32 --compile 'mypascal {src} {exe}'",
                    "reprdiff check python.repr --filter ./my-dtoa --table values.txt",
                    "reprdiff check --subject arm --baseline known.json --junit report.xml"});
  return [flags] {
    if (!flags->is_for_bisect) return check(*flags);
    if (flags->updates_baseline) throw Error("give --for-bisect or --update-baseline, not both");
    flags->examples.skip_shrinking();
    return skip_if_cannot_start(flags->setup.subjects(), [&] { return check(*flags); });
  };
}

}  // namespace reprdiff
