#include "compare/sightings.hpp"

#include <algorithm>

namespace reprdiff {
namespace {

/// The first place of a stream, if no case of it reached the subject, all for one kind of reason.
std::optional<std::size_t> first_of_absent_stream(const Sitting& sitting,
                                                  std::vector<std::size_t> places) {
  const auto form_at = [&](std::size_t place) { return sitting.actual[place].form; };
  std::erase_if(places,
                [&](std::size_t place) { return form_at(place) == Result::Form::untested; });
  if (places.empty() || form_at(places.front()) < Result::Form::unsupported) return std::nullopt;
  const auto alike = std::ranges::count(places, form_at(places.front()), form_at);
  return alike == std::ssize(places) ? std::optional(places.front()) : std::nullopt;
}

/// A few cases of a user's that a probe calls unsupported do not show that all others are.
bool lacks_route(const Sitting& sitting, const Baseline& baseline, const Comparison& first) {
  const Link* link = sitting.subject.link_for(first.item);
  const Pin pin = route_pin_of(first.item, first.actual);
  return sitting.tables.empty() || (link != nullptr && !link->channel) ||
         std::ranges::any_of(baseline.known, [&](const KnownFinding& known) {
           return known.subject == sitting.subject.name() && known.pins.contains(pin);
         });
}

}  // namespace

Sightings::Sightings(const Sitting& sitting, const Baseline& baseline) : sitting_(sitting) {
  const auto add = [&](std::size_t place, Pin (*pin_by)(const Case&, const Result&)) {
    const auto [item, expected, actual] = sitting.at(place);
    if (same_answer(expected, actual)) return;
    differences_[{item.surface, item.type}].insert(
        {pin_by(item, actual), {place, counted_diagnosis(sitting.policy, sitting.at(place))}});
  };
  for (const std::vector<std::size_t>& places : group_by_stream(sitting.exam.cases)) {
    const std::optional<std::size_t> first = first_of_absent_stream(sitting, places);
    if (first && lacks_route(sitting, baseline, sitting.at(*first))) {
      add(*first, route_pin_of);
    } else {
      for (const std::size_t place : places) add(place, pin_of);
    }
  }
}

const Sighting* Sightings::find(const Target& target, const Pin& pin) const {
  const auto some = differences_.find(target);
  if (some == differences_.end()) return nullptr;
  const auto found = some->second.find(pin);
  return found == some->second.end() ? nullptr : &found->second;
}

const Sighting* Sightings::find_case(const Target& target, const std::string& key) {
  const auto [entry, is_new] = cases_.try_emplace(target);
  std::map<std::string, Sighting>& cases = entry->second;
  if (is_new) {
    for (const auto& [pin, sighting] : differences_[target]) cases.insert({pin.key, sighting});
    for (const std::vector<std::size_t>& places : group_by_stream(sitting_.exam.cases)) {
      const Case& first = sitting_.exam.cases[places.front()];
      if (Target(first.surface, first.type) != target) continue;
      cases.insert({route_pin_of(first, {}).key, {places.front()}});
      for (const std::size_t place : places)
        cases.insert({pin_of(sitting_.exam.cases[place], {}).key, {place}});
    }
  }
  const auto found = cases.find(key);
  return found == cases.end() ? nullptr : &found->second;
}

}  // namespace reprdiff
