#include "judge/bugs/study.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "judge/fingerprint.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// For each surface and type. More would add little to a condition, and cost memory.
constexpr std::uint64_t most_studied_passes = 100'000;

/// An error may tell a position or a line: "code 3" becomes "code N".
std::string without_numbers(std::string_view text) {
  std::string bare;
  while (!text.empty()) {
    const bool is_in_name = !bare.empty() && (is_letter(bare.back()) || is_digit(bare.back()));
    if (!is_in_name && !consume_digits(text).empty()) {
      bare += 'N';
    } else {
      bare += text.front();
      text.remove_prefix(1);
    }
  }
  return bare;
}

FailedCase examine_as(const Divergence& divergence, Tally& tally, std::optional<Kind> kind) {
  thread_local Evidence evidence;
  evidence.read(*tally.rules, divergence.comparison());
  FailedCase failure{&divergence, &tally, diagnose(evidence)};
  failure.diagnosis.kind = kind.value_or(failure.diagnosis.kind);
  failure.symptom = symptom_of(evidence, failure.diagnosis.kind);
  failure.detail = detail_of(failure.symptom, divergence.comparison());
  failure.key = member_key(divergence.item);
  return failure;
}

/// Spreads `count` evenly over some cases. If they are more than that, the last get none.
void share_out(std::uint64_t count, std::span<FailedCase* const> failures) {
  for (std::size_t at = 0; at < failures.size(); ++at)
    failures[at]->count = count / failures.size() + (at < count % failures.size() ? 1 : 0);
}

/// Sets the counts of a finding's cases so that they add up to its own, symptom by symptom.
void scale_to(const Finding& finding, std::vector<FailedCase>& failures) {
  std::ranges::stable_sort(failures, {}, &FailedCase::key);
  failures.erase(std::ranges::unique(failures, {}, &FailedCase::key).begin(), failures.end());
  std::vector<FailedCase*> all;
  std::map<Symptom, std::vector<FailedCase*>> by_symptom;
  for (FailedCase& failure : failures) {
    all.push_back(&failure);
    by_symptom[failure.symptom].push_back(&failure);
  }
  std::uint64_t sampled = 0;
  for (const SymptomSample& sample : finding.samples)
    sampled += by_symptom.contains(sample.symptom) ? sample.count : 0;
  if (sampled != finding.count || by_symptom.size() != finding.samples.size()) {
    share_out(finding.count, all);
  } else {
    for (const SymptomSample& sample : finding.samples)
      share_out(sample.count, by_symptom[sample.symptom]);
  }
  std::erase_if(failures, [](const FailedCase& failure) { return failure.count == 0; });
}

/// Every `step`th point, with the weight of those left out.
void thin_out(Points& points, std::size_t most) {
  if (points.size() <= most) return;
  const std::size_t step = (points.size() + most - 1) / most;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < points.size(); at += step) {
    points[kept] = points[at];
    points[kept++].weight *= static_cast<float>(step);
  }
  points.resize(kept);
}

std::uint64_t passes_in(const Tally& tally) {
  std::uint64_t others = tally.known + tally.tolerated;
  for (const auto& [kind, finding] : tally.findings) others += is_absence(kind) ? 0 : finding.count;
  return tally.compared - std::min(tally.compared, others);
}

}  // namespace

std::string detail_of(Symptom symptom, const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  switch (symptom) {
    case Symptom::refused: return without_numbers(actual.text);
    case Symptom::accepted: return without_numbers(expected.text);
    case Symptom::other_error:
      return without_numbers(actual.text) == without_numbers(expected.text)
                 ? "another " + without_numbers(actual.text)
                 : without_numbers(actual.text + " in place of " + expected.text);
    case Symptom::unsupported:
      return without_numbers((actual.is_answer() ? expected : actual).text);
    default: return "";
  }
}

FailedCase examine(const Divergence& divergence, Tally& tally) {
  return examine_as(divergence, tally, std::nullopt);
}

bool has_passed(const Divergence& observed) {
  return same_answer(observed.expected, observed.actual);
}

