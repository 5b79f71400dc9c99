#include "judge/bugs/grouping.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "judge/bugs/region.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t counter_sample = 1'500;
constexpr std::size_t member_sample = 500;
/// What a further piece must save: many faults refuse or crash, but few spoil the last digits.
constexpr double price_of_vague_piece = 0.1;
constexpr double price_of_digits_piece = 0.45;
constexpr double nearly_all = 0.9;

/// Fewer cases than this fit some condition on their numbers, whatever the fault.
constexpr std::size_t least_telling_cases = 8;
/// A region with fewer failures is one corner of the code, however its cases differ.
constexpr std::size_t most_cases_of_a_corner = 24;

/// Whether faults that have nothing in common often share the symptom.
bool is_vague(Symptom symptom) { return family_of(symptom) <= SymptomFamily::value; }

bool is_about_layout(Symptom symptom) {
  return symptom >= Symptom::fixed_for_exponent && family_of(symptom) != SymptomFamily::stop;
}

/// Symptoms that are told together where their cases show no pattern.
bool are_related(Symptom a, Symptom b) {
  using enum Symptom;
  const auto both_within = [&](Symptom first, Symptom last) {
    return std::min(a, b) >= first && std::max(a, b) <= last;
  };
  return both_within(crash, no_output) || both_within(accepted, accepted) ||
         (family_of(a) == SymptomFamily::value && family_of(b) == SymptomFamily::value) ||
         both_within(too_few_digits, tie) || both_within(fixed_for_exponent, too_wide);
}

/// A group, and what is known of where its cases lie.
struct Cluster {
  Cluster(const Study& study, FailureGroup failures) : members(std::move(failures)) {
    typical = &typical_of(members);
    count = static_cast<double>(count_of(members));
    sample = points_of(members, member_sample);
    const Points counter = study.counter_cases(members, counter_sample);
    region = enclosing_region(study.features(), sample, counter);
    spared = region.weight_in(counter);
    const Points passes = study.passing_cases(members, counter_sample);
    const double passes_within = region.weight_in(passes);
    const double all_within = count + region.weight_in(study.other_cases(members, counter_sample));
    is_confined = passes_within < weight_of(passes) / 4;
    is_wholly_broken = is_confined && passes_within <= all_within * (1 - nearly_all);
  }

  Symptom symptom() const { return typical->symptom; }
  double share_within(const Cluster& other) const {
    return other.region.weight_in(sample) / weight_of(sample);
  }
  /// Whether most cases of the region show the fault, and that is no chance.
  bool has_pattern() const {
    const auto is_fitted = [](const Clause& clause) {
      return clause.feature->form >= Feature::Form::number ||
             clause.feature->field == CaseField::text;
    };
    return count >= 2 * spared && (members.size() >= least_telling_cases ||
                                   std::ranges::none_of(region.clauses, is_fitted));
  }
  bool depends_on(CaseField field) const {
    return std::ranges::contains(region.clauses, field,
                                 [](const Clause& clause) { return clause.feature->field; });
  }
  /// Whether it is all about the texts of infinities and NaNs, which printers treat apart.
  bool misspells_specials() const {
    return std::ranges::all_of(members, [](const FailedCase* failure) {
      const Case& item = failure->item();
      return item.surface->input == Medium::bits &&
             failure->divergence->actual.form == Result::Form::text &&
             failure->symptom >= Symptom::malformed &&
             family_of(failure->symptom) != SymptomFamily::stop &&
             unpack(item.format(), item.bits).is_special();
    });
  }
  bool is_stray() const { return !has_pattern() && members.size() < 2 * least_telling_cases; }

  FailureGroup members;
  const FailedCase* typical = nullptr;
  double count = 0;
  Points sample;
  Region region;
  double spared = 0;              ///< the weight of counter cases in the region
  bool is_confined = false;       ///< most passing cases lie outside the region
  bool is_wholly_broken = false;  ///< and hardly any inside
};

