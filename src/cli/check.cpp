#include "compare/check.hpp"

#include <algorithm>
#include <deque>

#include "cli/baselines.hpp"
#include "cli/examples.hpp"
#include "cli/for_bisect.hpp"
#include "cli/outputs.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "commands/growth.hpp"
#include "compare/gate.hpp"
#include "compare/second_opinion.hpp"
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

/// A subject on its way through the stages of a check.
struct Candidate {
  Candidate(Session& session, const Profile& profile, Baselines& baselines)
      : implementation(profile.implementation),
        scope(profile.scope),
        selection(selection_of(profile)),
        baseline(baselines.open(scope.baseline)),
        subject(session, profile.implementation, selection) {}

  std::unique_ptr<PinAudit> audit(const Policy& policy) const {
    return audit_answers(*baseline,
                         {subject.party().name(), selection, tables_seen_from_baseline(scope)},
                         subject.party(), policy, exam, actual);
  }

  Implementation implementation;
  Scope scope;
  Selection selection;
  Baseline* baseline;
  Subject subject;
  Exam exam;
  std::vector<Result> actual;
};

std::vector<Divergence> list_divergences(const Exam& exam, std::span<const Result> actual) {
  std::vector<Divergence> all;
  for (std::size_t at = 0; at < actual.size(); ++at) {
    const bool is_tested = exam.expected[at].form != Result::Form::untested &&
                           actual[at].form != Result::Form::untested;
    if (is_tested && !same_answer(exam.expected[at], actual[at]))
      all.push_back({exam.cases[at], exam.expected[at], actual[at]});
  }
  return all;
}

ExitCode publish(const CheckFlags& flags, Report& report) {
  report.seconds = flags.outputs.seconds();
  const ExitCode code = flags.outputs.publish(report);
  return flags.is_for_bisect ? exit_code_for_bisect(report) : code;
}

ExitCode check_reference(const CheckFlags& flags) {
  if (flags.times_growth) throw Error("--growth times a subject; give one with --run or --compile");
  const Selection selection = flags.setup.selection();
  SessionOptions options = flags.setup.session_options();
  if (!flags.against.empty()) {
    options.against = &dialect_named(flags.against);
    const std::vector<const Dialect*> dialects = dialects_in(selection);
    if (dialects.size() != 1 || dialects.front() == options.against)
      throw Error("--against compares two references: select one other dialect");
  }
  Session session(options);
  Arbiter arbiter(session);
  const Exam exam =
      prepare_exam(session, arbiter, load_rows(session, selection, flags.setup.tables()), false);
  std::vector<Result> actual = take_exam(session.reference(), exam);
  Policy policy = flags.setup.policy();
  policy.is_strict = true;
  for (std::size_t at = 0; at < actual.size() && !flags.against.empty(); ++at) {
    // Two dialects that refuse a case for different reasons agree on its legality.
    if (actual[at].form == Result::Form::error && exam.expected[at].form == Result::Form::error)
      actual[at] = exam.expected[at];
  }
  Report report;
  add_subject(nullptr, judge_exam(session.reference(), policy, exam, actual), report);
  if (!flags.against.empty())
    report.subjects.back().provenance.name = dialects_in(selection).front()->name;
  if (flags.lists || (!flags.against.empty() && !flags.setup.tables().empty())) {
    report.subjects.back().listing = list_divergences(exam, actual);
  }
  arbiter.report_on(selection, false, report);
  return publish(flags, report);
}

/// Subjects that are held to the same cases share one reading of the tables, and the oracle's
/// answers.
void set_exams(Session& session, Arbiter& arbiter, std::deque<Candidate>& candidates) {
  std::map<std::vector<std::vector<std::string>>, Exam> exams;
  for (Candidate& candidate : candidates) {
    const Scope& scope = candidate.scope;
    const auto [exam, is_new] = exams.try_emplace({scope.selectors, scope.types, scope.tables});
    if (is_new) {
      exam->second = prepare_exam(session, arbiter,
                                  load_rows(session, candidate.selection, scope.tables), true);
    }
    candidate.exam = exam_for(candidate.subject.party(), exam->second);
  }
}

