#include "compare/gate.hpp"

#include <algorithm>
#include <format>

#include "compare/second_opinion.hpp"
#include "report/describe.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

enum class Fate { met, elsewhere, fixed, arrived, changed, allowed, untested, dropped };

struct Outcome {
  Fate fate;
  const Sighting* sighting = nullptr;
};

bool is_in_scope(const KnownFinding& known, const Sitting& sitting) {
  return known.subject == sitting.subject.name() &&
         sitting.selection.includes({.surface = known.surface, .type = known.type});
}

bool is_by_design(const DesignRule& rule, const Sitting& sitting, const Sighting& sighting) {
  return sighting.diagnosis && rule.is_for(sitting.subject.name()) &&
         rule.covers(sitting.at(sighting.place), *sighting.diagnosis);
}

bool needs_pin(const Baseline& baseline, const Sitting& sitting, const Sighting& sighting) {
  return sighting.diagnosis && std::ranges::none_of(baseline.rules, [&](const DesignRule& rule) {
           return is_by_design(rule, sitting, sighting);
         });
}

Outcome outcome_of(const Pin& pin, const KnownFinding& known, const Baseline& baseline,
                   const Sitting& sitting, Sightings& sightings) {
  const Sightings::Target target(known.surface, known.type);
  if (const Sighting* same = sightings.find(target, pin)) return {Fate::met, same};
  const Sighting* sighting = sightings.find_case(target, pin.key);
  if (sighting == nullptr)
    return {known.tables == sitting.tables ? Fate::dropped : Fate::elsewhere};
  const auto [item, expected, actual] = sitting.at(sighting->place);
  // Another table's case on a route that this sitting finds missing altogether.
  if (known.tables != sitting.tables && pin_of(item, actual) == pin) return {Fate::elsewhere};
  if (needs_pin(baseline, sitting, *sighting)) return {Fate::changed, sighting};
  if (is_absence(known.kind) && actual.is_answer()) return {Fate::arrived, sighting};
  if (same_answer(expected, actual)) return {Fate::fixed, sighting};
  return {actual.form >= Form::unsupported ? Fate::untested : Fate::allowed, sighting};
}

std::string_view describe_fate(Fate fate) {
  switch (fate) {
    case Fate::fixed: return "no longer diverging";
    case Fate::arrived: return "answered now";
    case Fate::changed: return "with another output now";
    case Fate::allowed: return "with another output now, which needs no pin";
    case Fate::untested: return "not tested this time";
    default: return "no longer in the tables";
  }
}

std::string describe_case(const Case& item) {
  return printable(describe_input(item), 60) +
         (item.args.empty() ? "" : " " + printable(format_args(item.args), 40));
}

std::string describe_example(const KnownFinding& known, const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  if (known.pins.contains(route_pin_of(item, actual)))
    return "every case; a pin stands for a route";
  if (!actual.is_answer()) return std::format("{}: {}", describe_case(item), name_of(known.kind));
  return std::format("{} gives {}, not {}", describe_case(item),
                     printable(describe_result(without_message(actual)), 60),
                     printable(describe_result(expected), 60));
}

KnownFinding& entry_for(Baseline& baseline, const KnownFinding& wanted) {
  const auto found = std::ranges::find_if(baseline.known, [&](const KnownFinding& known) {
    return std::tie(known.surface, known.type, known.kind, known.subject, known.tables) ==
           std::tie(wanted.surface, wanted.type, wanted.kind, wanted.subject, wanted.tables);
  });
  return found != baseline.known.end() ? *found : baseline.known.emplace_back(wanted);
}

/// Every pin of the entry must have been met.
void choose_example(KnownFinding& known, const Sitting& sitting, const Sightings& sightings) {
  std::vector<std::size_t> places;
  for (const Pin& pin : known.pins)
    places.push_back(sightings.find({known.surface, known.type}, pin)->place);
  const std::size_t simplest = std::ranges::min(places, [&](std::size_t a, std::size_t b) {
    return is_simpler(sitting.at(a), sitting.at(b));
  });
  known.example = describe_example(known, sitting.at(simplest));
}

std::string naming_subject(const std::string& what, const Party& subject) {
  return subject.name() == "subject" ? what : what + " on " + subject.name();
}

/// A rule may be there for a sweep's rarer cases, so an idle one is no failure.
void note_idle_rules(const Baseline& baseline, const Sitting& sitting, const Sightings& sightings,
                     Report& report) {
  for (const DesignRule& rule : baseline.rules) {
    const bool applies = std::ranges::any_of(
        sitting.exam.cases, std::bind_front(&Selection::includes, &rule.selection));
    bool is_used = false;
    for (const auto& [target, differences] : sightings.differences()) {
      for (const auto& [pin, sighting] : differences)
        is_used |= is_by_design(rule, sitting, sighting);
    }
    if (!applies || is_used || !rule.is_for(sitting.subject.name())) continue;
    report.notes.push_back(std::format("no case needed the by-design rule for {} ({})",
                                       naming_subject(rule.selector, sitting.subject),
                                       rule.reason));
  }
}

}  // namespace