std::vector<FailureGroup> split_group(const Study& study, const FailureGroup& group) {
  const Symptom symptom = group.front()->symptom;
  if (family_of(symptom) > SymptomFamily::digits || symptom == Symptom::accepted ||
      is_absence(group.front()->diagnosis.kind))
    return {group};
  return divided(
      group, separating_regions(study.features(), points_of(group, member_sample),
                                study.counter_cases(group, counter_sample),
                                is_vague(symptom) ? price_of_vague_piece : price_of_digits_piece));
}

FailureGroup united(const Cluster& a, const Cluster& b) {
  FailureGroup both = a.members;
  both.append_range(b.members);
  return both;
}

bool is_alike(const Cluster& a, const Cluster& b) {
  return a.typical->symptom == b.typical->symptom && a.typical->detail == b.typical->detail;
}

/// Whether a short condition picks the cluster's cases from among the other's.
bool stands_out(const Study& study, const Cluster& cluster, const Cluster& other) {
  const Region region = enclosing_region(study.features(), cluster.sample, other.sample);
  return cluster.has_pattern() && region.clauses.size() <= 2 &&
         region.weight_in(other.sample) < cluster.count * (1 - nearly_all);
}

/// Whether `small` is a few answers of a type for which `large` makes most values wrong.
bool is_lost_in_garbage(const Cluster& small, const Cluster& large) {
  const auto is_spoilt = [&](const FailedCase* failure) {
    const Tally* tally = failure->tally;
    return std::cmp_greater(2 * std::ranges::count(large.members, tally, &FailedCase::tally),
                            tally->compared);
  };
  return family_of(large.symptom()) == SymptomFamily::value &&
         family_of(small.symptom()) != SymptomFamily::stop &&
         small.members.size() < least_telling_cases &&
         std::ranges::all_of(small.members, is_spoilt);
}

/// Whether `small` is another face of the fault behind `large`, on the same surface.
bool is_side_effect(const Study& study, const Cluster& small, const Cluster& large) {
  // One fill is no other feature than another, as one flag or conversion is.
  if (is_alike(small, large) && small.depends_on(CaseField::fill) &&
      large.depends_on(CaseField::fill))
    return true;
  if (small.misspells_specials() && large.misspells_specials()) return true;
  if (is_lost_in_garbage(small, large)) return true;
  if (small.share_within(large) < nearly_all) return false;
  const bool is_related = is_alike(small, large) || are_related(small.symptom(), large.symptom());
  if (is_related && large.is_confined && large.members.size() < most_cases_of_a_corner) return true;
  const SymptomFamily family = family_of(large.symptom());
  if (!is_related &&
      (family_of(small.symptom()) == SymptomFamily::stop || family == SymptomFamily::stop))
    return false;
  // Where nothing is right, a wrong value may look like anything.
  if (large.is_wholly_broken && family == SymptomFamily::value) return true;
  const bool is_near = large.is_wholly_broken ||
                       (is_related && (large.is_confined || !is_about_layout(small.symptom())));
  return is_near && !stands_out(study, small, large);
}

/// Whether one region serves both about as well as their own two.
bool fit_one_region(const Cluster& a, const Cluster& b, const Cluster& both) {
  const std::size_t clauses = std::max(a.region.clauses.size(), b.region.clauses.size());
  return both.region.clauses.size() <= clauses + 1 &&
         both.spared <= (a.spared + b.spared) * 1.2 + both.count * (1 - nearly_all);
}

/// Takes the clusters from the largest down, and adds each to the first that `joins` it.
void join_clusters(const Study& study, std::vector<Cluster>& clusters,
                   const std::function<bool(const Cluster& small, const Cluster& large)>& joins) {
  std::ranges::stable_sort(clusters, std::greater(), &Cluster::count);
  std::vector<Cluster> joined;
  for (Cluster& small : clusters) {
    const auto large =
        std::ranges::find_if(joined, [&](const Cluster& other) { return joins(small, other); });
    if (large == joined.end()) {
      joined.push_back(std::move(small));
    } else {
      *large = Cluster(study, united(*large, small));
    }
  }
  clusters = std::move(joined);
}