bool has_failed(const Divergence& observed) {
  return observed.expected.is_answer() && observed.actual.form < Result::Form::unsupported &&
         !has_passed(observed);
}

Study::Study(std::span<Tally> tallies, const RunRecord& record) : record_(record) {
  std::map<std::pair<const Surface*, Type>, std::vector<const Divergence*>> recorded;
  for (const Divergence& failure : record.failures)
    recorded[{failure.item.surface, failure.item.type}].push_back(&failure);
  for (Tally& tally : tallies) {
    if (tally.findings.empty()) continue;
    auto cases = std::ranges::find(surfaces_, tally.surface, &SurfaceCases::surface);
    if (cases == surfaces_.end()) cases = surfaces_.insert(cases, {tally.surface});
    add_failures(tally, recorded[{tally.surface, tally.type}], *cases);
  }
  FeatureReader reader;
  for (SurfaceCases& cases : surfaces_) {
    std::ranges::stable_sort(cases.failures, {}, &FailedCase::key);
    for (FailedCase& failure : cases.failures) {
      failure.point = reader.add(failure.item());
      failure.point.weight = static_cast<float>(failure.count);
      if (streams_.contains({failure.tally, 0})) continue;
      for (Case item = failure.item();
           const int route : std::views::iota(0, route_count(*item.surface))) {
        item.route = route;
        streams_[{failure.tally, route}] = reader.add(item).parts.front();
      }
    }
  }
  if (record.for_each_pass && !surfaces_.empty()) add_passes(tallies, reader);
  features_ = reader.finish();
}

void Study::add_failures(Tally& tally, std::span<const Divergence* const> recorded,
                         SurfaceCases& cases) {
  std::map<Kind, std::vector<FailedCase>> by_kind;
  std::vector<const Divergence*> strays;
  for (const Divergence* divergence : recorded) {
    FailedCase failure = examine(*divergence, tally);
    if (tally.findings.contains(failure.diagnosis.kind)) {
      by_kind[failure.diagnosis.kind].push_back(std::move(failure));
    } else {
      strays.push_back(divergence);
    }
  }
  for (const auto& [kind, finding] : tally.findings) {
    std::vector<FailedCase>& failures = by_kind[kind];
    // A run may overrule a kind, as it does for an answer outside the grammar that was asked for.
    for (; failures.size() < finding.count && !strays.empty(); strays.pop_back())
      failures.push_back(examine_as(*strays.back(), tally, kind));
    if (failures.size() != finding.count) {
      finding.for_each_kept([&](const Divergence& kept) {
        failures.push_back(examine_as(copies_.emplace_back(kept), tally, kind));
      });
      scale_to(finding, failures);
    }
    cases.failures.append_range(std::views::as_rvalue(failures));
  }
}

void Study::add_passes(std::span<const Tally> tallies, FeatureReader& reader) {
  struct Sample {
    std::uint64_t total = 0;
    std::uint64_t highest_key = UINT64_MAX;
    std::vector<std::pair<std::uint64_t, Point>> points;
  };
  std::map<std::pair<const Surface*, Type>, Sample> samples;
  for (const Tally& tally : tallies) samples[{tally.surface, tally.type}].total = passes_in(tally);
  record_.for_each_pass([&](const Case& item, const Result&) {
    if (!std::ranges::contains(surfaces_, item.surface, &SurfaceCases::surface)) return;
    Sample& sample = samples[{item.surface, item.type}];
    const std::uint64_t key = fingerprint(item);
    if (key <= sample.highest_key) sample.points.emplace_back(key, reader.add(item));
    while (sample.points.size() > most_studied_passes) {
      sample.highest_key /= 2;
      std::erase_if(sample.points, [&](auto& entry) { return entry.first > sample.highest_key; });
    }
  });
  for (auto& [target, sample] : samples) {
    if (sample.points.empty()) continue;
    std::ranges::sort(sample.points, {}, [](const auto& entry) { return entry.first; });
    const float weight =
        std::max(1.0F, static_cast<float>(sample.total) / static_cast<float>(sample.points.size()));
    Points& passes = std::ranges::find(surfaces_, target.first, &SurfaceCases::surface)->passes;
    for (const auto& [key, point] : sample.points) passes.push_back({point.parts, weight});
  }
}

