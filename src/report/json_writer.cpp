#include <algorithm>
#include <format>

#include <nlohmann/json.hpp>

#include "cases/definitions.hpp"
#include "report/bug_json.hpp"
#include "report/json.hpp"

namespace reprdiff {
namespace {

/// Bugs are made from these, so a report holds them only until it has bugs, as a checkpoint does.
void add_samples(const Finding& finding, Json& json) {
  if (finding.farthest) json["farthest"] = divergence_to_json(*finding.farthest);
  for (const SymptomSample& sample : finding.samples) {
    auto keys = sample.keys;
    std::ranges::sort(keys);
    Json cases = Json::array();
    for (const auto& [key, place] : keys) cases.push_back(divergence_to_json(sample.cases[place]));
    json["samples"].push_back({{"symptom", traits_of(sample.symptom).name},
                               {"count", sample.count},
                               {"cases", std::move(cases)}});
  }
}

Json finding_to_json(const ListedFinding& listed, bool is_in_sweep) {
  const auto [subject, tally, finding] = listed;
  const Surface& surface = *tally->surface;
  const std::string cause = finding->cause;
  Json json = {{"id", finding_id(surface, tally->type, finding->kind)},
               {"subject", subject->provenance.name},
               {"surface", surface.name},
               {"type", name_of(tally->type)},
               {"kind", name_of(finding->kind)},
               {"count", finding->count},
               {"max_ulp", finding->max_ulp.count},
               {"round_trip_failures", finding->round_trip_failures},
               {"subject_parser",
                {{"checked", finding->parser_checks}, {"failures", finding->parser_failures}}},
               {"oracle_inexact", finding->oracle_inexact},
               {"cause", cause.empty() ? Json() : Json(cause)},
               {"tags", Json::array()},
               {"routes", routes_to_json(surface, finding->routes)},
               {"example", divergence_to_json(finding->example())},
               {"simplest_cases", Json::array()},
               {"possible_causes", finding->possible_causes},
               {"ulp_histogram", Json::array()}};
  if (!finding->cause_detail.empty()) json["cause_detail"] = finding->cause_detail;
  if (is_in_sweep && subject->bugs.empty()) add_samples(*finding, json);
  for (std::size_t tag = 0; tag < tag_names.size(); ++tag) {
    if (finding->tags[tag]) json["tags"].push_back(tag_names.at(tag));
  }
  for (const Divergence& example : finding->examples)
    json["simplest_cases"].push_back(divergence_to_json(example));
  for (std::size_t length = 0; length < finding->ulp_histogram.size(); ++length) {
    if (const std::uint64_t count = finding->ulp_histogram.at(length); count > 0) {
      json["ulp_histogram"].push_back(
          {{"from", length == 0 ? 0 : std::uint64_t{1} << (length - 1)}, {"count", count}});
    }
  }
  return json;
}

Json tally_to_json(const Tally& tally) {
  Json json = {{"type", name_of(tally.type)},
               {"planned", tally.planned},
               {"abandoned", tally.abandoned},
               {"cases", tally.cases},
               {"compared", tally.compared},
               {"diverged", tally.diverged()},
               {"known", tally.known},
               {"tolerated", tally.tolerated},
               {"untested", Json::object()},
               {"routes", routes_to_json(*tally.surface, tally.routes)},
               {"digest", std::format("{:016X}", tally.digest)},
               {"by_exponent", Json::array()}};
  for (const auto& [reason, count] : tally.untested) json["untested"][reason] = count;
  for (int band = 0; band < band_count; ++band) {
    if (const auto [cases, diverged] = tally.bands.at(band); cases > 0) {
      json["by_exponent"].push_back(
          {lowest_exponent_of(format_of(tally.type), band), cases, diverged});
    }
  }
  return json;
}

void add_surfaces(const SubjectReport& subject, Json& surfaces) {
  for (const auto& [surface, totals] : totals_by_surface(subject)) {
    Json types = Json::array();
    for (const Tally& tally : subject.tallies) {
      if (tally.surface == surface) types.push_back(tally_to_json(tally));
    }
    surfaces.push_back({{"name", surface->name},
                        {"subject", subject.provenance.name},
                        {"cases", totals.cases},
                        {"diverged", totals.diverged},
                        {"known", totals.known},
                        {"tolerated", totals.tolerated},
                        {"types", std::move(types)}});
  }
}

}  // namespace

Json divergence_to_json(const Divergence& divergence) {
  const Type type = divergence.item.type;
  return {{"case", case_to_json(divergence.item)},
          {"expected", result_to_json(divergence.expected, type)},
          {"actual", result_to_json(divergence.actual, type)}};
}

Json provenance_to_json(const Provenance& provenance) {
  Json json = {{"name", provenance.name},       {"version", provenance.version},
               {"compile", provenance.compile}, {"run", provenance.run},
               {"sha256", provenance.files},    {"probes", Json::object()}};
  for (const auto& [link, probe] : provenance.probes) {
    json["probes"][link] = {{"transport", probe.transport}, {"sha256", probe.sha256}};
  }
  return json;
}

Json report_to_json(const Report& report) {
  Json json = {
      {"schema", report_schema},
      {"verdict", name_of(verdict_of(report))},
      {"partial", report.is_partial},
      {"cases", totals_of(report).cases},
      {"bugs", Json::array()},
      {"surfaces", Json::array()},
      {"findings", Json::array()},
      {"stale", report.stale},
      {"not_tested", report.not_tested},
      {"notes", report.notes},
      {"provenance",
       {{"reprdiff", REPRDIFF_VERSION}, {"subjects", Json::array()}, {"oracles", Json::object()}}},
      {"seconds", report.seconds}};
  const std::vector<ListedBug> bugs = bugs_of(report);
  for (const ListedBug& listed : bugs) json["bugs"].push_back(bug_to_json(listed));
  if (report.changes) {
    for (const auto direction :
         {ChangeDirection::fixed, ChangeDirection::broken, ChangeDirection::changed})
      json[name_of(direction)] = report.changes->count(direction);
  }
  for (const SubjectReport& subject : report.subjects) {
    add_surfaces(subject, json["surfaces"]);
    for (const Divergence& divergence : subject.listing) {
      const auto [kind, listed] = place_of(divergence, subject, bugs);
      Json entry = divergence_to_json(divergence);
      entry["kind"] = name_of(kind);
      entry["bug"] = listed == nullptr ? Json() : Json(listed->bug->id);
      json["divergences"].push_back(std::move(entry));
    }
    for (const Tally& tally : subject.tallies) {
      if (const std::string definition = definition_of(*tally.surface); !definition.empty())
        json["definitions"][tally.surface->name] = parse_json(definition);
    }
    json["provenance"]["subjects"].push_back(provenance_to_json(subject.provenance));
    if (!subject.rerun.empty()) json["provenance"]["subjects"].back()["rerun"] = subject.rerun;
  }
  for (const auto& [dialect, oracle] : report.oracles)
    json["provenance"]["oracles"][dialect] = provenance_to_json(oracle);
  for (const ListedFinding& listed : findings_of(report))
    json["findings"].push_back(finding_to_json(listed, report.sweep.has_value()));
  if (const auto& sweep = report.sweep) {
    json["sweep"] = {{"generator", sweep->generator}, {"seed", sweep->seed},
                     {"count", sweep->count},         {"shard", sweep->shard},
                     {"shards", sweep->shards},       {"options", sweep->options},
                     {"replay", sweep->replay}};
  }
  return json;
}

}  // namespace reprdiff
