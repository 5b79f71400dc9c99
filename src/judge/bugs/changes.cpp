#include <algorithm>
#include <map>

#include "judge/find_bugs.hpp"

namespace reprdiff {

std::vector<Bug> group_changes(std::span<const Change> changes, const ForEachPass& for_each_pass,
                               const RulesOf& rules_of) {
  std::vector<Bug> all;
  for (const ChangeDirection direction :
       {ChangeDirection::broken, ChangeDirection::changed, ChangeDirection::fixed}) {
    const bool is_fix = direction == ChangeDirection::fixed;
    std::vector<Tally> tallies;
    std::vector<Divergence> failures;
    std::map<std::uint64_t, const Result*> other_answers;
    Evidence evidence;
    for (const Change& change : changes) {
      if (change.direction != direction) continue;
      const Case& item = change.item;
      failures.push_back({item, change.expected, is_fix ? change.before : change.after});
      other_answers[member_key(item)] = is_fix ? &change.after : &change.before;
      auto tally = std::ranges::find_if(tallies, [&](const Tally& other) {
        return other.surface == item.surface && other.type == item.type;
      });
      if (tally == tallies.end())
        tally = tallies.insert(tally, {item.surface, &rules_of(*item.surface), item.type});
      evidence.read(*tally->rules, failures.back().comparison());
      const Diagnosis diagnosis = diagnose(evidence);
      tally->findings[diagnosis.kind].add(evidence, diagnosis);
    }
    for (Bug& bug : find_bugs(tallies, {.failures = failures, .for_each_pass = for_each_pass})) {
      bug.id = std::string(name_of(direction)) + "-" + bug.id;
      bug.direction = direction;
      bug.other_answer = *other_answers.at(member_key(bug.example.item));
      all.push_back(std::move(bug));
    }
  }
  return all;
}

}  // namespace reprdiff
