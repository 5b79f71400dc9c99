#include "commands/bisect/inquiry.hpp"

#include <algorithm>
#include <format>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

Side by_fault(const PinnedCase& pin, const Answer& answer) { return pin.lean(answer); }

/// These two count a third output as old, and as new.
Side by_new_output(const PinnedCase& pin, const Answer& answer) {
  if (pin.lean(answer) == Side::unknown) return Side::unknown;
  return pin.match(answer) == Side::new_end ? Side::new_end : Side::old_end;
}

Side by_old_output(const PinnedCase& pin, const Answer& answer) {
  if (pin.lean(answer) == Side::unknown) return Side::unknown;
  return pin.match(answer) == Side::old_end ? Side::old_end : Side::new_end;
}

}  // namespace

std::string Pinning::finding_of(std::size_t pin) const {
  return finding_id(*exam.cases[pin].surface, exam.cases[pin].type, pins[pin].kind());
}

Inquiry::Inquiry(const Checkout& checkout, Bench& bench, const Pinning& pinning, Progress progress)
    : checkout_(checkout), bench_(bench), pinning_(pinning), progress_(std::move(progress)) {
  for (const PinnedCase& pin : pinning.pins) {
    trials_[pinning.oldest].answers.push_back(pin.at_old);
    trials_[pinning.newest].answers.push_back(pin.at_new);
  }
}

const Trial& Inquiry::trial_at(const CommitId& commit) {
  if (const auto known = trials_.find(commit); known != trials_.end()) return known->second;
  tested_.push_back(commit);
  return trials_[commit] = bench_.test(commit, pinning_.exam, care_);
}

Side Inquiry::side_at(const CommitId& commit, std::size_t pin, Rule rule) {
  const std::vector<Answer>& answers = trial_at(commit).answers;
  return answers.empty() ? Side::unknown : rule(pinning_.pins[pin], answers[pin]);
}

PinSet Inquiry::those_on(Side side, const CommitId& commit, const PinSet& pins, Rule rule) {
  PinSet kept;
  std::ranges::copy_if(pins, std::back_inserter(kept),
                       [&](std::size_t pin) { return side_at(commit, pin, rule) == side; });
  return kept;
}

/// A cache may hide a commit's change from its build, so an answer rests on clean builds alone.
bool Inquiry::holds_without_cache(const Boundary& boundary, Rule rule) {
  for (const CommitId& commit : {boundary.before, boundary.after()}) {
    if (!trials_.at(commit).record.used_cache) continue;
    progress_(abbreviate(commit) + "  building again without the cache");
    trials_[commit] = bench_.test(commit, pinning_.exam, Care::clean);
  }
  return those_on(Side::old_end, boundary.before, boundary.pins, rule) == boundary.pins &&
         those_on(Side::new_end, boundary.after(), boundary.pins, rule) == boundary.pins;
}

Boundary Inquiry::search(const CommitId& oldest, const CommitId& newest, const PinSet& pins,
                         Rule rule) {
  std::size_t told = tested_.size();
  const auto tell = [&](const CommitId& commit, Side side, std::size_t left) {
    if (std::exchange(told, tested_.size()) == tested_.size()) return;
    const std::string& failure = trials_.at(commit).record.failure;
    const std::string outcome =
        side != Side::unknown ? std::format("{}   {} left", side == Side::old_end ? "old" : "new",
                                            format_count(left, "commit"))
        : failure.empty()     ? "skip  no pinned case got a steady answer"
                              : "skip  " + printable(failure, 160);
    progress_(abbreviate(commit) + "  " + outcome);
  };
  const auto side = [&](const CommitId& commit, std::size_t pin) {
    return side_at(commit, pin, rule);
  };
  while (true) {
    Boundary boundary = find_boundary(checkout_, {oldest, newest, pins, side, tested_, tell});
    if (holds_without_cache(boundary, rule)) return boundary;
    progress_("the cache kept by --keep changed the answers; searching again with clean builds");
    care_ = Care::clean;
    std::erase_if(trials_, [](const auto& entry) { return entry.second.record.used_cache; });
    std::erase_if(tested_, [&](const CommitId& commit) { return !trials_.contains(commit); });
    told = tested_.size();
  }
}

std::string Inquiry::name_candidates(const Boundary& boundary) const {
  std::string last = NamedCommit{boundary.after(), checkout_.title_of(boundary.after())}.describe();
  if (boundary.candidates.size() == 1) return last;
  return std::format("one of the {} commits up to {}", boundary.candidates.size(), last);
}

/// A third output beside a boundary may be a passing fault that has nothing to do with the ends. So
/// find where that end's own output starts or stops. If the fault comes or goes there too, that is
/// the better answer; otherwise both commits had a part in it.
Boundary Inquiry::look_past_third_outputs(Boundary boundary, std::vector<std::string>& notes) {
  const auto consider = [&](const Boundary& other, std::string_view what) {
    const PinSet were_old = those_on(Side::old_end, other.before, other.pins, by_fault);
    const PinSet crossing = those_on(Side::new_end, other.after(), were_old, by_fault);
    if (crossing.empty()) {
      notes.push_back(
          std::format("these cases also change {}, at {}", what, name_candidates(other)));
    } else {
      notes = {
          std::format("these cases also pass through a third output at {}, which does not last",
                      name_candidates(boundary))};
      boundary = {crossing, other.before, other.candidates};
    }
  };
  if (those_on(Side::new_end, boundary.after(), boundary.pins, by_new_output).empty()) {
    progress_(abbreviate(boundary.after()) + "  has a third output; finding where it ends");
    consider(search(boundary.after(), pinning_.newest, boundary.pins, by_new_output),
             "later, to the new end's output");
  }
  if (those_on(Side::old_end, boundary.before, boundary.pins, by_old_output).empty() &&
      checkout_.merge_base(pinning_.oldest, boundary.before) == pinning_.oldest) {
    progress_(abbreviate(boundary.before) + "  has a third output; finding where it starts");
    consider(search(pinning_.oldest, boundary.before, boundary.pins, by_old_output),
             "earlier, from the old end's output");
  }
  return boundary;
}

Culprit Inquiry::explain(PinSet& open, Direction direction) {
  PinSet sought = open;
  std::erase_if(sought, [&](std::size_t pin) { return pinning_.pins[pin].direction != direction; });
  Culprit culprit{direction};
  const Boundary boundary = look_past_third_outputs(
      search(pinning_.oldest, pinning_.newest, sought, by_fault), culprit.notes);
  for (const CommitId& commit : boundary.candidates)
    culprit.candidates.push_back({commit, checkout_.title_of(commit)});

  // A pin that was left behind on the way, or that goes in another direction, may change here too.
  const PinSet changed =
      those_on(Side::new_end, boundary.after(),
               those_on(Side::old_end, boundary.before, open, by_fault), by_fault);
  const Trial& before = trial_at(boundary.before);
  const Trial& after = trial_at(boundary.after());
  for (const std::size_t pin : changed) {
    culprit.cases.push_back({pinning_.exam.cases[pin], pinning_.exam.expected[pin],
                             before.answers[pin].result, after.answers[pin].result,
                             pinning_.finding_of(pin), pinning_.pins[pin].direction});
  }
  std::ranges::sort(culprit.cases, [](const ChangedCase& a, const ChangedCase& b) {
    return is_simpler({a.item, a.expected, a.after}, {b.item, b.expected, b.after});
  });
  std::erase_if(open, [&](std::size_t pin) { return std::ranges::binary_search(changed, pin); });
  return culprit;
}

}  // namespace reprdiff
