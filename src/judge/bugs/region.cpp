#include "judge/bugs/region.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <ranges>

namespace reprdiff {
namespace {

constexpr std::size_t most_clauses = 4;
constexpr std::size_t most_alternatives = 4;
constexpr std::size_t most_separating_clauses = 2;
/// A clause must rule out this share of the outside cases that are left.
constexpr double least_gain = 0.15;
constexpr double least_pliable_gain = 0.7;
/// A piece is where at least this share of the cases fail.
constexpr double least_purity = 0.85;
constexpr double ample_purity = 0.98;

using ClauseForm = Clause::Form;
using Ranks = std::vector<std::uint32_t>;

Ranks distinct(Ranks ranks) {
  std::ranges::sort(ranks);
  ranks.erase(std::ranges::unique(ranks).begin(), ranks.end());
  return ranks;
}

Ranks ranks_in(const Feature& feature, std::span<const Point> points) {
  Ranks ranks;
  for (const Point& point : points) {
    if (const std::uint32_t rank = feature.rank_of(point); ranks.empty() || ranks.back() != rank)
      ranks.push_back(rank);
  }
  return distinct(std::move(ranks));
}

/// Of two clauses that rule out about as much, people prefer the one with the higher score.
double readability(const Clause& clause) {
  const Feature& feature = *clause.feature;
  const bool is_text = feature.field == CaseField::text;
  const bool is_size = feature.field == CaseField::digits || feature.field == CaseField::length;
  double score = is_text || is_size ? 0.8 : feature.form == Feature::Form::number ? 0.95 : 1;
  if (feature.form == Feature::Form::identity) score = 0.6;
  if (feature.form == Feature::Form::truth && clause.ranks.front() == 0)
    score *= is_text ? 0.6 : 0.9;
  if (clause.form == ClauseForm::none_of)
    score *= feature.form == Feature::Form::number ? 1.1 : 0.9;
  if (clause.admits_none) score *= 0.8;
  return score * std::pow(0.88, static_cast<double>(clause.ranks.size() - 1));
}

/// Whether some clause of this sort can be fitted to almost any cases. Such a one must do more.
bool is_pliable(const Clause& clause) {
  const CaseField field = clause.feature->field;
  return clause.form == ClauseForm::outside || clause.admits_none || field == CaseField::digits ||
         field == CaseField::length || field == CaseField::text;
}

/// The widest stretch between two ranks of `inside`, by the weight of `outside` in it.
std::optional<Clause> gap_clause(const Feature& feature, const Ranks& ranks,
                                 std::span<const Point> outside) {
  std::vector<double> weights(ranks.size() + 1);
  for (const Point& point : outside) {
    const auto above = std::ranges::lower_bound(ranks, feature.rank_of(point));
    if (above == ranks.end() || *above != feature.rank_of(point))
      weights[above - ranks.begin()] += point.weight;
  }
  weights.front() = weights.back() = 0;
  const std::size_t widest = std::ranges::max_element(weights) - weights.begin();
  if (widest == 0) return std::nullopt;
  return Clause{&feature, ClauseForm::outside, {ranks[widest - 1], ranks[widest]}};
}

void add_number_clauses(const Feature& feature, Ranks ranks, std::span<const Point> outside,
                        std::vector<Clause>& clauses) {
  const bool admits_none = ranks.front() == 0;
  if (admits_none) ranks.erase(ranks.begin());
  if (ranks.empty()) return;
  if (!admits_none && feature.source == FieldSource::arguments)
    clauses.push_back({&feature, ClauseForm::none_of, {0}});
  clauses.push_back({&feature, ClauseForm::at_least, {ranks.front()}, admits_none});
  clauses.push_back({&feature, ClauseForm::at_most, {ranks.back()}, admits_none});
  if (feature.field != CaseField::abs) return;
  if (std::optional<Clause> gap = gap_clause(feature, ranks, outside)) {
    gap->admits_none = admits_none;
    clauses.push_back(*gap);
  }
}

/// Every clause on the feature that holds for all of `inside`.
void add_enclosing_clauses(const Feature& feature, std::span<const Point> inside,
                           std::span<const Point> outside, std::vector<Clause>& clauses) {
  if (feature.form == Feature::Form::truth || feature.form == Feature::Form::identity) {
    const std::uint32_t rank = feature.rank_of(inside.front());
    const bool has_name = feature.form == Feature::Form::truth || feature.values[rank].index() != 0;
    if (has_name &&
        std::ranges::all_of(inside, [&](auto& p) { return feature.rank_of(p) == rank; }))
      clauses.push_back({&feature, ClauseForm::one_of, {rank}});
    return;
  }
  const Ranks ranks = ranks_in(feature, inside);
  if (feature.form == Feature::Form::number) {
    // `abs = none` would not hold for a NaN, which has a tag.
    if (ranks.size() == 1 && (ranks.front() != 0 || feature.field != CaseField::abs))
      clauses.push_back({&feature, ClauseForm::one_of, ranks});
    return add_number_clauses(feature, ranks, outside, clauses);
  }
  if (ranks.size() <= most_alternatives) clauses.push_back({&feature, ClauseForm::one_of, ranks});
  for (const std::uint32_t rank : ranks_in(feature, outside)) {
    if (!std::ranges::binary_search(ranks, rank))
      clauses.push_back({&feature, ClauseForm::none_of, {rank}});
  }
}

double distinct_parts(std::span<const Point> points, FieldSource source) {
  Ranks parts;
  for (const Point& point : points.first(std::min<std::size_t>(points.size(), 200)))
    parts.push_back(point.parts.at(std::to_underlying(source)));
  return static_cast<double>(distinct(std::move(parts)).size());
}

double weight_where(std::span<const Point> points, const auto& test) {
  double weight = 0;
  for (const Point& point : points) weight += test.holds(point) ? point.weight : 0;
  return weight;
}

/// Drops the clauses that later ones made needless.
void prune(Region& region, std::span<const Point> outside) {
  for (std::size_t at = 0; at < region.clauses.size() && region.clauses.size() > 1;) {
    Region shorter = region;
    shorter.clauses.erase(shorter.clauses.begin() + static_cast<std::ptrdiff_t>(at));
    if (shorter.weight_in(outside) <= region.weight_in(outside) * (1 + least_gain / 2)) {
      region = std::move(shorter);
    } else {
      ++at;
    }
  }
}

/// The weights of failing and of passing cases.
struct Balance {
  double inside = 0;
  double outside = 0;

