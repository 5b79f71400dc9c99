#include "judge/bugs/extent.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace reprdiff {
namespace {

constexpr std::size_t counter_cases_learnt = 20'000;
constexpr std::size_t counter_cases_split = 1'500;
constexpr std::size_t members_split = 500;
/// An `or` makes a condition twice as long, so it must save much.
constexpr double price_of_alternative = 0.51;
/// A boundary is sharp if this share of the cases within it fail.
constexpr double least_density = 0.9;

const FieldNumber& number_at(const Feature& feature, std::uint32_t rank) {
  return std::get<FieldNumber>(feature.values[rank]);
}

/// The nearest value beyond `rank` at which a counter case fits the region's other clauses.
std::optional<FieldNumber> nearest_beyond(const Region& region, const Clause& clause,
                                          std::uint32_t rank, bool is_lower,
                                          const Points& counter) {
  std::optional<std::uint32_t> nearest;
  for (const Point& point : counter) {
    const std::uint32_t other = clause.feature->rank_of(point);
    if (other == 0 || (is_lower ? other >= rank || other <= nearest
                                : other <= rank || (nearest && other >= nearest)))
      continue;
    const auto fits = [&](const Clause& each) { return &each == &clause || each.holds(point); };
    if (std::ranges::all_of(region.clauses, fits)) nearest = other;
  }
  return nearest.transform([&](std::uint32_t at) { return number_at(*clause.feature, at); });
}

Condition opposite_of(Condition comparison) {
  using enum Relation;
  const Relation relation = comparison.relation;
  comparison.relation = relation == at_least ? below
                        : relation == below  ? at_least
                        : relation == above  ? at_most
                                             : above;
  return comparison;
}

Condition membership(const Clause& clause) {
  const Feature& feature = *clause.feature;
  if (feature.form == Feature::Form::truth)
    return clause.ranks.front() == 1 ? feature.question : negation_of(feature.question);
  const Relation relation =
      clause.form == Clause::Form::one_of ? Relation::equal : Relation::unequal;
  std::vector<Condition> choices;
  choices.reserve(clause.ranks.size());
  for (const std::uint32_t rank : clause.ranks)
    choices.push_back(comparison_condition(feature.field, relation, feature.values[rank]));
  return any_of(std::move(choices));
}

/// Streams, then arguments, then the input.
auto reading_order(const Clause& clause) {
  const Feature& feature = *clause.feature;
  return std::tuple(feature.source == FieldSource::input, feature.field, clause.form);
}

}  // namespace

Condition Extent::Edge::comparison(bool is_sharp) const {
  Condition round = is_sharp ? boundary.comparison() : boundary.loose_comparison();
  // Whether a number equals a power of two depends on its type, which a boundary does not know.
  return round.matches(outermost->item()) ? round : boundary.tight_comparison();
}

Extent::Extent(const Study& study, const FailureGroup& group) : study_(study), group_(group) {
  for (const FailedCase* failure : group)
    routes_[failure->tally] |= std::uint64_t{1} << failure->item().route;
}

bool Extent::shows_fault(const Divergence& observed, Tally& tally) const {
  return has_failed(observed) &&
         std::ranges::contains(group_, examine(observed, tally).symptom, &FailedCase::symptom);
}

void Extent::ask_routes(Round& round) {
  std::vector<const Tally*> asked;
  for (const FailedCase* failure : group_) {
    Tally& tally = *failure->tally;
    if (std::ranges::contains(asked, &tally)) continue;
    asked.push_back(&tally);
    const Result::Form form = failure->divergence->actual.form;
    if (!failure->divergence->actual.is_answer() && form != Result::Form::crash) continue;
    std::vector<Case> cases;
    for (Case item = failure->item();
         const int route : std::views::iota(0, route_count(*tally.surface))) {
      item.route = route;
      if (((tally.routes & ~routes_[&tally]) >> route & 1) != 0 && fault_in(item).empty())
        cases.push_back(item);
    }
    round.add(std::move(cases), [this, failure, &tally](std::span<const Divergence> seen) {
      for (const Divergence& observed : seen) {
        Point point = study_.on_route(*failure, observed.item.route);
        if (has_passed(observed)) {
          spared_routes_[&tally] |= std::uint64_t{1} << observed.item.route;
          // It speaks for every failure, since any would have done as well.
          point.weight = static_cast<float>(count_of(group_));
          rerouted_passes_.push_back(point);
        } else if (shows_fault(observed, tally)) {
          routes_[&tally] |= std::uint64_t{1} << observed.item.route;
          rerouted_failures_.emplace_back(failure, point);
        }
      }
    });
  }
}

