#include "commands/bisect/culprit_finder.hpp"

#include <algorithm>
#include <bit>
#include <format>
#include <ranges>
#include <utility>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// How many commits between two changes of the same cases are tried for a repair.
constexpr std::size_t repair_probes = 3;

std::string describe_duration(Seconds time) {
  const double seconds = time.count();
  if (seconds < 90) return std::format("{:.0f} s", std::max(seconds, 1.0));
  return seconds < 90 * 60 ? std::format("{:.0f} min", seconds / 60)
                           : std::format("{:.1f} h", seconds / 3600);
}

}  // namespace

CulpritFinder::CulpritFinder(const Checkout& checkout, CommitTester& tester,
                             const BisectCases& cases, const Pinning& pinning,
                             const ProgressLines& progress)
    : checkout_(checkout),
      repository_(checkout.repository()),
      tester_(tester),
      cases_(cases),
      pinning_(pinning),
      progress_(progress),
      oldest_(pinning.oldest.record.commit),
      newest_(pinning.newest.record.commit),
      all_pins_(std::from_range, pinning.pins | std::views::keys),
      trials_{{oldest_, pinning.oldest}, {newest_, pinning.newest}} {}

std::string CulpritFinder::describe_work_left() const {
  if (commits_left_ < 2) return "beside the change";
  const unsigned steps = std::bit_width(commits_left_ - 1);
  return std::format("{} left: about {} and {}", format_count(commits_left_, "commit"),
                     format_count(steps, "step"), describe_duration(steps * tester_.usual_time()));
}

Trial CulpritFinder::test(const CommitId& commit, BuildMode mode, const Places& confirmed,
                          const std::string& purpose) {
  const auto sample = [&](const Trial&) { return sample_of(pinning_.pins, confirmed); };
  return tester_.test({commit, mode, all_pins_, sample}, purpose);
}

const Trial& CulpritFinder::trial_at(const CommitId& commit) {
  if (const auto known = trials_.find(commit); known != trials_.end()) return known->second;
  tested_.push_back(commit);
  return trials_[commit] = test(commit, mode_, all_pins_, describe_work_left());
}

CommitSide CulpritFinder::side_at(const CommitId& commit, std::size_t pin, Rule rule) {
  const auto& answers = trial_at(commit).answers;
  return answers.empty() ? CommitSide::unknown : (pinning_.pins.at(pin).*rule)(answers.at(pin));
}

Places CulpritFinder::those_on(CommitSide side, const CommitId& commit, const Places& pins,
                               Rule rule) {
  Places kept = pins;
  std::erase_if(kept, [&](std::size_t pin) { return side_at(commit, pin, rule) != side; });
  return kept;
}

Places CulpritFinder::crossing(const Boundary& boundary, const Places& pins, Rule rule) {
  return those_on(CommitSide::new_end, boundary.after(),
                  those_on(CommitSide::old_end, boundary.before, pins, rule), rule);
}

Places CulpritFinder::unmasked(const CommitId& commit, const Places& pins) {
  const auto& answers = trial_at(commit).answers;
  Places kept = pins;
  std::erase_if(kept, [&](std::size_t pin) {
    return answers.empty() || pinning_.pins.at(pin).is_masked(answers.at(pin));
  });
  return kept;
}

std::string CulpritFinder::name_candidates(const Boundary& boundary) const {
  std::string last = repository_.named(boundary.after()).describe();
  if (boundary.candidates.size() == 1) return last;
  return std::format("one of the {} commits up to {}", boundary.candidates.size(), last);
}

/// A cache may hide a commit's change from its build, so an answer rests on clean builds alone.
bool CulpritFinder::holds_without_cache(const Boundary& boundary, Rule rule) {
  bool has_rebuilt = false;
  for (const CommitId& commit : {boundary.before, boundary.after()}) {
    if (!trials_.at(commit).record.used_cache) continue;
    trials_[commit] = test(commit, BuildMode::clean, all_pins_, "again, without the cache");
    has_rebuilt = true;
  }
  return !has_rebuilt || crossing(boundary, boundary.pins, rule) == boundary.pins;
}

