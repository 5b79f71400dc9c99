#include "judge/bugs/features.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <ranges>

#include "cases/surface.hpp"
#include "judge/fingerprint.hpp"
#include "util/random.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// A longer text or number makes no readable condition.
constexpr std::size_t longest_identity = 40;

/// Whether a field adds nothing to those before it: `exponent` to `abs`, or a named `arg2`.
bool is_repetition(const CaseFields& fields, CaseField field) {
  if (field == CaseField::exponent || field == CaseField::value) return true;
  if (field < CaseField::arg1) return false;
  const auto named = std::span(fields.values)
                         .first(std::to_underlying(CaseField::arg1))
                         .subspan(std::to_underlying(CaseField::conversion));
  return std::ranges::contains(named, fields[field]);
}

/// No order holds for a NaN, just as none holds where the field is lacking.
bool is_lacking(const FieldValue& value) {
  const auto* number = std::get_if<FieldNumber>(&value);
  return value.index() == 0 || (number != nullptr && number->category == Category::nan);
}

Feature::Form form_of_feature(CaseField field, const std::vector<FieldValue>& values) {
  if (std::holds_alternative<FieldNumber>(values.back())) return Feature::Form::number;
  const bool is_whole_text =
      field == CaseField::text || field == CaseField::flags || field >= CaseField::arg1;
  return is_whole_text ? Feature::Form::identity : Feature::Form::category;
}

}  // namespace

std::uint32_t FeatureReader::number_of(const Case& item, FieldSource source, std::uint64_t key) {
  std::vector<Part>& parts = parts_.at(std::to_underlying(source));
  const auto [entry, is_new] =
      numbers_.at(std::to_underlying(source)).try_emplace(key, parts.size());
  if (!is_new) return entry->second;
  CaseFields fields;
  read_fields(item, source, fields);
  Part& part = parts.emplace_back(Part{.tags = fields.tags});
  for (std::size_t at = 0; at < fields.values.size(); ++at) {
    const auto field = static_cast<CaseField>(at);
    if (!is_lacking(fields[field]) && !is_repetition(fields, field))
      part.fields.emplace_back(field, fields[field]);
  }
  return entry->second;
}

Point FeatureReader::add(const Case& item) {
  const std::uint64_t surface = Random::mix(std::bit_cast<std::uintptr_t>(item.surface));
  const std::uint64_t stream = std::to_underlying(item.type) << 8 | item.route;
  return {{number_of(item, FieldSource::stream, surface + stream),
           number_of(item, FieldSource::input,
                     input_fingerprint(item) + std::to_underlying(item.surface->input)),
           number_of(item, FieldSource::arguments, surface + arguments_fingerprint(item))}};
}

Feature FeatureReader::ranked_feature(CaseField field) const {
  Feature feature{.source = source_of(field), .field = field, .values = {FieldValue()}};
  const std::vector<Part>& parts = parts_.at(std::to_underlying(feature.source));
  std::vector<std::pair<const FieldValue*, std::size_t>> entries;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const auto found = std::ranges::find(parts[at].fields, field, &SparseFields::value_type::first);
    if (found != parts[at].fields.end()) entries.emplace_back(&found->second, at);
  }
  std::ranges::sort(entries, [](const auto& a, const auto& b) { return *a.first < *b.first; });
  feature.ranks.resize(parts.size());
  for (const auto& [value, at] : entries) {
    if (*value != feature.values.back()) feature.values.push_back(*value);
    feature.ranks[at] = feature.values.size() - 1;
  }
  feature.form = form_of_feature(field, feature.values);
  return feature;
}

/// A feature for each ASCII character that some texts hold. Most digits and letters say little.
void FeatureReader::add_contents(CaseField field, std::vector<Feature>& features) const {
  const Feature whole = ranked_feature(field);
  std::vector<std::bitset<128>> contents(whole.values.size());
  std::bitset<128> seen;
  for (std::size_t rank = 1; rank < whole.values.size(); ++rank) {
    for (const unsigned char byte : std::get<std::string>(whole.values[rank])) {
      if (byte < 128 && (field == CaseField::flags || byte < '0' || byte > '9'))
        contents[rank].set(byte);
    }
    seen |= contents[rank];
  }
  for (std::size_t byte = 0; byte < seen.size(); ++byte) {
    if (!seen[byte]) continue;
    const std::string character(1, static_cast<char>(byte));
    features.push_back({.source = whole.source,
                        .field = field,
                        .question = comparison_condition(field, Relation::contains, character)});
    for (const std::uint32_t rank : whole.ranks)
      features.back().ranks.push_back(contents[rank][byte] ? 1 : 0);
  }
}

std::vector<Feature> FeatureReader::finish() {
  std::vector<Feature> features;
  for (std::size_t tag = 0; tag < case_tag_names.size(); ++tag) {
    features.push_back({.question = tag_condition(static_cast<CaseTag>(tag))});
    for (const Part& part : parts_.at(std::to_underlying(FieldSource::input)))
      features.back().ranks.push_back(part.tags[tag] ? 1 : 0);
  }
  for (std::size_t field = 0; field < case_field_names.size(); ++field) {
    Feature feature = ranked_feature(static_cast<CaseField>(field));
    for (FieldValue& value : feature.values) {
      const auto* text = std::get_if<std::string>(&value);
      const bool is_unwieldy =
          text != nullptr && (text->size() > longest_identity || !is_utf8(*text));
      if (is_unwieldy && feature.form == Feature::Form::identity) value = {};
    }
    features.push_back(std::move(feature));
  }
  add_contents(CaseField::flags, features);
  add_contents(CaseField::text, features);
  std::erase_if(features, [](const Feature& feature) {
    return std::ranges::adjacent_find(feature.ranks, std::not_equal_to()) == feature.ranks.end();
  });
  *this = {};
  return features;
}

}  // namespace reprdiff