/// Whether the subject answered enough for its silence on a case to mean something.
bool is_conclusive(const Candidate& candidate) {
  const auto was_compared = [](const Result& answer) {
    return answer.form < Result::Form::unsupported;
  };
  const auto was_abandoned = [](const Result& answer) {
    return answer.form == Result::Form::untested && answer.text == given_up;
  };
  return std::ranges::any_of(candidate.actual, was_compared) &&
         std::ranges::none_of(candidate.actual, was_abandoned);
}

/// An update needs to be sure of every hang that it pins. For a check, one new hang settles it.
void confirm_new_hangs(const CheckFlags& flags, Session& session, Candidate& candidate) {
  const Party& party = candidate.subject.party();
  const Policy policy = policy_under(*candidate.baseline, party, {});
  for (std::size_t at = 0; at < candidate.actual.size(); ++at) {
    Result& actual = candidate.actual[at];
    const Exam& exam = candidate.exam;
    const bool is_new_hang = actual.form == Result::Form::hang &&
                             counted_diagnosis(policy, {exam.cases[at], exam.expected[at], actual});
    if (is_new_hang &&
        hangs_with_whole_timeout(session, candidate.implementation, exam, at, actual) &&
        !flags.updates_baseline) {
      return;
    }
  }
}

void judge_candidate(const CheckFlags& flags, Session& session, const Candidate& candidate,
                     bool is_only_subject, Report& report) {
  const Party& party = candidate.subject.party();
  Policy policy = flags.setup.policy();
  if (candidate.baseline != nullptr) {
    candidate.audit(policy)->report_on(*candidate.baseline, report);
    policy = policy_under(*candidate.baseline, party, policy);
  }
  add_subject(&candidate.subject, judge_exam(party, policy, candidate.exam, candidate.actual),
              report);
  flags.examples.work_out(session, candidate.subject, policy, is_only_subject, report);
  if (flags.times_growth) add_growth(party, candidate.selection, report);
  if (flags.lists)
    report.subjects.back().listing = list_divergences(candidate.exam, candidate.actual);
}

ExitCode check_subjects(const CheckFlags& flags, const std::vector<Profile>& profiles,
                        Baselines& baselines) {
  if (!flags.against.empty())
    throw Error(
        "--against compares two references: give no subject, and --no-config if it has any");
  const Policy policy = flags.setup.policy();
  Session session(flags.setup.session_options());
  std::deque<Candidate> candidates;
  for (const Profile& profile : profiles) candidates.emplace_back(session, profile, baselines);
  if (flags.times_growth && std::ranges::none_of(candidates, has_index_loop, &Candidate::selection))
    throw Error("--growth times python.str.loop and fpc.string.loop, and neither is selected");
  Arbiter arbiter(session);
  set_exams(session, arbiter, candidates);
  for (Candidate& candidate : candidates) {
    candidate.actual = take_exam(candidate.subject.party(), candidate.exam);
    if (candidate.baseline != nullptr && is_conclusive(candidate))
      confirm_new_hangs(flags, session, candidate);
  }

  Report report;
  const bool updates = flags.updates_baseline && std::ranges::all_of(candidates, is_conclusive);
  for (Candidate& candidate : candidates) {
    if (updates) {
      expose_flaky_answers(candidate.subject.party(), candidate.exam, candidate.actual);
      baselines.update(candidate.scope.baseline, *candidate.audit(policy));
    }
    judge_candidate(flags, session, candidate, candidates.size() == 1, report);
  }
  for (const Candidate& candidate : candidates)
    arbiter.report_on(candidate.selection, true, report);
  if (updates) baselines.save(report);
  baselines.report_on(report);
  if (updates == flags.updates_baseline) return publish(flags, report);
  report.notes.emplace_back("the baseline was not updated, since a subject left too much untested");
  publish(flags, report);
  return ExitCode::no_verdict;
}

ExitCode check(const CheckFlags& flags) {
  flags.outputs.check_writable(flags.setup.kept_files());
  flags.examples.prepare(!flags.setup.profiles().empty());
  const std::vector<Profile> profiles = flags.setup.profiles();
  Baselines baselines(flags.setup, flags.updates_baseline);
  return profiles.empty() ? check_reference(flags) : check_subjects(flags, profiles, baselines);
}

}  // namespace

Action define_check(Options& options) {
  const auto flags = std::make_shared<CheckFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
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
  options.flag("--list", flags->lists, "List every case that differs, not one a finding");
  flags->setup.declare_oracles(options);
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
