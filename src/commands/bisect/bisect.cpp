#include "commands/bisect/bisect.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "commands/bisect/building.hpp"
#include "commands/bisect/culprit_finder.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/interrupt.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_names_listed = 6;

/// The ends give nothing to search for. Whatever the user does about it, they must be tested anew.
struct UnfitEnds : Error {
  using Error::Error;
};

struct Ends {
  CommitId old_end;
  CommitId base;  ///< the old end, or where it forked from the new end's history
  CommitId new_end;
};

/// A temporary folder for a checkout.
struct TreeFolder : TemporaryFolder {
  ~TreeFolder() { remove_large_folder(path()); }
};

std::string list_some(std::vector<std::string> names) {
  if (names.size() > most_names_listed) {
    names[most_names_listed - 1] = std::format("{} more", names.size() - most_names_listed + 1);
    names.resize(most_names_listed);
  }
  return join(names, ", ");
}

Ends find_ends(const Repository& repository, const CommitId& old_end, const CommitId& new_end) {
  const CommitId base = repository.merge_base(old_end, new_end);
  if (old_end == new_end) throw Error("--old and --new are the same commit");
  if (base.empty())
    throw Error("--old and --new have no common history{}", repository.advice_if_shallow());
  if (base == new_end) {
    throw Error(
        "--new is an ancestor of --old; swap them. Whether it is a break or a fix that lies "
        "between is worked out");
  }
  return {old_end, base, new_end};
}

std::vector<std::string> journal_key(const Repository& repository, const Ends& ends,
                                     const BisectCases& cases, const BisectOptions& options) {
  const auto& [subject, build, build_timeout, kept] = options.recipe;
  return {repository.git_path("objects"),
          repository.place_of(""),
          repository.place_of(subject.directory),
          ends.old_end,
          ends.new_end,
          build,
          format_command(kept),
          format_command(subject.compile),
          subject.describe_run(),
          describe_demands(cases.policy.demands),
          format_command(options.settings),
          std::format("{} {} {}", options.sought ? name_of(*options.sought) : "",
                      build_timeout.value_or(Seconds(0)).count(),
                      cases.session.options().timeout.count())};
}

Trial test_end(CommitTester& tester, const TrialRequest& request, const std::string& name,
               std::optional<Kind> sought) {
  Trial trial = tester.test(request, name);
  const TrialRecord& record = trial.record;
  if (record.failure.empty() || (sought && is_absence(*sought) && !trial.answers.empty()))
    return trial;
  const bool has_built = record.subject_seconds > 0;
  throw UnfitEnds(
      "{} ({}) cannot be tested: {}\n{}", name, abbreviate(record.commit), record.failure,
      has_built ? "The build and the subject's commands run in a fresh checkout of --repo."
                : quote_log(record.log));
}

[[noreturn]] void fail_for_no_pins(const BisectCases& cases, const Trial& at_old,
                                   const Trial& at_new, std::optional<Kind> sought) {
  std::vector<std::string> others;
  std::size_t unsteady = 0;
  for (const auto& [place, old_answer] : at_old.answers) {
    const Answer& new_answer = at_new.answers.at(place);
    for (const Answer* answer : {&old_answer, &new_answer}) {
      unsteady += answer->result.form == Result::Form::unsteady ? 1 : 0;
      if (!answer->kind || old_answer.kind == new_answer.kind || answer->kind == Kind::flaky)
        continue;
      const Case item = cases.case_at(place);
      add_once(others, finding_id(*item.surface, item.type, *answer->kind));
    }
  }
  const auto count_faults = [&](const Trial& trial) {
    return format_count(
        std::ranges::count_if(trial.answers | std::views::values, [&](const Answer& answer) {
          return sought ? answer.kind == sought : answer.kind.has_value();
        }));
  };
  throw UnfitEnds(
      "nothing to bisect: no case{} has steady outputs that differ between the ends; of {}, {} {} "
      "at the old end and {} at the new\n{}",
      sought ? " of that finding" : "", format_count(cases.size(), "case"), count_faults(at_old),
      sought ? "have it" : "diverge", count_faults(at_new),
      !others.empty() ? "These findings differ, and --finding takes each: " + list_some(others)
      : unsteady > 0  ? "Some are right in one run and wrong in the next, so there is no verdict."
                      : "Do the subject's commands name what the build makes, by relative paths?");
}

PinnedCases pins_between(const BisectCases& cases, const Trial& older, const Trial& newer,
                         std::optional<Kind> sought) {
  PinnedCases pins;
  for (const auto& [place, answer] : newer.answers) {
    const Answer& old_answer = older.answers.at(place);
    if (!answer.kind && !old_answer.kind) continue;
    if (auto pin = make_pin(cases.case_at(place), old_answer, answer, sought))
      pins.emplace(place, std::move(*pin));
  }
  return pins;
}

