#include "judge/finding.hpp"

#include <algorithm>
#include <format>

#include "judge/fingerprint.hpp"

namespace reprdiff {
namespace {

/// Roughly the number of characters that a reader has to take in.
std::size_t bulk_of(const Comparison& comparison) {
  const Case& item = comparison.item;
  std::size_t bulk = item.text.size();
  if (!item.label.empty()) {
    bulk += item.label.size();
  } else if (item.surface->input == Medium::bits) {
    bulk += comparison.expected.form == Result::Form::text ? comparison.expected.text.size() : 8;
    const Unpacked value = unpack(item.format(), item.bits);
    const bool shows_few_of_its_digits = !item.args.empty() && value.category == Category::finite;
    if (shows_few_of_its_digits) {
      bulk +=
          (bit_length(value.significand) - bit_length(value.significand & -value.significand)) / 16;
      bulk += std::abs(value.exponent + bit_length(value.significand)) / 8;
    }
  }
  for (const Arg& arg : item.args) {
    const auto* text = std::get_if<std::string>(&arg);
    bulk += text != nullptr ? text->size() : 1;
  }
  return bulk;
}

int distance_from_one(const Case& item) {
  if (item.surface->input != Medium::bits) return 0;
  const Unpacked value = unpack(item.format(), item.bits);
  return std::abs(value.exponent + bit_length(value.significand));
}

void keep_example(std::vector<Divergence>& examples, const Comparison& comparison) {
  if (examples.size() == Finding::max_examples &&
      !is_simpler(comparison, examples.back().comparison()))
    return;
  const auto place = std::ranges::find_if(examples, [&](const Divergence& example) {
    return !is_simpler(example.comparison(), comparison);
  });
  if (place != examples.end() && compare_cases(place->item, comparison.item) == 0) return;
  examples.insert(place, {comparison.item, comparison.expected, comparison.actual});
  if (examples.size() > Finding::max_examples) examples.pop_back();
}

/// Keeps the memory of `out`.
void assign(Divergence& out, const Comparison& comparison) {
  out.item = comparison.item;
  out.expected = comparison.expected;
  out.actual = comparison.actual;
}

void keep_farthest(Finding& finding, Ulps ulps, const Comparison& comparison) {
  if (ulps.count == 0 || ulps < finding.max_ulp) return;
  const bool is_rival = ulps == finding.max_ulp && finding.farthest;
  if (is_rival && compare_cases(comparison.item, finding.farthest->item) >= 0) return;
  finding.max_ulp = ulps;
  assign(finding.farthest ? *finding.farthest : finding.farthest.emplace(), comparison);
}

}  // namespace

bool is_simpler(const Comparison& a, const Comparison& b) {
  if (const auto order = bulk_of(a) <=> bulk_of(b); order != 0) return order < 0;
  if (a.item.label != b.item.label) return a.item.label < b.item.label;
  if (const auto order = distance_from_one(a.item) <=> distance_from_one(b.item); order != 0)
    return order < 0;
  return compare_cases(a.item, b.item) < 0;
}

void SymptomSample::offer(const Comparison& comparison) {
  const std::uint64_t key = fingerprint(comparison.item);
  if (keys.size() < max_cases) {
    keys.emplace_back(key, cases.size());
    cases.emplace_back();
  } else if (key < keys.front().first) {
    std::ranges::pop_heap(keys);
    keys.back().first = key;
  } else {
    return;
  }
  assign(cases[keys.back().second], comparison);
  std::ranges::push_heap(keys);
}

SymptomSample& Finding::sample_of(Symptom symptom) {
  const auto place = std::ranges::lower_bound(samples, symptom, {}, &SymptomSample::symptom);
  return place != samples.end() && place->symptom == symptom ? *place
                                                             : *samples.insert(place, {symptom});
}

void Finding::add(const Evidence& evidence, const Diagnosis& diagnosis) {
  const Comparison comparison = evidence.comparison();
  if (count++ == 0) {
    kind = diagnosis.kind;
    tags.set();
  }
  if (diagnosis.ulps) {
    keep_farthest(*this, *diagnosis.ulps, comparison);
    ++ulp_histogram.at(bit_length(diagnosis.ulps->count));
  }
  round_trip_failures += diagnosis.breaks_round_trip ? 1 : 0;
  oracle_inexact += diagnosis.oracle_is_inexact ? 1 : 0;
  if (tags.any()) {
    const std::optional<Value> value = value_of(comparison.item, comparison.expected);
    tags &= value ? tags_of(*value, diagnosis.is_tie) : Tags();
  }
  routes |= std::uint64_t{1} << comparison.item.route;
  keep_example(examples, comparison);
  SymptomSample& sample = sample_of(symptom_of(evidence, kind));
  ++sample.count;
  sample.offer(comparison);
}

void Finding::merge(const Finding& other) {
  if (count == 0) {
    *this = other;
    return;
  }
  if (is_simpler(other.examples.front().comparison(), examples.front().comparison())) {
    shrunk = other.shrunk;
    cause_detail = other.cause_detail;
  }
  count += other.count;
  if (other.farthest) keep_farthest(*this, other.max_ulp, other.farthest->comparison());
  max_ulp = std::max(max_ulp, other.max_ulp);
  std::ranges::transform(ulp_histogram, other.ulp_histogram, ulp_histogram.begin(), std::plus<>());
  round_trip_failures += other.round_trip_failures;
  oracle_inexact += other.oracle_inexact;
  tags &= other.tags;
  routes |= other.routes;
  parser_checks += other.parser_checks;
  parser_failures += other.parser_failures;
  std::erase_if(possible_causes, [&](const std::string& possible) {
    return !std::ranges::contains(other.possible_causes, possible);
  });
  if (cause != other.cause) {
    cause = possible_causes.empty() ? "" : possible_causes.front();
    cause_detail.clear();
  }
  for (const Divergence& example : other.examples) keep_example(examples, example.comparison());
  for (const SymptomSample& more : other.samples) {
    SymptomSample& sample = sample_of(more.symptom);
    sample.count += more.count;
    for (const Divergence& kept : more.cases) sample.offer(kept.comparison());
  }
}

void Finding::for_each_kept(const std::function<void(const Divergence&)>& visit) const {
  std::ranges::for_each(examples, visit);
  if (farthest) visit(*farthest);
  for (const SymptomSample& sample : samples) std::ranges::for_each(sample.cases, visit);
}

std::string finding_id(const Surface& surface, Type type, Kind kind) {
  return std::format("{}/{}/{}", surface.name, name_of(type), name_of(kind));
}

}  // namespace reprdiff