Boundary CulpritFinder::search(const CommitId& oldest, const CommitId& newest, const Places& pins,
                               Rule rule) {
  std::size_t told = tested_.size();
  const auto tell = [&](const CommitId& commit, CommitSide side) {
    if (std::exchange(told, tested_.size()) == tested_.size()) return;
    const std::string& failure = trials_.at(commit).record.failure;
    progress_(side == CommitSide::old_end   ? "    before the change"
              : side == CommitSide::new_end ? "    after the change"
              : failure.empty()             ? "    skip  no case got a steady answer"
                                            : "    skip  " + printable(failure, 160));
  };
  const auto side = [&](const CommitId& commit, std::size_t pin) {
    return side_at(commit, pin, rule);
  };
  const auto note_left = [&](std::size_t left) { commits_left_ = left; };
  while (true) {
    Boundary boundary =
        find_boundary(checkout_, {oldest, newest, pins, side, tested_, note_left, tell});
    commits_left_ = 0;
    if (holds_without_cache(boundary, rule) || mode_ == BuildMode::clean) return boundary;
    progress_("the cache kept by --keep changed the answers; searching again with clean builds");
    mode_ = BuildMode::clean;
    std::erase_if(trials_, [](const auto& entry) { return entry.second.record.used_cache; });
    std::erase_if(tested_, [&](const CommitId& commit) { return !trials_.contains(commit); });
    told = tested_.size();
  }
}

/// A crash or a hang just before a boundary hides which side that commit is on, so it may have
/// brought the change as well. The candidates reach back to the last commit whose side shows.
Boundary CulpritFinder::look_past_failures(const CommitId& oldest, Boundary boundary,
                                           std::vector<std::string>& notes) {
  if (Places clear = unmasked(boundary.before, boundary.pins); !clear.empty())
    return {std::move(clear), boundary.before, boundary.candidates};
  const std::string failing = repository_.named(boundary.before).describe();
  const std::vector<CommitId> parents = repository_.parents_of({boundary.before});
  if (parents.size() == 1 && boundary.candidates.size() == 1) {
    const Boundary wider{boundary.pins, parents[0], boundary.candidates};
    Places were_old = crossing(wider, unmasked(wider.before, wider.pins), &PinnedCase::by_fault);
    if (!were_old.empty() &&
        holds_without_cache({were_old, wider.before, wider.candidates}, &PinnedCase::by_fault)) {
      notes.push_back(
          std::format("these cases crash or hang at {}, which hides their output", failing));
      return {std::move(were_old), wider.before, {boundary.before, boundary.after()}};
    }
  }
  const Boundary start =
      repository_.merge_base(oldest, boundary.before) == oldest
          ? search(oldest, boundary.before, boundary.pins, &PinnedCase::by_failure)
          : Boundary{boundary.pins, oldest, {boundary.before}};
  if (Places clear = unmasked(start.after(), start.pins); !clear.empty())
    return {std::move(clear), start.before, start.candidates};
  notes.push_back(std::format("these cases crash or hang from {} to {}, which hides their output",
                              name_candidates(start), failing));
  return {start.pins, start.before, repository_.commits_between({start.before}, boundary.after())};
}

Boundary CulpritFinder::find_change(const CommitId& oldest, const Places& pins,
                                    std::vector<std::string>& notes) {
  return look_past_failures(oldest, search(oldest, newest_, pins, &PinnedCase::by_fault), notes);
}

/// The latest commit between two boundaries that is known to be on the old side again, or "".
CommitId CulpritFinder::find_repair(const Boundary& first, const Boundary& last) {
  const std::vector<CommitId> between = repository_.commits_on_path(first.after(), last.before);
  // The first of them is `last.before` itself.
  const std::size_t stride = std::max<std::size_t>((between.size() + 1) / repair_probes, 1);
  for (std::size_t at = 1; at < between.size(); ++at) {
    const CommitId& commit = between[at];
    if (!trials_.contains(commit) && (at - 1) % stride != 0) continue;
    if (those_on(CommitSide::old_end, commit, unmasked(commit, last.pins), &PinnedCase::by_fault) ==
        last.pins)
      return commit;
  }
  return "";
}