std::vector<Cluster> clusters_of(const Study& study, const SurfaceCases& cases) {
  std::map<std::pair<Symptom, std::string>, FailureGroup> by_symptom;
  for (const FailedCase& failure : cases.failures) {
    if (failure.cause == nullptr && failure.symptom != Symptom::other_error)
      by_symptom[{failure.symptom, failure.detail}].push_back(&failure);
  }
  // An error in place of another is the same refusal, of an input that was invalid anyway.
  for (const FailedCase& failure : cases.failures) {
    if (failure.cause != nullptr || failure.symptom != Symptom::other_error) continue;
    const std::pair refusal(Symptom::refused, detail_of(Symptom::refused, failure.comparison()));
    by_symptom[by_symptom.contains(refusal) ? refusal : std::pair(failure.symptom, failure.detail)]
        .push_back(&failure);
  }
  std::vector<Cluster> clusters;
  for (const auto& [symptom, group] : by_symptom) {
    for (FailureGroup& piece : split_group(study, group))
      clusters.emplace_back(study, std::move(piece));
  }
  join_clusters(study, clusters, [&](const Cluster& small, const Cluster& large) {
    return is_side_effect(study, small, large);
  });
  join_clusters(study, clusters, [](const Cluster& small, const Cluster& large) {
    return are_related(small.symptom(), large.symptom()) && !small.has_pattern() &&
           !large.has_pattern() && (large.is_stray() || !large.is_confined);
  });
  return clusters;
}

bool shares_surface(const Cluster& a, const Cluster& b) {
  return std::ranges::contains(b.members, a.typical->tally->surface,
                               [](const FailedCase* failure) { return failure->tally->surface; });
}

/// Whether `small` is the fault behind `large`, seen on another surface.
bool is_echo(const Study& study, const Cluster& small, const Cluster& large) {
  if (is_absence(small.typical->diagnosis.kind)) return is_alike(small, large);
  const Surface& a = *small.typical->tally->surface;
  const Surface& b = *large.typical->tally->surface;
  const bool has_like_input =
      a.input == b.input && is_string(a.types.front()) == is_string(b.types.front());
  if (!has_like_input || shares_surface(small, large)) return false;
  if (small.is_stray() && large.is_stray() && are_related(small.symptom(), large.symptom()))
    return true;
  if (small.misspells_specials() && large.misspells_specials()) return true;
  if (a.output != b.output || !is_alike(small, large)) return false;
  if (small.symptom() == Symptom::lost_sign_of_zero) return true;
  if (!is_vague(small.symptom()) && large.is_confined && small.share_within(large) >= nearly_all)
    return true;
  return fit_one_region(small, large, Cluster(study, united(large, small)));
}

}  // namespace

std::vector<FailureGroup> group_failures(const Study& study) {
  std::map<std::string, FailureGroup> by_cause;
  std::vector<Cluster> clusters;
  for (const SurfaceCases& cases : study.surfaces()) {
    for (const FailedCase& failure : cases.failures) {
      if (failure.cause != nullptr) by_cause[failure.cause_text].push_back(&failure);
    }
    clusters.append_range(clusters_of(study, cases) | std::views::as_rvalue);
  }
  join_clusters(study, clusters, [&](const Cluster& small, const Cluster& large) {
    return is_echo(study, small, large);
  });
  // A region that spans surfaces may be wider than any of its parts was.
  join_clusters(study, clusters, [&](const Cluster& small, const Cluster& large) {
    return !small.has_pattern() && are_related(small.symptom(), large.symptom()) &&
           large.is_confined && shares_surface(small, large) &&
           small.share_within(large) >= nearly_all;
  });
  std::vector<FailureGroup> groups;
  groups.reserve(by_cause.size() + clusters.size());
  for (auto& [cause, group] : by_cause) groups.push_back(std::move(group));
  for (Cluster& cluster : clusters) groups.push_back(std::move(cluster.members));
  return groups;
}

}  // namespace reprdiff