bool Study::is_estimated(const FailureGroup& group) const {
  const auto sample_of = [](const FailedCase& failure) {
    return std::tuple(failure.tally, failure.diagnosis.kind, failure.symptom);
  };
  std::set<std::tuple<Tally*, Kind, Symptom>> samples;
  for (const FailedCase* failure : group) {
    if (failure->count > 1) samples.insert(sample_of(*failure));
  }
  const auto is_in_those = [&](const FailedCase& other) {
    return samples.contains(sample_of(other));
  };
  return !samples.empty() &&
         cases_beside(group, SIZE_MAX, is_in_those).size() > passing_cases(group, SIZE_MAX).size();
}

Point Study::on_route(const FailedCase& failure, int route) const {
  Point point = failure.point;
  point.parts.front() = streams_.at({failure.tally, route});
  return point;
}

Points Study::cases_beside(const FailureGroup& group, std::size_t most,
                           const std::function<bool(const FailedCase&)>& counts) const {
  Points points;
  for (const SurfaceCases& cases : surfaces_) {
    std::vector<bool> is_member;
    for (const FailedCase* failure : group) {
      if (failure->tally->surface != cases.surface) continue;
      is_member.resize(cases.failures.size());
      is_member[failure - cases.failures.data()] = true;
    }
    if (is_member.empty()) continue;
    points.append_range(cases.passes);
    for (std::size_t at = 0; at < cases.failures.size(); ++at) {
      const FailedCase& failure = cases.failures[at];
      if (!is_member[at] && counts(failure)) points.push_back(failure.point);
    }
  }
  thin_out(points, most);
  return points;
}

Points Study::counter_cases(const FailureGroup& group, std::size_t most) const {
  const SymptomFamily family = family_of(typical_of(group).symptom);
  return cases_beside(group, most,
                      [&](const FailedCase& other) { return family_of(other.symptom) > family; });
}

Points Study::other_cases(const FailureGroup& group, std::size_t most) const {
  return cases_beside(group, most, [](const FailedCase&) { return true; });
}

Points Study::passing_cases(const FailureGroup& group, std::size_t most) const {
  return cases_beside(group, most, [](const FailedCase&) { return false; });
}

std::vector<Divergence> Study::observe(std::span<const Case> cases) const {
  if (record_.observe && !cases.empty()) return record_.observe(cases);
  std::vector<Divergence> untested;
  for (const Case& item : cases) untested.push_back({item});
  return untested;
}

Points points_of(const FailureGroup& group, std::size_t most) {
  Points points;
  for (const FailedCase* failure : group) points.push_back(failure->point);
  thin_out(points, most);
  return points;
}

std::uint64_t count_of(const FailureGroup& group) {
  std::uint64_t count = 0;
  for (const FailedCase* failure : group) count += failure->count;
  return count;
}

std::vector<FailureGroup> divided(const FailureGroup& group, std::span<const Region> tests) {
  std::vector<FailureGroup> pieces(tests.size() + 1);
  for (const FailedCase* failure : group) {
    const auto fits = [&](const Region& test) { return test.holds(failure->point); };
    pieces[std::ranges::find_if(tests, fits) - tests.begin()].push_back(failure);
  }
  std::erase_if(pieces, [](const FailureGroup& piece) { return piece.empty(); });
  return pieces;
}

const FailedCase& typical_of(const FailureGroup& group) {
  std::array<std::uint64_t, std::to_underlying(Symptom::not_delivered) + 1> counts{};
  for (const FailedCase* failure : group)
    counts.at(std::to_underlying(failure->symptom)) += failure->count;
  const auto commonest = static_cast<Symptom>(std::ranges::max_element(counts) - counts.begin());
  return **std::ranges::find(group, commonest, &FailedCase::symptom);
}

}  // namespace reprdiff