/// A third output beside a boundary may be a passing fault that has nothing to do with the ends. So
/// find where that end's own output starts or stops. If the fault comes or goes there too, or was
/// repaired on the way, the later change is the better answer; otherwise both had a part in it.
Boundary CulpritFinder::look_past_third_outputs(Boundary boundary,
                                                std::vector<std::string>& notes) {
  const auto describe_passing = [&] {
    return std::format("these cases also pass through a third output at {}, which does not last",
                       name_candidates(boundary));
  };
  const auto take_if_crossed = [&](const Boundary& other) {
    Places crossed = crossing(other, unmasked(other.before, other.pins), &PinnedCase::by_fault);
    if (crossed.empty()) return false;
    notes = {describe_passing()};
    boundary = {std::move(crossed), other.before, other.candidates};
    return true;
  };
  while (those_on(CommitSide::new_end, boundary.after(), boundary.pins, &PinnedCase::by_new_output)
             .empty()) {
    progress_(abbreviate(boundary.after()) + " has a third output; finding where it ends");
    const Boundary last =
        search(boundary.after(), newest_, boundary.pins, &PinnedCase::by_new_output);
    if (take_if_crossed(last)) break;
    const CommitId repair = find_repair(boundary, last);
    if (repair.empty()) {
      notes.push_back("these cases also change later, to the new end's output, at " +
                      name_candidates(last));
      break;
    }
    notes = {describe_passing()};
    boundary = find_change(repair, last.pins, notes);
  }
  if (those_on(CommitSide::old_end, boundary.before, boundary.pins, &PinnedCase::by_old_output)
          .empty() &&
      repository_.merge_base(oldest_, boundary.before) == oldest_) {
    progress_(abbreviate(boundary.before) + " has a third output; finding where it starts");
    const Boundary first =
        search(oldest_, boundary.before, boundary.pins, &PinnedCase::by_old_output);
    if (!take_if_crossed(first)) {
      notes.push_back("these cases also change earlier, from the old end's output, at " +
                      name_candidates(first));
    }
  }
  return boundary;
}

/// Whether some pins that were asked many times on both sides crossed the boundary every time.
bool CulpritFinder::confirm(const Boundary& boundary) {
  const auto confirmed_at = [&](const CommitId& commit, Places pins) {
    const auto& answers = trials_.at(commit).answers;
    std::erase_if(
        pins, [&](std::size_t pin) { return answers.empty() || !answers.at(pin).is_confirmed; });
    return pins;
  };
  Places pins = boundary.pins;
  for (const CommitId& commit : {boundary.after(), boundary.before}) {
    if (confirmed_at(commit, pins).empty() || trials_.at(commit).record.used_cache) {
      Trial again = test(commit, BuildMode::clean, pins, "again, to confirm the answer");
      if (again.answers.empty()) return false;
      trials_[commit] = std::move(again);
    }
    pins = confirmed_at(commit, pins);
    if (pins.empty()) return false;
  }
  return !crossing(boundary, pins, &PinnedCase::by_fault).empty();
}

Culprit CulpritFinder::explain(Places& open, ChangeDirection direction) {
  Places sought = open;
  std::erase_if(sought,
                [&](std::size_t pin) { return pinning_.pins.at(pin).direction != direction; });
  Culprit culprit{direction};
  const Boundary boundary =
      look_past_third_outputs(find_change(oldest_, sought, culprit.notes), culprit.notes);
  culprit.is_confirmed = confirm(boundary);
  for (const CommitId& commit : boundary.candidates)
    culprit.candidates.push_back(repository_.named(commit));

  // A pin that was left behind on the way, or that goes in another direction, may change here too.
  const Places changed = crossing(boundary, unmasked(boundary.before, open), &PinnedCase::by_fault);
  const Trial& before = trial_at(boundary.before);
  const Trial& after = trial_at(boundary.after());
  for (const std::size_t pin : changed) {
    const PinnedCase& pinned = pinning_.pins.at(pin);
    culprit.cases.push_back(
        {{cases_.case_at(pin), cases_.expected_at(pin), before.answers.at(pin).result,
          after.answers.at(pin).result, pinned.direction},
         pinned.finding});
  }
  std::ranges::sort(culprit.cases, [](const ChangedCase& a, const ChangedCase& b) {
    return is_simpler({a.item, a.expected, a.after}, {b.item, b.expected, b.after});
  });
  std::erase_if(open, [&](std::size_t pin) {
    return std::ranges::binary_search(changed, pin) ||
           std::ranges::binary_search(boundary.pins, pin);
  });
  return culprit;
}

}  // namespace reprdiff
