#include "report/bug_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "report/json.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

BugPart part_from_json(const Json& json, const SubjectReport& subject) {
  const auto id = json.at("finding").get<std::string>();
  const std::optional<Kind> kind = parse_kind(id.substr(id.rfind('/') + 1));
  for (const Tally& tally : subject.tallies) {
    if (!kind || finding_id(*tally.surface, tally.type, *kind) != id) continue;
    const Json& spared = json.at("spared_routes");
    return {tally.surface,
            tally.type,
            *kind,
            json.at("count"),
            routes_from_json(json.at("routes"), *tally.surface),
            spared.empty() ? 0 : routes_from_json(spared, *tally.surface)};
  }
  throw Error("a bug has the unknown finding {}", format_json(json.at("finding")));
}

}  // namespace

Json routes_to_json(const Surface& surface, std::uint64_t routes) {
  Json names = Json::array();
  for (std::size_t route = 0; route < surface.routes.size(); ++route) {
    if ((routes >> route & 1) != 0) names.push_back(surface.routes[route]);
  }
  return names;
}

std::uint64_t routes_from_json(const Json& names, const Surface& surface) {
  // A surface that had no routes when the file was written took what is now its first.
  std::uint64_t routes = names.empty() ? 1 : 0;
  for (const Json& name : names) {
    const auto route = std::ranges::find(surface.routes, name.get<std::string>());
    if (route == surface.routes.end()) throw Error("unknown value {}", format_json(name));
    routes |= std::uint64_t{1} << (route - surface.routes.begin());
  }
  return routes;
}

Divergence divergence_from_json(const Json& json, const Selection& selection) {
  const Case item = row_from_json(json.at("case"), selection).item;
  return {item, result_from_json(json.at("expected"), item),
          result_from_json(json.at("actual"), item)};
}

Json bug_to_json(const ListedBug& listed) {
  const Bug& bug = *listed.bug;
  Json json = {{"id", bug.id},
               {"title", bug.title},
               {"when", format_condition(selecting_condition(bug))},
               {"surfaces", Json::array()},
               {"findings", Json::array()},
               {"count", bug.count},
               {"example", divergence_to_json(bug.example)},
               {"worst", divergence_to_json(bug.worst)},
               {"cause", bug.cause.empty() ? Json() : Json(bug.cause)},
               {"subject", listed.subject->provenance.name},
               {"kind", name_of(bug.kind)},
               {"symptom", traits_of(bug.symptom).name},
               {"fitting", bug.fitting ? Json(*bug.fitting) : Json()},
               {"estimate", bug.is_estimate},
               {"max_ulp", bug.max_ulp.count},
               {"round_trip_failures", bug.round_trip_failures},
               {"oracle_inexact", bug.oracle_inexact}};
  for (const Surface* surface : bug.surfaces()) json["surfaces"].push_back(surface->name);
  for (const BugPart& part : bug.parts) {
    const std::string id = finding_id(*part.surface, part.type, part.kind);
    json["findings"].push_back(id);
    json["parts"].push_back({{"finding", id},
                             {"count", part.count},
                             {"routes", routes_to_json(*part.surface, part.routes)},
                             {"spared_routes", routes_to_json(*part.surface, part.spared_routes)}});
  }
  if (bug.found_as) json["found_as"] = divergence_to_json(*bug.found_as);
  if (!bug.cause_detail.empty()) json["cause_detail"] = bug.cause_detail;
  if (const std::string command = rerun_command(listed); !command.empty()) json["rerun"] = command;
  if (bug.direction) {
    const bool is_fix = bug.direction == ChangeDirection::fixed;
    const Type type = bug.example.item.type;
    json["direction"] = name_of(*bug.direction);
    json["example"]["before"] =
        result_to_json(is_fix ? bug.example.actual : bug.other_answer, type);
    json["example"]["after"] = result_to_json(is_fix ? bug.other_answer : bug.example.actual, type);
  }
  return json;
}

Bug bug_from_json(const Json& json, const SubjectReport& subject, const Selection& selection) {
  const std::optional<Kind> kind = parse_kind(json.at("kind").get<std::string>());
  const std::optional<Symptom> symptom = parse_symptom(json.at("symptom").get<std::string>());
  if (!kind || !symptom || json.at("parts").empty())
    throw Error("a bug has no known kind, symptom or part");
  Bug bug{.id = json.at("id"),
          .title = json.at("title"),
          .kind = *kind,
          .symptom = *symptom,
          .count = json.at("count"),
          .is_estimate = json.at("estimate"),
          .max_ulp = {json.at("max_ulp").get<std::uint64_t>()},
          .round_trip_failures = json.at("round_trip_failures"),
          .oracle_inexact = json.at("oracle_inexact"),
          .example = divergence_from_json(json.at("example"), selection),
          .worst = divergence_from_json(json.at("worst"), selection),
          .cause = json.at("cause").is_null() ? "" : json.at("cause"),
          .cause_detail = json.value("cause_detail", "")};
  for (const Json& part : json.at("parts")) bug.parts.push_back(part_from_json(part, subject));
  const Condition when = parse_condition(json.at("when").get<std::string>());
  if (when != selecting_condition(bug)) bug.when = when;
  if (!json.at("fitting").is_null()) bug.fitting = json.at("fitting").get<std::uint64_t>();
  if (json.contains("found_as"))
    bug.found_as = divergence_from_json(json.at("found_as"), selection);
  return bug;
}

}  // namespace reprdiff
