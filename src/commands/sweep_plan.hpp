#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "cases/generator.hpp"
#include "cases/route_shares.hpp"
#include "compare/case_choice.hpp"
#include "compare/policy.hpp"
#include "report/report.hpp"

namespace reprdiff {

struct SweepPlan {
  Selection selection;  ///< each surface has the generator
  SweepRecord record;   ///< a count of 0 means as many as there is time for
  Narrowing narrowing;
  bool has_routes = true;  ///< as in Answerers
  std::optional<Seconds> time_limit;
  bool asks_oracle_always = false;
  Policy policy;
};

/// The numbered cases that a plan has for one surface and type. The plan must outlive this.
class PlannedCases {
 public:
  PlannedCases(const SweepPlan& plan, const Surface& surface, Type type);

  const CaseSequence& sequence() const { return sequence_; }
  const RouteShares& routes() const { return routes_; }
  Target target(int route) const { return {&surface_, type_, static_cast<std::uint8_t>(route)}; }

  /// The plan's count, unless the generator has fewer; and the numbers of the plan's shard.
  std::uint64_t size() const { return size_; }
  std::uint64_t begin() const { return shard_start(plan_.record.shard); }
  std::uint64_t end() const { return shard_start(plan_.record.shard + 1); }
  /// How many cases the shard has on all routes, those that the plan leaves out included.
  std::uint64_t count() const;

  /// Adds `count` of a route's cases from its `first` on, but for those that the plan leaves out.
  void draw(int route, std::uint64_t first, std::uint64_t count, CaseColumns& cases) const;
  /// Overwrites `item`. Returns false if the plan leaves the case out.
  bool draw_one(int route, std::uint64_t number, Case& item) const;
  /// Visits the case with this number on each route that takes it.
  void visit(std::uint64_t number, const std::function<void(const Case&)>& visit) const;

 private:
  std::uint64_t shard_start(std::uint64_t shard) const;

  const SweepPlan& plan_;
  const Surface& surface_;
  Type type_;
  CaseSequence sequence_;
  std::uint64_t size_;
  RouteShares routes_;
};

/// The options that give the same generated cases again, but for --shard.
Command replay_words_of(const SweepRecord& record);

/// Visits every case of the plan's shard, by surface, type and number.
void for_each_planned_case(const SweepPlan& plan, const std::function<void(const Case&)>& visit);

}  // namespace reprdiff
