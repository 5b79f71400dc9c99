#include <algorithm>
#include <nlohmann/json.hpp>

#include "report/bug_json.hpp"
#include "report/json.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

template <typename Value>
Value require(std::optional<Value> value, const Json& source) {
  if (!value) throw Error("unknown value {}", format_json(source));
  return *value;
}

template <typename Range, typename Key, typename Projection = std::identity>
auto& require_member(Range& range, const Key& key, const Json& source, Projection projection = {}) {
  const auto found = std::ranges::find(range, key, projection);
  if (found == std::ranges::end(range)) throw Error("unknown value {}", format_json(source));
  return *found;
}

Provenance provenance_from(const Json& json) {
  Provenance provenance{json.at("name"), json.at("version"), json.at("compile"), json.at("run"),
                        json.at("sha256")};
  for (const auto& [link, probe] : json.at("probes").items()) {
    provenance.probes[link] = {probe.at("transport"), probe.at("sha256")};
  }
  return provenance;
}

Tally tally_from(const Json& json, const Surface& surface, const Rules& rules) {
  const Type type = require(parse_type(json.at("type").get<std::string>()), json.at("type"));
  Tally tally{
      .surface = &surface,
      .rules = &rules,
      .type = require_member(surface.types, type, json.at("type")),
      .cases = json.at("cases"),
      .compared = json.at("compared"),
      .known = json.at("known"),
      .tolerated = json.at("tolerated"),
      .routes = routes_from_json(json.at("routes"), surface),
      .digest = require(parse_integer<std::uint64_t>(json.at("digest").get<std::string>(), 16),
                        json.at("digest"))};
  for (const auto& [reason, count] : json.at("untested").items()) tally.untested[reason] = count;
  // A report of release 0.1.0 has no plan, and tells abandoned cases by their reason.
  tally.planned = json.value("planned", tally.counted());
  tally.abandoned = json.value(
      "abandoned", json.at("untested").value("given up after too many failed runs", 0UL));
  for (const Json& band : json.at("by_exponent")) {
    const Unpacked lowest{Category::finite, false, 1,
                          std::clamp(band.at(0).get<int>(), -20'000, 20'000)};
    tally.bands.at(band_of(format_of(tally.type), lowest)) = {band.at(1), band.at(2)};
  }
  return tally;
}

Divergence divergence_from(const Json& json, const Tally& tally, const Selection& selection) {
  Divergence divergence = divergence_from_json(json, selection);
  if (divergence.item.surface != tally.surface || divergence.item.type != tally.type)
    throw Error("an example belongs to another finding");
  return divergence;
}

void add_samples(const Json& json, const Tally& tally, const Selection& selection,
                 Finding& finding) {
  if (json.contains("farthest"))
    finding.farthest = divergence_from(json.at("farthest"), tally, selection);
  for (const Json& entry : json.value("samples", Json::array())) {
    const Json& name = entry.at("symptom");
    SymptomSample& sample =
        finding.sample_of(require(parse_symptom(name.get<std::string>()), name));
    sample.count = entry.at("count");
    for (const Json& kept : entry.at("cases"))
      sample.offer(divergence_from(kept, tally, selection).comparison());
  }
}

/// For a report of release 0.1.0, which has only findings.
void derive_bugs(SubjectReport& subject) {
  std::vector<Tally> copies = subject.tallies;
  subject.bugs = find_bugs(copies, {});
}

