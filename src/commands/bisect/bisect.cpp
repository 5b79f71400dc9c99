#include "commands/bisect/bisect.hpp"

#include <algorithm>
#include <numeric>

#include "commands/bisect/inquiry.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_names_listed = 6;

std::string list_some(std::vector<std::string> names) {
  if (names.size() > most_names_listed) {
    names[most_names_listed - 1] = std::format("{} more", names.size() - most_names_listed + 1);
    names.resize(most_names_listed);
  }
  return join(names, ", ");
}

/// The commit where the search starts: the old end, or where it forked from the new end's history.
CommitId find_base(const Checkout& checkout, const CommitId& old_end, const CommitId& new_end) {
  CommitId base = checkout.merge_base(old_end, new_end);
  if (old_end == new_end) throw Error("--old and --new are the same commit");
  if (base.empty())
    throw Error("--old and --new have no common history; in a shallow clone, fetch more of it");
  if (base == new_end) {
    throw Error(
        "--new is an ancestor of --old; swap them. Whether it is a break or a fix that lies "
        "between is worked out");
  }
  return base;
}

Exam prepare_exam_for(const Implementation& subject, Session& session, Arbiter& arbiter,
                      std::vector<Row> rows) {
  if (subject.is_filter) std::erase_if(rows, [](const Row& row) { return row.item.route != 0; });
  if (rows.empty()) throw Error("there is no case for the selected surfaces and types");
  return prepare_exam(session, arbiter, std::move(rows), true);
}

Trial test_end(Bench& bench, const Exam& exam, const BisectOptions& options, std::string_view name,
               const NamedCommit& commit) {
  options.progress(std::format("testing {}, {}", name, commit.describe()));
  Trial trial = bench.test(commit.id, exam, Care::end);
  const bool seeks_absence = options.sought && is_absence(*options.sought);
  if (trial.record.failure.empty() || (seeks_absence && !trial.answers.empty())) return trial;
  throw Error("{} ({}) cannot be tested: {}\n{}", name, abbreviate(commit.id), trial.record.failure,
              trial.build_log.empty()
                  ? "The build and the subject's commands run in a fresh checkout of --repo."
                  : trial.build_log);
}

[[noreturn]] void fail_for_no_pins(const Exam& exam, const Trial& at_old, const Trial& at_new,
                                   std::optional<Kind> sought) {
  std::vector<std::string> others;
  for (std::size_t at = 0; at < exam.cases.size(); ++at) {
    const std::optional<Kind> old_kind = at_old.answers[at].kind;
    const std::optional<Kind> new_kind = at_new.answers[at].kind;
    for (const std::optional<Kind> kind : {old_kind, new_kind}) {
      if (kind && old_kind != new_kind && kind != Kind::flaky)
        add_once(others, finding_id(*exam.cases[at].surface, exam.cases[at].type, *kind));
    }
  }
  const auto count_faults = [&](const Trial& trial) {
    return format_count(std::ranges::count_if(trial.answers, [&](const Answer& answer) {
      return sought ? answer.kind == sought : answer.kind.has_value();
    }));
  };
  throw Error(
      "nothing to bisect: no case{} has steady outputs that differ between the ends; of {}, {} {} "
      "at the old end and {} at the new\n{}",
      sought ? " of that finding" : "", format_count(exam.cases.size(), "case"),
      count_faults(at_old), sought ? "have it" : "diverge", count_faults(at_new),
      others.empty() ? "Do the subject's commands name what the build makes, by relative paths?"
                     : "These findings differ, and --finding takes each: " + list_some(others));
}