void Extent::add_piece(const FailureGroup& members, const Points& inside, const Points& counter) {
  Piece piece{enclosing_region(study_.features(), inside, counter)};
  std::ranges::stable_sort(piece.region.clauses, {}, reading_order);
  piece.is_dense =
      weight_of(inside) >= least_density * (weight_of(inside) + piece.region.weight_in(counter));
  for (const Clause& clause : piece.region.clauses) {
    std::vector<Edge>& edges = piece.edges.emplace_back();
    if (clause.form == Clause::Form::one_of || clause.form == Clause::Form::none_of) continue;
    const Feature& feature = *clause.feature;
    for (const std::uint32_t rank : clause.ranks) {
      const bool is_lower = clause.form == Clause::Form::at_least || !edges.empty();
      const FaultBoundary boundary{feature.field, is_lower, number_at(feature, rank),
                                   nearest_beyond(piece.region, clause, rank, is_lower, counter)};
      const auto rank_of = [&](const FailedCase* failure) {
        return feature.rank_of(failure->point);
      };
      edges.push_back({boundary, *std::ranges::find(members, rank, rank_of), !piece.is_dense});
    }
  }
  pieces_.push_back(std::move(piece));
}

void Extent::learn() {
  const auto counter_cases = [&](std::size_t most) {
    Points points = study_.counter_cases(group_, most);
    points.append_range(rerouted_passes_);
    return points;
  };
  const std::vector<Region> tests =
      separating_regions(study_.features(), points_of(group_, members_split),
                         counter_cases(counter_cases_split), price_of_alternative);
  const std::vector<FailureGroup> pieces = divided(group_, tests);
  const Points counter = counter_cases(counter_cases_learnt);
  for (const FailureGroup& members : pieces) {
    Points inside = points_of(members);
    for (const auto& [failure, point] : rerouted_failures_) {
      if (std::ranges::contains(members, failure)) inside.push_back(point);
    }
    add_piece(members, inside, counter);
  }
}

void Extent::ask_boundaries(Round& round) {
  for (Piece& piece : pieces_) {
    for (Edge& edge : piece.edges | std::views::join) {
      // Each probe of a crash costs a process, and of a hang a timeout.
      if (std::exchange(edge.is_settled, true) || edge.outermost->symptom == Symptom::hang)
        continue;
      const auto probes = edge.boundary.probes(edge.outermost->item());
      round.add({std::from_range, probes | std::views::values},
                [this, &edge, probes](std::span<const Divergence> seen) {
                  for (const auto& [probe, observed] : std::views::zip(probes, seen)) {
                    if (has_passed(observed)) {
                      edge.boundary.outside = probe.first;
                      edge.is_settled = false;
                      break;
                    }
                    if (!shows_fault(observed, *edge.outermost->tally)) continue;
                    edge.boundary.inside = probe.first;
                    edge.is_settled = false;
                  }
                });
    }
  }
}

Condition Extent::condition() const {
  std::vector<Condition> alternatives;
  for (const Piece& piece : pieces_) {
    if (piece.region.clauses.empty()) return {};
    std::vector<Condition> terms;
    for (const auto& [clause, edges] : std::views::zip(piece.region.clauses, piece.edges)) {
      std::vector<Condition> bounds;
      for (const Edge& edge : edges) {
        bounds.push_back(edge.comparison(piece.is_dense));
        if (clause.admits_none) bounds.back() = opposite_of(bounds.back());
      }
      terms.push_back(edges.empty()        ? membership(clause)
                      : clause.admits_none ? negation_of(all_of(std::move(bounds)))
                                           : any_of(std::move(bounds)));
    }
    alternatives.push_back(all_of(std::move(terms)));
  }
  return any_of(std::move(alternatives));
}

std::uint64_t Extent::fitting_cases() const {
  std::vector<Region> regions;
  for (const Piece& piece : pieces_) {
    Region& region = regions.emplace_back(piece.region);
    for (const auto& [clause, edges] : std::views::zip(region.clauses, piece.edges)) {
      for (const auto& [rank, edge] : std::views::zip(clause.ranks, edges)) {
        // The written bound may lie further out than the outermost failure.
        const Condition bound = edge.comparison(piece.is_dense);
        const std::vector<FieldValue>& values = clause.feature->values;
        const int outwards = edge.boundary.is_lower ? -1 : 1;
        while (rank + outwards < values.size() && bound.holds_for(values[rank + outwards]))
          rank += outwards;
      }
    }
  }
  double weight = 0;
  for (const Point& point : study_.other_cases(group_, SIZE_MAX)) {
    if (std::ranges::any_of(regions, [&](const Region& region) { return region.holds(point); }))
      weight += point.weight;
  }
  return count_of(group_) + std::llround(weight);
}

std::uint64_t Extent::routes(const Tally& tally) const { return routes_.at(&tally); }

std::uint64_t Extent::spared_routes(const Tally& tally) const {
  return spared_routes_.contains(&tally) ? spared_routes_.at(&tally) : 0;
}

}  // namespace reprdiff
