#include "judge/finding.hpp"

#include <algorithm>
#include <format>
#include <tuple>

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

}  // namespace

bool is_simpler(const Comparison& a, const Comparison& b) {
  if (const auto order = bulk_of(a) <=> bulk_of(b); order != 0) return order < 0;
  if (a.item.label != b.item.label) return a.item.label < b.item.label;
  if (const auto order = distance_from_one(a.item) <=> distance_from_one(b.item); order != 0)
    return order < 0;
  return compare_cases(a.item, b.item) < 0;
}

void Finding::add(const Evidence& evidence, const Diagnosis& diagnosis) {
  const Comparison comparison = evidence.comparison();
  if (count++ == 0) {
    kind = diagnosis.kind;
    tags.set();
    hypotheses = hypotheses_for(*comparison.item.surface, evidence.rules(), kind);
  }
  if (diagnosis.ulps) {
    max_ulp = std::max(max_ulp, *diagnosis.ulps);
    ++ulp_histogram.at(bit_length(diagnosis.ulps->count));
  }
  round_trip_failures += diagnosis.breaks_round_trip ? 1 : 0;
  oracle_inexact += diagnosis.oracle_is_inexact ? 1 : 0;
  if (tags.any()) {
    const std::optional<Value> value = value_of(comparison.item, comparison.expected);
    tags &= value ? tags_of(*value, diagnosis.is_tie) : Tags();
  }
  routes |= std::uint64_t{1} << comparison.item.route;
  if (!comparison.actual.is_answer() || !comparison.expected.is_answer()) hypotheses.clear();
  std::erase_if(hypotheses, [&](const Hypothesis* hypothesis) {
    // A correctly rounded answer fits most of the common faults, and is no sign of any.
    return (diagnosis.oracle_is_inexact && hypothesis->cause == nullptr) ||
           !hypothesis->predicts(evidence);
  });
  keep_example(examples, comparison);
}

void Finding::merge(const Finding& other) {
  if (count == 0) {
    *this = other;
    return;
  }
  if (is_simpler(other.examples.front().comparison(), examples.front().comparison()))
    shrunk = other.shrunk;
  count += other.count;
  max_ulp = std::max(max_ulp, other.max_ulp);
  std::ranges::transform(ulp_histogram, other.ulp_histogram, ulp_histogram.begin(), std::plus<>());
  round_trip_failures += other.round_trip_failures;
  oracle_inexact += other.oracle_inexact;
  tags &= other.tags;
  routes |= other.routes;
  parser_checks += other.parser_checks;
  parser_failures += other.parser_failures;
  std::erase_if(hypotheses, [&](const Hypothesis* hypothesis) {
    return std::ranges::count(other.hypotheses, hypothesis) == 0;
  });
  for (const Divergence& example : other.examples) keep_example(examples, example.comparison());
}

std::string Finding::cause() const {
  std::string model = name_cause(hypotheses);
  const bool is_lexer = examples.front().item.surface->input == Medium::text &&
                        parser_checks == count && parser_failures == 0;
  if (!is_lexer) return model;
  return "the lexer disagrees with the run-time parser, which gets these right" +
         (model.empty() ? "" : "; " + model);
}

std::string Finding::cause_detail() const {
  const Cause* own = hypotheses.empty() ? nullptr : hypotheses.front()->cause;
  const Comparison shown = example().comparison();
  return own != nullptr && own->show && own->predicts(shown) ? own->show(shown) : "";
}

std::string finding_id(const Surface& surface, Type type, Kind kind) {
  return std::format("{}/{}/{}", surface.name, name_of(type), name_of(kind));
}

}  // namespace reprdiff
