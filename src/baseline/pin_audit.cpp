#include "baseline/pin_audit.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <string_view>
#include <utility>

#include "baseline/releases.hpp"
#include "report/describe.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {

/// What a run shows of a pin. Those from `fixed` on are stale.
enum class PinAudit::Fate : unsigned char {
  met,
  needless,  ///< met, but an update puts a rule or other pins in its place
  dormant,   ///< a crash of no particular case, which did not come this time
  unjudged,
  changed,
  fixed,
  arrived,
  allowed,
  untested,
  dropped,
};

struct PinAudit::Outcome {
  Fate fate;
  const Case* item = nullptr;
};

namespace {

using Form = Result::Form;

constexpr std::size_t example_part_size = 44;

/// The one reason, if there is one, why no case reached the subject.
std::optional<Form> sole_absence(const std::set<Form>& forms) {
  if (forms.size() != 1 || *forms.begin() < Form::unsupported) return std::nullopt;
  return *forms.begin();
}

std::string describe_pinned_case(const Case& item) {
  return printable(describe_input(item), example_part_size) +
         (item.args.empty() ? "" : " " + printable(format_args(item.args), example_part_size));
}

std::string describe_pinned(const Divergence& pinned, Kind kind) {
  const std::string item = describe_pinned_case(pinned.item);
  if (pinned.actual.form == Form::varying) return item + ": wrong, varying";
  if (!pinned.actual.is_answer()) return std::format("{}: {}", item, name_of(kind));
  return std::format("{} gives {}, not {}", item,
                     printable(describe_result(without_message(pinned.actual)), example_part_size),
                     printable(describe_result(pinned.expected), example_part_size));
}

std::string naming_subject(const std::string& what, const std::string& subject) {
  return subject == "subject" ? what : what + " on " + subject;
}

}  // namespace

PinAudit::PinAudit(const Baseline& baseline, AuditScope scope)
    : scope_(std::move(scope)),
      is_from_first_release_(baseline.release_for(scope_.subject) == first_release) {
  for (const DesignRule& rule : baseline.rules) {
    if (rule.is_for(scope_.subject)) rules_.push_back({rule});
  }
  for (const KnownFinding& known : baseline.known) {
    if (known.subjects.contains(scope_.subject))
      pinned_keys_[known.target].insert_range(known.pins | std::views::transform(&Pin::key));
  }
  if (is_from_first_release_ && scope_.tables.empty()) {
    read_first_release_table(scope_.selection, [&](const Row& row) {
      first_release_keys_.insert(pin_key_of(row.item));
    });
  }
}

void PinAudit::see(const Comparison& comparison, const std::optional<Diagnosis>& diagnosis) {
  const auto [item, expected, actual] = comparison;
  const PinTarget target = pin_target_of(item);
  const auto pinned = pinned_keys_.find(target);
  const bool has_pins = pinned != pinned_keys_.end();
  const std::string key = has_pins || diagnosis ? pin_key_of(item) : "";
  const bool is_kept = diagnosis || (has_pins && pinned->second.contains(key));
  const Pin pin = is_kept ? pin_of(item, actual) : Pin();
  const bool is_new =
      is_from_first_release_ &&
      (scope_.tables.empty() ? !first_release_keys_.contains(key) : !first_release_has_route(item));

  const std::scoped_lock lock(mutex_);
  bool is_by_design = false;
  for (auto& [rule, applies, is_needed] : rules_) {
    applies = applies || rule.applies_to(item);
    if (diagnosis && rule.covers(comparison, *diagnosis)) is_by_design = is_needed = true;
  }
  SeenTarget& seen = seen_[target];
  SeenRoute& route = seen.routes[item.route];
  if (route.example.surface == nullptr) route.example = item;
  if (actual.was_asked()) route.forms.insert(actual.form);
  if (actual.was_asked() && !is_new) route.old_forms.insert(actual.form);
  if (!is_kept) return;
  seen.cases.insert({pin,
                     {{item, expected, actual},
                      diagnosis ? std::optional(diagnosis->kind) : std::nullopt,
                      diagnosis && !is_by_design,
                      is_new}});
}

bool PinAudit::is_in_scope(const KnownFinding& known) const {
  return std::ranges::any_of(scope_.selection.chosen, [&](const Selected& selected) {
    return selected.surface->name == known.target.surface &&
           std::ranges::contains(selected.types, known.target.type);
  });
}

/// A few cases of a user's choice that a probe calls unsupported do not show that all others are.
bool PinAudit::is_absent(const PinTarget& target, int route) const {
  const auto& [example, forms, old_forms] = seen_.at(target).routes.at(route);
  const std::optional<Form> form = sole_absence(forms);
  if (!form) return false;
  const auto pinned = pinned_keys_.find(target);
  return (scope_.tables.empty() && !scope_.is_narrowed) ||
         (scope_.lacks_route && scope_.lacks_route(example)) ||
         (pinned != pinned_keys_.end() &&
          pinned->second.contains(route_pin_of(example, *form).key));
}

