#include "baseline/baseline.hpp"

#include <algorithm>
#include <format>
#include <memory>

#include "baseline/releases.hpp"

namespace reprdiff {
namespace {

bool is_matter_of_digits(Kind kind) {
  return kind == Kind::too_few_digits || kind == Kind::wrong_digits || kind == Kind::misrounded ||
         kind == Kind::not_shortest || kind == Kind::not_closest || kind == Kind::tie;
}

/// One subject's part of a baseline.
struct Accepted {
  std::vector<DesignRule> rules;
  std::map<PinTarget, std::set<Pin>> pins;
  /// The first release pinned a crash of no particular case to the case where it happened to
  /// strike.
  std::set<PinTarget> crashing_anywhere;

  bool includes(const Comparison& comparison, const Diagnosis& diagnosis) const {
    const auto covers = [&](const DesignRule& rule) { return rule.covers(comparison, diagnosis); };
    if (std::ranges::any_of(rules, covers)) return true;
    const auto own = pins.find(pin_target_of(comparison.item));
    if (own == pins.end()) return false;
    if (comparison.actual.form == Result::Form::flaky && crashing_anywhere.contains(own->first))
      return true;
    return std::ranges::any_of(pins_accepting(comparison.item, comparison.actual),
                               [&](const Pin& pin) { return own->second.contains(pin); });
  }
};

}  // namespace

PinTarget pin_target_of(const Case& item) { return {item.surface->name, item.type}; }

std::string KnownFinding::id() const {
  return std::format("{}/{}/{}", target.surface, name_of(target.type), name_of(kind));
}

bool DesignRule::applies_to(const Case& item) const {
  return selection.includes(item) && condition.matches(item);
}

bool DesignRule::covers(const Comparison& comparison, const Diagnosis& diagnosis) const {
  const bool fits_kind = kind      ? diagnosis.kind == *kind
                         : max_ulp ? is_matter_of_digits(diagnosis.kind)
                                   : comparison.actual.is_answer();
  if (!fits_kind || !applies_to(comparison.item)) return false;
  if (!max_ulp) return true;
  // A distance says nothing of what comes back beside the bits, such as an error code.
  const bool differs_otherwise = comparison.actual.form == Result::Form::bits &&
                                 comparison.actual.text != comparison.expected.text;
  return diagnosis.ulps && *diagnosis.ulps <= *max_ulp && !differs_otherwise;
}

std::string Baseline::release_for(const std::string& subject) const {
  if (const auto named = releases.find(subject); named != releases.end()) return named->second;
  return is_of_first_release ? std::string(first_release) : "";
}

Acceptance acceptance_of(const Baseline& baseline, const std::string& subject) {
  const auto accepted = std::make_shared<Accepted>(baseline.rules);
  std::erase_if(accepted->rules, [&](const DesignRule& rule) { return !rule.is_for(subject); });
  for (const KnownFinding& known : baseline.known) {
    if (!known.subjects.contains(subject)) continue;
    accepted->pins[known.target].insert_range(known.pins);
    if (known.kind == Kind::flaky && baseline.release_for(subject) == first_release)
      accepted->crashing_anywhere.insert(known.target);
  }
  return std::bind_front(&Accepted::includes, accepted);
}

}  // namespace reprdiff
