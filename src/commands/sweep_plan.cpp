#include "commands/sweep_plan.hpp"

#include <algorithm>

#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t endless_count = std::uint64_t{1} << 62;
constexpr int most_draws_for_a_route = 32;

}  // namespace

PlannedCases::PlannedCases(const SweepPlan& plan, const Surface& surface, Type type)
    : plan_(plan),
      surface_(surface),
      type_(type),
      sequence_(surface, type, plan.record.generator, plan.record.seed, plan.narrowing.args),
      size_(
          std::min(sequence_.size(), plan.record.count != 0 ? plan.record.count : endless_count)) {
  if (!plan.has_routes) return;
  routes_ = plan.record.generator == "exhaustive"
                ? RouteShares::exhaustive(surface, type, std::min(sequence_.size(), 1UL << 32))
                : RouteShares(surface, type);
}

std::uint64_t PlannedCases::shard_start(std::uint64_t shard) const {
  return static_cast<std::uint64_t>(Uint128{size_} * (shard - 1) / plan_.record.shards);
}

std::uint64_t PlannedCases::count() const {
  std::uint64_t total = 0;
  for (int route = 0; route < routes_.routes(); ++route)
    total += routes_.count_below(route, end()) - routes_.count_below(route, begin());
  return total;
}

bool PlannedCases::draw_one(int route, std::uint64_t number, Case& item) const {
  sequence_.draw(number, route, item);
  // A route may take only some cases. In place of another, it gets one from far along.
  for (int attempt = 1; route != 0 && !fault_in(item).empty(); ++attempt) {
    if (attempt == most_draws_for_a_route || sequence_.size() < endless_count) return false;
    sequence_.draw(Random::mix(number * most_draws_for_a_route + attempt), route, item);
  }
  return plan_.narrowing.keeps(item);
}

void PlannedCases::draw(int route, std::uint64_t first, std::uint64_t count,
                        CaseColumns& cases) const {
  Case item;
  routes_.for_each(route, first, count, [&](std::uint64_t number) {
    if (draw_one(route, number, item)) cases.push_back(item);
  });
}

void PlannedCases::visit(std::uint64_t number,
                         const std::function<void(const Case&)>& visit) const {
  Case item;
  for (int route = 0; route < routes_.routes(); ++route) {
    if (routes_.includes(route, number) && draw_one(route, number, item)) visit(item);
  }
}

Command replay_words_of(const SweepRecord& record) {
  return {"--generator", record.generator,
          "--seed",      std::to_string(record.seed),
          "--count",     std::to_string(record.count)};
}

void for_each_planned_case(const SweepPlan& plan, const std::function<void(const Case&)>& visit) {
  for (const auto& [surface, types] : plan.selection.chosen) {
    for (const Type type : types) {
      const PlannedCases cases(plan, *surface, type);
      for (std::uint64_t number = cases.begin(), end = cases.end(); number < end; ++number) {
        throw_if_interrupted();
        cases.visit(number, visit);
      }
    }
  }
}

}  // namespace reprdiff