std::optional<PinAudit::Outcome> PinAudit::case_outcome(const Pin& pin, const KnownFinding& known,
                                                        const SeenTarget& seen) {
  // Two cases may share a key, so the output decides first.
  auto found = seen.cases.find(pin);
  if (found == seen.cases.end()) found = seen.cases.lower_bound({pin.key});
  if (found == seen.cases.end() || found->first.key != pin.key) return std::nullopt;
  const SeenCase& one = found->second;
  const Case& item = one.answers.item;
  const Result& expected = one.answers.expected;
  const Result& actual = one.answers.actual;
  const Fate fate = [&] {
    if (known.kind == Kind::flaky && pin == pin_of(item, {.form = Form::flaky}))
      return Fate::needless;
    // A pin that a rule has made needless goes. One that only this run's policy ignores stays.
    if (!same_answer(expected, actual) &&
        (found->first == pin || std::ranges::contains(pins_accepting(item, actual), pin))) {
      return one.kind && !one.needs_pin ? Fate::needless : Fate::met;
    }
    if (actual.form == Form::flaky) return Fate::unjudged;
    if (one.needs_pin) return Fate::changed;
    if (is_absence(known.kind) && actual.is_answer()) return Fate::arrived;
    if (same_answer(expected, actual)) return Fate::fixed;
    return actual.form >= Form::unsupported ? Fate::untested : Fate::allowed;
  }();
  return Outcome{fate, &item};
}

PinAudit::Outcome PinAudit::route_outcome(const Pin& pin, const SeenRoute& route) {
  const auto is_pinned = [&](std::optional<Form> form) {
    return form && pin == route_pin_of(route.example, *form);
  };
  if (is_pinned(Form::flaky))
    return {route.forms.contains(Form::flaky) ? Fate::met : Fate::dormant};
  if (is_pinned(sole_absence(route.forms))) return {Fate::met};
  if (is_pinned(sole_absence(route.old_forms))) return {Fate::needless};
  if (route.forms.empty()) return {Fate::untested};
  return {*route.forms.begin() <= Form::error ? Fate::arrived : Fate::changed};
}

PinAudit::Outcome PinAudit::outcome_of(const Pin& pin, const KnownFinding& known) const {
  if (const auto seen = seen_.find(known.target); seen != seen_.end()) {
    if (const std::optional<Outcome> outcome = case_outcome(pin, known, seen->second))
      return *outcome;
    for (const SeenRoute& route : seen->second.routes | std::views::values) {
      if (route_pin_of(route.example, Form::flaky).key == pin.key) return route_outcome(pin, route);
    }
  }
  const bool is_due = is_in_scope(known) && known.tables == scope_.tables && !scope_.is_narrowed;
  return {is_due ? Fate::dropped : Fate::unjudged};
}

void PinAudit::report_on_entry(const KnownFinding& known, std::size_t& unjudged,
                               Report& report) const {
  static const std::map<Fate, std::string_view> words = {
      {Fate::dormant,
       "for a crash that did not come this time; once it is fixed, delete the entry"},
      {Fate::changed, "with another output now"},
      {Fate::fixed, "no longer diverging"},
      {Fate::arrived, "answered now"},
      {Fate::allowed, "with another output now, which needs no pin"},
      {Fate::untested, "not tested this time"},
      {Fate::dropped, "no longer in the tables"}};
  std::map<Fate, std::vector<const Case*>> by_fate;
  for (const Pin& pin : known.pins) {
    const auto [fate, item] = outcome_of(pin, known);
    by_fate[fate].push_back(item);
  }
  for (auto& [fate, items] : by_fate) {
    if (fate == Fate::unjudged) unjudged += items.size();
    if (!words.contains(fate)) continue;
    std::string line = std::format("{}: {} of {} {}", naming_subject(known.id(), scope_.subject),
                                   format_count(items.size()),
                                   format_count(known.pins.size(), "pin"), words.at(fate));
    std::erase(items, nullptr);
    const auto comes_first = [](const Case* a, const Case* b) { return compare_cases(*a, *b) < 0; };
    if (!items.empty())
      line += ", such as " + describe_pinned_case(*std::ranges::min(items, comes_first));
    // A changed output is a finding already.
    (fate >= Fate::fixed ? report.stale : report.notes).push_back(line);
  }
}

