#include "judge/find_bugs.hpp"

#include <algorithm>
#include <map>

namespace reprdiff {

std::vector<Bug> find_bugs(std::span<Tally> tallies, const RunRecord& record) {
  std::vector<Bug> bugs;
  for (const Tally& tally : tallies) {
    for (const auto& [kind, finding] : tally.findings) {
      Bug& bug = bugs.emplace_back();
      bug.id = bug.title = finding_id(*tally.surface, tally.type, kind);
      bug.kind = kind;
      bug.parts = {{tally.surface, tally.type, kind, finding.count, finding.routes}};
      bug.count = finding.count;
      bug.example = bug.worst = finding.example();
      for (const Divergence& failure : record.failures) {
        if (failure.item.surface == tally.surface && failure.item.type == tally.type &&
            diagnose(*tally.rules, failure.comparison()).kind == kind)
          bug.members.push_back(member_key(failure.item));
      }
      std::ranges::sort(bug.members);
    }
  }
  return bugs;
}

void merge_bugs(std::vector<Bug>& whole, std::span<const Bug> shard) {
  for (const Bug& bug : shard) {
    const auto same = std::ranges::find(whole, bug.id, &Bug::id);
    if (same == whole.end()) {
      whole.push_back(bug);
    } else {
      same->count = same->parts.front().count += bug.count;
    }
  }
}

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
      bug.id = std::string(name_of(direction)) + "/" + bug.id;
      bug.direction = direction;
      bug.other_answer = *other_answers.at(member_key(bug.example.item));
      all.push_back(std::move(bug));
    }
  }
  return all;
}

}  // namespace reprdiff