Policy policy_under(const Baseline& baseline, const Party& subject, Policy policy) {
  std::vector<DesignRule> rules = baseline.rules;
  std::erase_if(rules, [&](const DesignRule& rule) { return !rule.is_for(subject.name()); });
  const auto pins = std::make_shared<std::map<Sightings::Target, std::set<Pin>>>();
  for (const KnownFinding& known : baseline.known) {
    if (known.subject == subject.name())
      (*pins)[{known.surface, known.type}].insert(known.pins.begin(), known.pins.end());
  }
  policy.is_known = [rules, pins](const Comparison& comparison, const Diagnosis& diagnosis) {
    const auto covers = [&](const DesignRule& rule) { return rule.covers(comparison, diagnosis); };
    if (std::ranges::any_of(rules, covers)) return true;
    const auto [item, expected, actual] = comparison;
    const auto own = pins->find({item.surface, item.type});
    if (own == pins->end()) return false;
    return (is_absence(diagnosis.kind) && own->second.contains(route_pin_of(item, actual))) ||
           own->second.contains(pin_of(item, actual));
  };
  return policy;
}

void note_pins_in_sweep(const Baseline& baseline, const Party& subject, Report& report) {
  std::set<std::string> ids;
  for (const KnownFinding& known : baseline.known) {
    if (known.subject == subject.name()) ids.insert(known.id());
  }
  if (ids.empty()) return;
  report.not_tested.emplace_back("whether the baseline is stale; only `check` can tell");
  const auto is_pinned = [&](const ListedFinding& listed) {
    return ids.contains(
        finding_id(*listed.tally->surface, listed.tally->type, listed.finding->kind));
  };
  if (std::ranges::any_of(findings_of(report), is_pinned)) {
    report.notes.emplace_back(
        "a pin accepts one case, and a sweep draws others; a by-design rule accepts a whole kind");
  }
}

void audit_pins(const Baseline& baseline, const Sitting& sitting, Report& report) {
  Sightings sightings(sitting, baseline);
  const std::string& name = sitting.subject.name();
  std::uint64_t unjudged = 0;
  for (const KnownFinding& known : baseline.known) {
    if (known.subject != name) continue;
    if (!is_in_scope(known, sitting)) {
      unjudged += known.pins.size();
      continue;
    }
    std::map<Fate, std::vector<const Sighting*>> by_fate;
    for (const Pin& pin : known.pins) {
      const auto [fate, sighting] = outcome_of(pin, known, baseline, sitting, sightings);
      unjudged += fate == Fate::elsewhere ? 1 : 0;
      if (fate != Fate::met && fate != Fate::elsewhere) by_fate[fate].push_back(sighting);
    }
    for (const auto& [fate, some] : by_fate) {
      std::string line = std::format("{}: {} of {} {}", naming_subject(known.id(), sitting.subject),
                                     format_count(some.size()),
                                     format_count(known.pins.size(), "pin"), describe_fate(fate));
      if (fate != Fate::dropped) {
        const Sighting* first = std::ranges::min(some, {}, &Sighting::place);
        line += ", such as " + describe_case(sitting.exam.cases[first->place]);
      }
      // A changed output is a finding already.
      (fate == Fate::changed ? report.notes : report.stale).push_back(line);
    }
  }
  if (unjudged > 0) {
    report.not_tested.push_back(
        std::format("{} in the baseline for {}: they are of other surfaces, types or tables",
                    format_count(unjudged, "pin"), name));
  }
  note_idle_rules(baseline, sitting, sightings, report);
}

PinChanges update_pins(Baseline& baseline, const Sitting& sitting) {
  Sightings sightings(sitting, baseline);
  PinChanges changes;
  std::set<const Sighting*> pinned;
  for (KnownFinding& known : baseline.known) {
    if (!is_in_scope(known, sitting)) continue;
    changes.removed += std::erase_if(known.pins, [&](const Pin& pin) {
      const auto [fate, sighting] = outcome_of(pin, known, baseline, sitting, sightings);
      if (fate != Fate::met) return fate != Fate::elsewhere;
      // A pin that a rule has made needless goes. One that only this run's policy ignores stays.
      pinned.insert(sighting);
      return sighting->diagnosis && !needs_pin(baseline, sitting, *sighting);
    });
  }
  for (const auto& [target, differences] : sightings.differences()) {
    for (const auto& [pin, sighting] : differences) {
      if (pinned.contains(&sighting) || !needs_pin(baseline, sitting, sighting)) continue;
      const Kind kind = sighting.diagnosis->kind;
      if (has_changed_on_asking_again(sitting.actual[sighting.place])) continue;
      entry_for(baseline,
                {sitting.subject.name(), target.first, target.second, kind, sitting.tables})
          .pins.insert(pin);
      ++changes.added[kind];
    }
  }
  std::erase_if(baseline.known, [](const KnownFinding& known) { return known.pins.empty(); });
  for (KnownFinding& known : baseline.known) {
    if (is_in_scope(known, sitting) && known.tables == sitting.tables)
      choose_example(known, sitting, sightings);
  }
  return changes;
}

}  // namespace reprdiff
