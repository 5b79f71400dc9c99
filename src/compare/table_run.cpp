#include "compare/table_run.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>

#include "compare/pipeline.hpp"
#include "compare/tallying.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

/// What came of one share.
struct ShareOutcome {
  Tally matches;
  std::vector<Divergence> differences;
  std::vector<std::size_t> places;
  std::size_t reached = 0;
};

std::vector<Tally> planned_tallies(const CaseTable& table) {
  std::vector<Tally> tallies;
  for (const CaseTable::Part& part : table.parts) {
    const auto [surface, type, route] = part.cases.target();
    if (tallies.empty() || tallies.back().surface != surface || tallies.back().type != type)
      tallies.push_back(empty_tally(*surface, type));
    tallies.back().planned += part.cases.size();
  }
  return tallies;
}

bool expects_anything(const ResultColumn& expected, Share share) {
  Result result;
  return std::ranges::any_of(std::views::iota(share.first, share.first + share.count),
                             [&](std::size_t index) {
                               expected.read(index, result);
                               return result.was_asked();
                             });
}

template <typename Visit>
void for_each_expected(const CaseTable& table, Visit visit) {
  Result expected;
  for (const CaseTable::Part& part : table.parts) {
    for (std::size_t index = 0; const Case& item : CaseRange(part.cases)) {
      part.expected.read(index, expected);
      visit(part.first + index++, item, expected);
    }
  }
}

void gather(std::map<std::size_t, ShareOutcome>& outcomes, TableRun& run) {
  for (auto& [first, outcome] : outcomes) {
    tally_for(run.matches, *outcome.matches.surface, outcome.matches.type).merge(outcome.matches);
    run.differences.append_range(std::exchange(outcome.differences, {}) | std::views::as_rvalue);
    run.places.append_range(outcome.places);
    std::fill_n(run.is_reached.begin() + static_cast<std::ptrdiff_t>(first), outcome.reached, true);
  }
}

}  // namespace

Divergence TableRun::at(std::size_t place) const {
  const auto found = std::ranges::lower_bound(places, place);
  if (found != places.end() && *found == place) return differences[found - places.begin()];
  const Result expected = table->expected_at(place);
  return {table->case_at(place), expected, is_reached[place] ? expected : Result()};
}

void TableRun::for_each(const std::function<void(std::size_t, const Comparison&)>& visit) const {
  std::size_t difference = 0;
  for_each_expected(*table, [&](std::size_t place, const Case& item, const Result& expected) {
    if (difference < places.size() && places[difference] == place) {
      visit(place, differences[difference++].comparison());
    } else if (is_reached[place]) {
      visit(place, {item, expected, expected});
    }
  });
}

void TableRun::for_each_match(const std::function<void(const Case&, const Result&)>& visit,
                              std::span<const std::size_t> skipped) const {
  for_each_expected(*table, [&](std::size_t place, const Case& item, const Result& expected) {
    if (is_reached[place] && expected.was_asked() && !std::ranges::binary_search(places, place) &&
        !std::ranges::binary_search(skipped, place)) {
      visit(item, expected);
    }
  });
}

bool TableRun::has_answers() const {
  return std::ranges::any_of(matches, &Tally::compared) ||
         std::ranges::any_of(differences, &Result::is_answer, &Divergence::actual);
}

bool TableRun::is_conclusive() const {
  const auto form_of = [](const Divergence& difference) { return difference.actual.form; };
  return has_answers() && !std::ranges::contains(differences, Result::Form::abandoned, form_of) &&
         std::ranges::none_of(matches, &Tally::abandoned) &&
         !std::ranges::contains(is_reached, false);
}

void run_table(const Answerers& subject, const Policy& policy, const CaseTable& table,
               const RunObserver& observer, TableRun& run) {
  run = {.table = &table,
         .matches = planned_tallies(table),
         .is_reached = std::vector<bool>(table.size())};
  Pipeline pipeline(subject, policy);
  std::mutex mutex;
  std::map<std::size_t, ShareOutcome> outcomes;  // by first place
  const auto work = [&](Share share) {
    const auto& [cases, expected, first_place] = table.parts[share.part];
    const Target target = cases.target();
    std::unique_lock lock(mutex);
    ShareOutcome& outcome = outcomes[first_place + share.first];
    outcome.matches = empty_tally(*target.surface, target.type);
    lock.unlock();

    const auto keep = [&](std::span<Divergence> differences,
                          std::span<const std::uint64_t> numbers) {
      if (observer.on_differences) observer.on_differences(differences);
      outcome.differences.append_range(differences | std::views::as_rvalue);
      for (const std::uint64_t number : numbers) outcome.places.push_back(first_place + number);
    };
    const auto count = [&](const Batch& batch) {
      outcome.reached += batch.cases.size();
      if (observer.on_batch) observer.on_batch(batch.cases.size());
    };
    const RecordedAnswerer recorded(expected);
    pipeline.run(target, expects_anything(expected, share) ? subject.of(target) : recorded,
                 source_of(cases, share.first, share.count), recorded,
                 {outcome.matches, keep, count});
  };
  try {
    for_each_share(table, subject, work, observer.tick);
  } catch (const Interrupted&) {
    gather(outcomes, run);
    throw;
  }
  gather(outcomes, run);
}

TableRun run_table(const Answerers& subject, const Policy& policy, const CaseTable& table) {
  TableRun run;
  run_table(subject, policy, table, {}, run);
  return run;
}

std::vector<Tally> tally_run(const Answerers& subject, const Policy& policy, const TableRun& run) {
  std::vector<Tally> tallies = run.matches;
  const auto share_a_tally = [](const Divergence& a, const Divergence& b) {
    return a.item.surface == b.item.surface && a.item.type == b.item.type;
  };
  std::vector<std::span<const Divergence>> groups;
  for (const auto group : run.differences | std::views::chunk_by(share_a_tally))
    groups.emplace_back(group);
  std::vector<char> is_done(groups.size());
  const auto count = [&](std::size_t at) {
    const Case& first = groups[at].front().item;
    tally_differences(subject, policy, groups[at], tally_for(tallies, *first.surface, first.type));
    is_done[at] = 1;
  };
  try {
    run_tasks(groups.size(), subject.jobs(), count);
  } catch (const Interrupted&) {
    for (std::size_t at = 0; at < groups.size(); ++at) {
      if (is_done[at] == 0) count(at);
    }
  }
  return tallies;
}

std::vector<Divergence> observe_cases(Expectations& expectations, const Answerers& subject,
                                      Policy policy, std::span<const Case> cases) {
  policy.confirms = Policy::Confirm::none;
  policy.is_thorough = false;
  std::vector<std::size_t> places;
  CaseTable table = table_of(cases, places);
  expectations.fill(table);
  const TableRun run = run_table(subject, policy, table);
  return places | std::views::transform([&](std::size_t place) { return run.at(place); }) |
         std::ranges::to<std::vector>();
}

}  // namespace reprdiff