void PinAudit::note_new_cases(const Baseline& baseline, Report& report) const {
  const Acceptance accepts = acceptance_of(baseline, scope_.subject);
  std::size_t failing = 0;
  std::size_t added = 0;
  for (const SeenTarget& seen : seen_ | std::views::values) {
    for (const SeenCase& one : seen.cases | std::views::values) {
      if (!one.needs_pin ||
          accepts(one.answers.comparison(), {.kind = one.kind.value_or(Kind::other)}))
        continue;
      ++failing;
      added += one.is_new ? 1 : 0;
    }
  }
  const std::string release = baseline.release_for(scope_.subject);
  const std::string whose =
      scope_.subject == "subject" ? "the baseline" : "the baseline of " + scope_.subject;
  if (added > 0 && added == failing) {
    report.notes.push_back(
        std::format("{} is from reprdiff {}, which had none of the cases that fail: only the newer "
                    "release turned it red, and --update-baseline accepts them",
                    whose, release));
  } else if (added > 0) {
    report.notes.push_back(
        std::format("{} is from reprdiff {}, which lacked {} of the {} that fail, and had the rest",
                    whose, release, format_count(added), format_count(failing, "case")));
  } else if (failing > 0 && !release.empty() && release != first_release &&
             release != REPRDIFF_VERSION) {
    report.notes.push_back(std::format("{} is from reprdiff {}, whose cases may differ from {}'s",
                                       whose, release, REPRDIFF_VERSION));
  }
}

void PinAudit::report_on(const Baseline& baseline, Report& report) const {
  std::size_t unjudged = 0;
  for (const KnownFinding& known : baseline.known) {
    if (known.subjects.contains(scope_.subject)) report_on_entry(known, unjudged, report);
  }
  if (unjudged > 0) {
    report.not_tested.push_back(
        std::format("{} in the baseline for {}: their cases lie outside this run",
                    format_count(unjudged, "pin"), scope_.subject));
  }
  // A rule may be there for a sweep's rarer cases, so an idle one is no failure.
  for (const auto& [rule, applies, is_needed] : rules_) {
    if (!applies || is_needed) continue;
    report.notes.push_back(std::format("no case needed the by-design rule for {} ({})",
                                       naming_subject(rule.selector, scope_.subject), rule.reason));
  }
  note_new_cases(baseline, report);
}

/// `pinned` holds the subject's pins that stay.
void PinAudit::add_pins(const PinTarget& target, const std::set<Pin>& pinned,
                        PinUpdate& update) const {
  const SeenTarget& seen = seen_.at(target);
  std::vector<const SeenCase*> cases;
  for (const SeenCase& one : seen.cases | std::views::values) {
    if (one.needs_pin && one.answers.actual.form != Form::unsteady) cases.push_back(&one);
  }
  std::ranges::stable_sort(cases, [](const SeenCase* a, const SeenCase* b) {
    return is_simpler(a->answers.comparison(), b->answers.comparison());
  });
  for (const auto [rank, one] : std::views::enumerate(cases)) {
    const Case& item = one->answers.item;
    const Result& actual = one->answers.actual;
    const Kind kind = one->kind.value_or(Kind::other);
    const bool is_of_route = actual.form == Form::flaky || is_absent(target, item.route);
    std::vector<Pin> pins = pins_accepting(item, actual);
    if (pins.empty()) continue;
    if (is_of_route) pins = {pins.back()};
    auto pin = std::ranges::find_if(pins, [&](const Pin& other) { return pinned.contains(other); });
    if (pin == pins.end()) {
      pin = pins.begin();
      update.added[target][*pin] = kind;
    }
    const std::string text = actual.form == Form::flaky
                                 ? "a crash that no single case explains; a pin stands for a route"
                             : is_of_route ? "every case; a pin stands for a route"
                             : pin == pins.begin()
                                 ? describe_pinned(one->answers, kind)
                                 : describe_pinned_case(item) + ": wrong, varying";
    update.examples[target].insert({*pin, {static_cast<std::size_t>(rank), text}});
  }
}

PinUpdate PinAudit::update(const Baseline& baseline) const {
  PinUpdate update{scope_.subject, scope_.tables};
  std::map<PinTarget, std::set<Pin>> staying;
  for (const KnownFinding& known : baseline.known) {
    if (!known.subjects.contains(scope_.subject)) continue;
    for (const Pin& pin : known.pins) {
      const auto [fate, item] = outcome_of(pin, known);
      // A route's pin takes the place of its cases' own.
      const bool gives_way =
          item != nullptr && known.tables == scope_.tables && is_absent(known.target, item->route);
      const bool stays =
          (fate == Fate::met && !gives_way) || fate == Fate::dormant || fate == Fate::unjudged;
      (stays ? staying : update.removed)[known.target].insert(pin);
      if (fate == Fate::needless && item != nullptr && pin == pin_of(*item, {.form = Form::flaky}))
        update.added[known.target][route_pin_of(*item, Form::flaky)] = Kind::flaky;
    }
  }
  for (const PinTarget& target : seen_ | std::views::keys)
    add_pins(target, staying[target], update);
  return update;
}

void note_pins_in_sweep(const Baseline& baseline, const std::string& subject, Report& report) {
  std::set<std::string> ids;
  for (const KnownFinding& known : baseline.known) {
    if (known.subjects.contains(subject)) ids.insert(known.id());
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

}  // namespace reprdiff