  double purity() const { return inside / (inside + outside); }
  /// FOIL's information gain, for a part of `whole`.
  double gain_over(const Balance& whole) const {
    return inside <= 0 ? 0 : inside * std::log(purity() / whole.purity());
  }
};

/// Whether the clause says something of the fault. `draws` counts the different values that the
/// failures had in its part of the case.
bool is_worth_adding(const Clause& clause, const Region& region, Balance before, Balance after,
                     double draws) {
  const Feature& feature = *clause.feature;
  const double gain = 1 - after.outside / before.outside;
  const bool is_decisive = after.purity() >= least_purity;
  const bool is_gap = clause.form == ClauseForm::outside;
  if (is_gap && std::ranges::contains(region.clauses, &feature, &Clause::feature)) return false;
  if (!is_decisive) {
    if (is_gap || (clause.admits_none && feature.source == FieldSource::input)) return false;
    if (is_pliable(clause) && gain < least_pliable_gain) return false;
    if (feature.field == CaseField::route && clause.ranks.size() > 1) return false;
  }
  // The ends of n random draws cut off about 1/n of the rest.
  const double by_chance = std::min(0.7, 3.0 * static_cast<double>(clause.ranks.size()) / draws);
  const bool is_drawn = feature.source != FieldSource::stream;
  const bool is_exception =
      clause.form == ClauseForm::none_of && is_drawn && clause.ranks.front() != 0;
  return gain >= std::max(is_exception ? 2 * least_gain : least_gain, is_drawn ? by_chance : 0) &&
         before.outside - after.outside >= before.inside / (is_exception ? 10 : 200);
}

/// The clause that best picks a part of `inside` that is free of `outside`.
std::optional<Clause> best_separating_clause(std::span<const Feature> features,
                                             const Points& inside, const Points& outside) {
  const Balance whole{weight_of(inside), weight_of(outside)};
  std::optional<Clause> best;
  double best_score = 0;
  const auto consider = [&](const Feature& feature, ClauseForm form, std::uint32_t rank,
                            const Balance& part) {
    const double gain = part.gain_over(whole) * part.purity();
    if (gain <= best_score) return;
    const Clause clause{&feature, form, {rank}};
    if (gain * readability(clause) <= best_score) return;
    best_score = gain * readability(clause);
    best = clause;
  };
  for (const Feature& feature : features) {
    if (feature.form == Feature::Form::identity) continue;
    std::map<std::uint32_t, Balance> by_rank;
    for (const Point& point : inside) by_rank[feature.rank_of(point)].inside += point.weight;
    if (feature.form == Feature::Form::truth && by_rank.size() == 1 && by_rank.contains(0))
      continue;
    for (const Point& point : outside) by_rank[feature.rank_of(point)].outside += point.weight;
    const Balance none = by_rank[0];
    Balance below;
    for (const auto& [rank, part] : by_rank) {
      if (feature.field != CaseField::abs) consider(feature, ClauseForm::one_of, rank, part);
      if (feature.form != Feature::Form::number || rank == 0) continue;
      consider(feature, ClauseForm::at_least, rank,
               {whole.inside - none.inside - below.inside,
                whole.outside - none.outside - below.outside});
      below = {below.inside + part.inside, below.outside + part.outside};
      consider(feature, ClauseForm::at_most, rank, below);
    }
  }
  return best;
}

/// A short region in which nearly all cases are of `inside`.
std::optional<Region> pure_region(std::span<const Feature> features, Points inside,
                                  Points outside) {
  Region region;
  while (region.clauses.size() < most_separating_clauses) {
    const std::optional<Clause> clause = best_separating_clause(features, inside, outside);
    if (!clause) break;
    region.clauses.push_back(*clause);
    for (Points* points : {&inside, &outside})
      std::erase_if(*points, [&](const Point& point) { return !clause->holds(point); });
    if (Balance{weight_of(inside), weight_of(outside)}.purity() >= least_purity)
      return inside.size() > 2 ? std::optional(region) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

bool Clause::holds_at(std::uint32_t rank) const {
  switch (form) {
    case Form::one_of: return std::ranges::contains(ranks, rank);
    case Form::none_of: return !std::ranges::contains(ranks, rank);
    case Form::at_least: return rank == 0 ? admits_none : rank >= ranks[0];
    case Form::at_most: return rank == 0 ? admits_none : rank <= ranks[0];
    case Form::outside: return rank == 0 ? admits_none : rank <= ranks[0] || rank >= ranks[1];
  }
  std::unreachable();
}

bool Region::holds(const Point& point) const {
  return std::ranges::all_of(clauses, [&](const Clause& clause) { return clause.holds(point); });
}

double Region::weight_in(std::span<const Point> points) const {
  return weight_where(points, *this);
}

double weight_of(std::span<const Point> points) { return Region().weight_in(points); }

Region enclosing_region(std::span<const Feature> features, std::span<const Point> inside,
                        std::span<const Point> outside) {
  std::vector<Clause> candidates;
  for (const Feature& feature : features)
    add_enclosing_clauses(feature, inside, outside, candidates);
  const double inside_weight = weight_of(inside);
  const double inputs = distinct_parts(inside, FieldSource::input);
  const double argument_lists = distinct_parts(inside, FieldSource::arguments);

  Region region;
  Points left(outside.begin(), outside.end());
  while (region.clauses.size() < most_clauses && !left.empty()) {
    const Balance before{inside_weight, weight_of(left)};
    if (!region.clauses.empty() && before.purity() >= ample_purity) break;
    std::optional<Clause> best;
    double best_score = 0;
    std::erase_if(candidates, [&](const Clause& clause) {
      const Balance after{inside_weight, weight_where(left, clause)};
      const double score = (1 - after.outside / before.outside) * readability(clause);
      const double draws =
          clause.feature->source == FieldSource::arguments ? argument_lists : inputs;
      if (score > best_score && is_worth_adding(clause, region, before, after, draws)) {
        best_score = score;
        best = clause;
      }
      return score == 0;
    });
    if (!best) break;
    region.clauses.push_back(*best);
    std::erase_if(left, [&](const Point& point) { return !best->holds(point); });
  }
  prune(region, outside);
  return region;
}

std::vector<Region> separating_regions(std::span<const Feature> features,
                                       std::span<const Point> inside,
                                       std::span<const Point> outside, double price) {
  const auto cost_of = [&](std::span<const Point> piece) {
    return enclosing_region(features, piece, outside).weight_in(outside);
  };
  const double whole_cost = cost_of(inside);
  if (Balance{weight_of(inside), whole_cost}.purity() >= least_purity) return {};

  std::vector<Region> tests;
  std::size_t best_count = 0;
  double best_cost = whole_cost;
  double spent = 0;
  for (Points rest(inside.begin(), inside.end()); spent + price * whole_cost < best_cost;) {
    const std::optional<Region> test =
        pure_region(features, rest, {outside.begin(), outside.end()});
    if (!test) break;
    std::erase_if(rest, [&](const Point& point) { return test->holds(point); });
    if (rest.empty()) break;
    tests.push_back(*test);
    spent += price * whole_cost + test->weight_in(outside);
    if (const double cost = spent + cost_of(rest); cost < best_cost) {
      best_cost = cost;
      best_count = tests.size();
    }
  }
  tests.resize(best_count);
  return tests;
}

}  // namespace reprdiff
