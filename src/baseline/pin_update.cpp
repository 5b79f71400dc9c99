#include "baseline/pin_update.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

namespace reprdiff {
namespace {

/// What all pins of an entry have in common, besides subjects and reason.
struct Heading {
  PinTarget target;
  Kind kind;
  std::vector<std::string> tables;
  friend auto operator<=>(const Heading&, const Heading&) = default;
};

/// One subject's pins under a heading, each with the old entry that gives its reason and example.
using OwnPins = std::map<Pin, const KnownFinding*>;
using PinsByHeading = std::map<Heading, std::map<std::string, OwnPins>>;

/// The entries of a baseline, taken apart by subject.
class LoosePins {
 public:
  explicit LoosePins(const Baseline& baseline) : baseline_(baseline) {
    for (const KnownFinding& known : baseline.known) {
      for (const std::string& subject : known.subjects) {
        OwnPins& own = pins_[{known.target, known.kind, known.tables}][subject];
        for (const Pin& pin : known.pins) own.emplace(pin, &known);
      }
    }
  }

  void apply(const PinUpdate& update, PinChanges& changes) {
    for (auto& [heading, by_subject] : pins_) {
      const auto removed = update.removed.find(heading.target);
      if (removed == update.removed.end()) continue;
      for (const Pin& pin : removed->second) {
        if (by_subject[update.subject].erase(pin) == 0) continue;
        ++changes.removed;
        shrunk_.emplace(heading, update.subject);
      }
    }
    for (const auto& [target, added] : update.added) {
      std::map<Kind, const KnownFinding*> sources;
      for (const auto& [pin, kind] : added) {
        const Heading heading{target, kind, update.tables};
        if (!sources.contains(kind)) sources[kind] = largest_entry(heading, update.subject);
        if (pins_[heading][update.subject].emplace(pin, sources[kind]).second)
          ++changes.added[kind];
      }
    }
    for (const auto& [target, examples] : update.examples) {
      for (const auto& [pin, example] : examples) examples_[target].emplace(pin, &example);
    }
  }

  std::vector<KnownFinding> entries() {
    std::vector<KnownFinding> all;
    for (const auto& [heading, by_subject] : pins_) {
      for (KnownFinding& entry : share(heading, by_subject)) {
        choose_example(heading, entry);
        all.push_back(std::move(entry));
      }
    }
    return all;
  }

 private:
  /// A blank one if the subject had none.
  const KnownFinding* largest_entry(const Heading& heading, const std::string& subject) const {
    const KnownFinding* largest = &blank_;
    for (const KnownFinding& known : baseline_.known) {
      if (Heading{known.target, known.kind, known.tables} == heading &&
          known.subjects.contains(subject) && known.pins.size() > largest->pins.size()) {
        largest = &known;
      }
    }
    return largest;
  }

  /// An entry for each reason and set of subjects. A subject that gives no reason for a pin joins
  /// one that does.
  static std::vector<KnownFinding> share(const Heading& heading,
                                         const std::map<std::string, OwnPins>& by_subject) {
    std::map<Pin, std::map<std::string, std::set<std::string>>> subjects_by_reason;
    for (const auto& [subject, own] : by_subject) {
      for (const auto& [pin, source] : own) subjects_by_reason[pin][source->reason].insert(subject);
    }
    std::map<std::pair<std::string, std::set<std::string>>, KnownFinding> entries;
    for (auto& [pin, groups] : subjects_by_reason) {
      if (groups.size() > 1 && groups.contains(""))
        groups.rbegin()->second.merge(groups.extract("").mapped());
      for (const auto& [reason, subjects] : groups) {
        KnownFinding& entry = entries[{reason, subjects}];
        if (entry.pins.empty()) {
          entry = {subjects,     heading.target,
                   heading.kind, heading.tables,
                   reason,       by_subject.at(*subjects.begin()).at(pin)->example};
        }
        entry.pins.insert(pin);
      }
    }
    return entries | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
  }

  /// After a run of only some of its cases, the old example stays unless it may have been fixed.
  void choose_example(const Heading& heading, KnownFinding& entry) {
    const std::map<Pin, const PinExample*>& examples = examples_[heading.target];
    std::vector<const PinExample*> met;
    for (const Pin& pin : entry.pins) {
      if (const auto found = examples.find(pin); found != examples.end())
        met.push_back(found->second);
    }
    const auto has_shrunk = [&](const std::string& subject) {
      return shrunk_.contains({heading, subject});
    };
    if (met.size() == entry.pins.size() || std::ranges::any_of(entry.subjects, has_shrunk))
      entry.example.clear();
    if (entry.example.empty() && !met.empty())
      entry.example = std::ranges::min(met, {}, &PinExample::rank)->text;
  }

  const Baseline& baseline_;
  KnownFinding blank_;
  PinsByHeading pins_;
  std::set<std::pair<Heading, std::string>> shrunk_;
  std::map<PinTarget, std::map<Pin, const PinExample*>> examples_;
};

}  // namespace

PinChanges apply_updates(Baseline& baseline, std::span<const PinUpdate> updates) {
  PinChanges changes;
  LoosePins pins(baseline);
  for (const PinUpdate& update : updates) {
    pins.apply(update, changes);
    baseline.releases[update.subject] = REPRDIFF_VERSION;
  }
  baseline.known = pins.entries();
  return changes;
}

}  // namespace reprdiff