void add_finding(const Json& json, Tally& tally, const Selection& selection) {
  Finding finding{.kind = require(parse_kind(json.at("kind").get<std::string>()), json.at("kind")),
                  .count = json.at("count"),
                  .max_ulp = {json.at("max_ulp").get<std::uint64_t>()},
                  .round_trip_failures = json.at("round_trip_failures"),
                  .oracle_inexact = json.at("oracle_inexact"),
                  .routes = routes_from_json(json.at("routes"), *tally.surface),
                  .parser_checks = json.at("subject_parser").at("checked"),
                  .parser_failures = json.at("subject_parser").at("failures"),
                  .cause = json.at("cause").is_null() ? "" : json.at("cause"),
                  .cause_detail = json.value("cause_detail", ""),
                  .possible_causes = json.at("possible_causes")};
  add_samples(json, tally, selection, finding);
  for (const Json& tag : json.at("tags")) {
    finding.tags.set(&require_member(tag_names, tag.get<std::string>(), tag) - tag_names.data());
  }
  for (const Json& bar : json.at("ulp_histogram")) {
    finding.ulp_histogram.at(bit_length(bar.at("from").get<std::uint64_t>())) = bar.at("count");
  }
  for (const Json& example : json.at("simplest_cases"))
    finding.examples.push_back(divergence_from(example, tally, selection));
  if (finding.examples.empty() || finding.count == 0) throw Error("a finding has no cases");
  if (json.at("example") != json.at("simplest_cases").at(0))
    finding.shrunk = divergence_from(json.at("example"), tally, selection);
  tally.findings[finding.kind] = std::move(finding);
}

Report read_report(const Json& json, const Selection& selection, const RulesOf& rules_of) {
  if (json.at("schema") != report_schema)
    throw Error("its schema is {}, and this reprdiff knows {}", format_json(json.at("schema")),
                report_schema);
  Report report{.notes = json.at("notes"),
                .not_tested = json.at("not_tested"),
                .stale = json.at("stale"),
                .is_partial = json.at("partial"),
                .seconds = json.at("seconds")};
  for (const Json& subject : json.at("provenance").at("subjects"))
    report.subjects.push_back({.provenance = provenance_from(subject),
                               .rerun = subject.value("rerun", std::vector<std::string>())});
  for (const auto& [dialect, oracle] : json.at("provenance").at("oracles").items())
    report.oracles[dialect] = provenance_from(oracle);
  const auto subject_of = [&](const Json& entry) -> SubjectReport& {
    return require_member(report.subjects, entry.at("subject").get<std::string>(),
                          entry.at("subject"),
                          [](const SubjectReport& subject) { return subject.provenance.name; });
  };
  for (const Json& entry : json.at("surfaces")) {
    const Surface& surface = *require_member(selection.known, entry.at("name").get<std::string>(),
                                             entry.at("name"), &Surface::name);
    for (const Json& type : entry.at("types"))
      subject_of(entry).tallies.push_back(tally_from(type, surface, rules_of(surface)));
  }
  for (const Json& entry : json.at("findings")) {
    const std::pair<std::string, std::string> key(entry.at("surface"), entry.at("type"));
    add_finding(entry,
                require_member(subject_of(entry).tallies, key, entry.at("id"),
                               [](const Tally& tally) {
                                 return std::pair(tally.surface->name,
                                                  std::string(name_of(tally.type)));
                               }),
                selection);
  }
  if (json.contains("broken")) throw Error("it compares two builds");
  if (!json.contains("bugs")) std::ranges::for_each(report.subjects, derive_bugs);
  for (const Json& entry : json.value("bugs", Json::array()))
    subject_of(entry).bugs.push_back(bug_from_json(entry, subject_of(entry), selection));
  if (json.contains("sweep")) {
    const Json& sweep = json.at("sweep");
    report.sweep = {sweep.at("generator"), sweep.at("seed"),   sweep.at("count"),
                    sweep.at("shard"),     sweep.at("shards"), sweep.at("options"),
                    sweep.at("replay")};
  }
  const bool is_consistent = json.at("verdict") == name_of(verdict_of(report)) &&
                             json.at("cases") == totals_of(report).cases;
  if (!is_consistent)
    throw Error("its verdict or its count does not follow from its surfaces and findings");
  return report;
}

}  // namespace

Report report_from_json(const Json& json, const Selection& selection, const RulesOf& rules_of) {
  try {
    return read_report(json, selection, rules_of);
  } catch (const std::exception& error) {
    throw Error("not a usable reprdiff report: {}", error.what());
  }
}

}  // namespace reprdiff