Pinning pin_cases(CommitTester& tester, const BisectCases& cases, const Ends& ends,
                  std::optional<Kind> sought) {
  const Places all(std::from_range, std::views::iota(std::size_t{0}, cases.size()));
  const Trial at_old = test_end(tester, {ends.old_end, BuildMode::end, all}, "the old end", sought);
  Pinning pinning{ends.base == ends.old_end ? at_old
                                            : test_end(tester, {ends.base, BuildMode::end, all},
                                                       "the merge base of the ends", sought)};
  // What changed on the old end's own branch cannot be found on the way to the new end.
  const auto pins_for = [&](const Trial& at_new) {
    const PinnedCases between_ends = pins_between(cases, at_old, at_new, sought);
    PinnedCases pins = pins_between(cases, pinning.oldest, at_new, sought);
    std::erase_if(pins, [&](const auto& pin) {
      const auto other = between_ends.find(pin.first);
      return other == between_ends.end() || other->second.direction != pin.second.direction;
    });
    return pins;
  };
  const auto sample = [&](const Trial& at_new) {
    const PinnedCases pins = pins_for(at_new);
    return sample_of(pins, Places(std::from_range, pins | std::views::keys));
  };
  pinning.newest =
      test_end(tester, {ends.new_end, BuildMode::end, all, sample}, "the new end", sought);
  pinning.pins = pins_for(pinning.newest);
  if (!pinning.pins.empty()) return pinning;
  if (pins_between(cases, at_old, pinning.newest, sought).empty())
    fail_for_no_pins(cases, at_old, pinning.newest, sought);
  throw UnfitEnds(
      "the ends differ by a change on the old end's own branch; find it with --old {} --new {}",
      abbreviate(ends.base), abbreviate(ends.old_end));
}

/// A break matters most. But a finding that mostly went away was fixed, though a few cases took it
/// up on the way.
ChangeDirection choose_direction(const PinnedCases& pins, const Places& open, bool is_for_finding) {
  const auto count = [&](ChangeDirection direction) {
    return std::ranges::count(open, direction,
                              [&](std::size_t pin) { return pins.at(pin).direction; });
  };
  const auto broken = count(ChangeDirection::broken);
  const auto fixed = count(ChangeDirection::fixed);
  if (broken > 0 && (!is_for_finding || broken >= fixed)) return ChangeDirection::broken;
  return fixed > 0 ? ChangeDirection::fixed : ChangeDirection::changed;
}

void follow_pins(const PinnedCases& pins, CulpritFinder& finder, const BisectOptions& options,
                 Bisection& result) {
  Places open(std::from_range, pins | std::views::keys);
  do {
    const ChangeDirection direction = choose_direction(pins, open, options.sought.has_value());
    options.progress(std::format("following {}; looking for a {} in {}",
                                 format_count(open.size(), "case"), noun_of(direction),
                                 format_count(result.commits, "commit")));
    result.culprits.push_back(finder.explain(open, direction));
  } while (options.follows_all && !open.empty());
  for (const std::size_t pin : open)
    ++result.elsewhere[{pins.at(pin).direction, pins.at(pin).finding}];
}

/// Only pins are run between the ends, so the cases that pass at both stand for the passing ones.
std::vector<Bug> bugs_changed_by(const Culprit& culprit, const BisectCases& cases,
                                 const Pinning& pinning) {
  const auto for_each_pass = [&](const PassVisitor& visit) {
    for (const auto& [place, answer] : pinning.newest.answers) {
      if (answer.result.is_answer() && !answer.kind && !pinning.oldest.answers.at(place).kind)
        visit(cases.case_at(place), cases.expected_at(place));
    }
  };
  const std::vector<Change> changes(culprit.cases.begin(), culprit.cases.end());
  return group_changes(changes, for_each_pass, BisectCases::rules_of);
}

void search_history(const Repository& repository, const Ends& ends, const Journal& journal,
                    const BisectCases& cases, const BisectOptions& options, Bisection& result) {
  const TreeFolder folder;
  journal.note_temporary_folder(folder.path());
  const Checkout checkout(repository, folder.path() / "checkout");
  CommitTester tester(checkout, journal, cases, options.recipe, options.progress);
  const Pinning pinning = pin_cases(tester, cases, ends, options.sought);
  CulpritFinder finder(checkout, tester, cases, pinning, options.progress);
  follow_pins(pinning.pins, finder, options, result);
  for (Culprit& culprit : result.culprits) {
    if (culprit.is_confirmed) culprit.bugs = bugs_changed_by(culprit, cases, pinning);
  }

  result.pinned = pinning.pins.size();
  result.trials = tester.records();
  result.context.subjects.push_back({pinning.newest.provenance});
  std::set<std::string> absent;
  for (const TrialRecord& trial : result.trials) absent.insert_range(trial.absent_files);
  if (!absent.empty()) {
    result.context.notes.push_back(
        "some files or submodules cannot be fetched, so commits were built without them: " +
        list_some({absent.begin(), absent.end()}));
  }
}

}  // namespace

Bisection bisect_history(const BisectCases& cases, const BisectOptions& options) {
  const Repository repository(options.repository);
  Bisection result{.old_end = repository.resolve("--old", options.old_revision),
                   .new_end = repository.resolve("--new", options.new_revision),
                   .cases = cases.size(),
                   .build = options.recipe.build};
  const Ends ends = find_ends(repository, result.old_end.id, result.new_end.id);
  result.commits = repository.commits_between({ends.base}, ends.new_end).size();

  const Journal journal(journal_key(repository, ends, cases, options), cases, options.progress);
  if (options.restarts) journal.clear();
  if (!options.recipe.build.empty()) {
    result.log_folder = journal.log_folder();
    options.progress("each build's log goes to " + result.log_folder);
  }
  try {
    search_history(repository, ends, journal, cases, options, result);
  } catch (const UnfitEnds&) {
    journal.clear();
    throw;
  } catch (const Interrupted&) {
    options.progress("interrupted; the same command goes on from here");
    throw;
  }
  // The next run may come after a repair of the build or its tools, which no key can tell.
  journal.clear();
  return result;
}

}  // namespace reprdiff