Pinning pin_cases(const Exam& exam, const Trial& at_old, const Trial& at_base, const Trial& at_new,
                  std::optional<Kind> sought) {
  Pinning pinning{at_base.record.commit, at_new.record.commit};
  bool ends_differ = false;
  for (std::size_t at = 0; at < exam.cases.size(); ++at) {
    const std::optional<PinnedCase> between_ends =
        make_pin(at_old.answers[at], at_new.answers[at], sought);
    if (!between_ends) continue;
    ends_differ = true;
    std::optional<PinnedCase> pin = make_pin(at_base.answers[at], at_new.answers[at], sought);
    if (!pin || pin->direction != between_ends->direction) continue;
    pinning.exam.cases.push_back(exam.cases[at]);
    pinning.exam.expected.push_back(exam.expected[at]);
    pinning.pins.push_back(std::move(*pin));
  }
  if (!ends_differ) fail_for_no_pins(exam, at_old, at_new, sought);
  if (pinning.pins.empty()) {
    throw Error(
        "the ends differ by a change on the old end's own branch; find it with --old {} "
        "--new {}",
        abbreviate(pinning.oldest), abbreviate(at_old.record.commit));
  }
  return pinning;
}

/// A break matters most. But a finding that mostly went away was fixed, though a few cases took it
/// up on the way.
Direction choose_direction(const Pinning& pinning, const PinSet& open, bool is_for_finding) {
  const auto count = [&](Direction direction) {
    return std::ranges::count(open, direction,
                              [&](std::size_t pin) { return pinning.pins[pin].direction; });
  };
  const auto broken = count(Direction::broke);
  const auto fixed = count(Direction::fixed);
  if (broken > 0 && (!is_for_finding || broken >= fixed)) return Direction::broke;
  return fixed > 0 ? Direction::fixed : Direction::changed;
}

void follow_pins(const Pinning& pinning, Inquiry& inquiry, const BisectOptions& options,
                 Bisection& result) {
  PinSet open(pinning.pins.size());
  std::iota(open.begin(), open.end(), 0);
  do {
    const Direction direction = choose_direction(pinning, open, options.sought.has_value());
    options.progress(std::format("{} pinned; looking for a {} in {}",
                                 format_count(open.size(), "case"), name_of(direction),
                                 format_count(result.commits, "commit")));
    result.culprits.push_back(inquiry.explain(open, direction));
  } while (options.follows_all && !open.empty());
  for (const std::size_t pin : open)
    ++result.elsewhere[{pinning.pins[pin].direction, pinning.finding_of(pin)}];
}

}  // namespace

Bisection bisect_history(Session& session, const Selection& selection, std::vector<Row> rows,
                         const BisectOptions& options) {
  const Checkout checkout(options.repository);
  const auto named = [&](const CommitId& id) { return NamedCommit{id, checkout.title_of(id)}; };
  Bisection result{.old_end = named(checkout.resolve("--old", options.old_revision)),
                   .new_end = named(checkout.resolve("--new", options.new_revision)),
                   .build = options.bench.build};
  const CommitId base = find_base(checkout, result.old_end.id, result.new_end.id);
  result.commits = checkout.commits_between({base}, result.new_end.id).size();

  Arbiter arbiter(session);
  const Exam exam = prepare_exam_for(options.bench.subject, session, arbiter, std::move(rows));
  Bench bench(session, selection, checkout, options.bench);
  const Trial at_old = test_end(bench, exam, options, "the old end", result.old_end);
  const Trial at_new = test_end(bench, exam, options, "the new end", result.new_end);
  const Trial at_base = base == result.old_end.id
                            ? at_old
                            : test_end(bench, exam, options, "their merge base", named(base));
  const Pinning pinning = pin_cases(exam, at_old, at_base, at_new, options.sought);
  result.cases = exam.cases.size();
  result.pinned = pinning.pins.size();

  Inquiry inquiry(checkout, bench, pinning, options.progress);
  follow_pins(pinning, inquiry, options, result);

  result.trials = bench.records();
  result.context.subjects.push_back({at_new.provenance});
  arbiter.report_on(selection, true, result.context);
  if (!bench.absent_files().empty()) {
    result.context.notes.push_back(
        "the repository lacks the content of some files, so commits were built without them: " +
        list_some({bench.absent_files().begin(), bench.absent_files().end()}));
  }
  return result;
}

}  // namespace reprdiff
