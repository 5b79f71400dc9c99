#include "report/bisection.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <nlohmann/json.hpp>

#include "report/columns.hpp"
#include "report/json.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t candidates_shown = 20;
constexpr std::size_t elsewhere_shown = 8;

constexpr std::array all_directions = {ChangeDirection::broken, ChangeDirection::fixed,
                                       ChangeDirection::changed};

struct TimeSpent {
  double build = 0;
  double subject = 0;
  double other = 0;
};

TimeSpent time_spent(const Bisection& bisection) {
  TimeSpent time;
  for (const TrialRecord& trial : bisection.trials) {
    if (trial.is_resumed) continue;
    time.build += trial.build_seconds;
    time.subject += trial.subject_seconds;
  }
  time.other = bisection.context.seconds - time.build - time.subject;
  return time;
}

/// The simplest case and the count of each finding and direction. What was looked for comes first,
/// and then the largest.
std::vector<std::pair<const ChangedCase*, std::uint64_t>> by_finding(const Culprit& culprit) {
  std::vector<std::pair<const ChangedCase*, std::uint64_t>> groups;
  for (const ChangedCase& changed : culprit.cases) {
    auto group = std::ranges::find_if(groups, [&](const auto& other) {
      return other.first->finding == changed.finding && other.first->direction == changed.direction;
    });
    if (group == groups.end()) group = groups.insert(group, {&changed, 0});
    ++group->second;
  }
  std::ranges::stable_sort(groups, std::greater(), [&](const auto& group) {
    return std::pair(group.first->direction == culprit.direction, group.second);
  });
  return groups;
}

/// What `compare` would say of the commit and its parent.
Report report_of(const Culprit& culprit, Report context) {
  context.subjects = {context.subjects.back(), context.subjects.back()};
  context.changes = Changes{culprit.bugs};
  return context;
}

/// The larger number comes first: "4,540 cases FIXED and 6 BROKEN".
std::string describe_effect(const Culprit& culprit) {
  std::vector<std::pair<std::uint64_t, std::string>> counts;
  for (const ChangeDirection direction : all_directions) {
    const auto count = std::ranges::count(culprit.cases, direction, &ChangedCase::direction);
    if (count > 0) counts.emplace_back(count, to_upper(name_of(direction)));
  }
  std::ranges::stable_sort(counts, std::greater(), [](const auto& part) { return part.first; });
  std::string text;
  for (const auto& part : counts) {
    text += text.empty() ? format_count(part.first, "case")
                         : (&part == &counts.back() ? " and " : ", ") + format_count(part.first);
    text += " " + part.second;
  }
  return text;
}

std::string format_culprit(const Culprit& culprit, const Report& context, TerminalStyle style) {
  const std::size_t count = culprit.candidates.size();
  if (!culprit.is_confirmed) {
    return std::format(
        "NO VERDICT: the search ended at {},\n"
        "but the change did not show each time that it and the commit before it were asked.\n"
        "The subject's answers, or its builds, vary from run to run.\n\n",
        culprit.candidates.back().describe());
  }
  std::string text =
      count == 1 ? std::format("{} by {}\n    {}\n", describe_effect(culprit),
                               culprit.candidates.front().id,
                               printable(culprit.candidates.front().title, 200))
                 : std::format("{} by one of {} commits; all but the last cannot be tested\n",
                               describe_effect(culprit), format_count(count));
  for (std::size_t at = 0; at < count && count > 1; ++at) {
    if (at + 1 < candidates_shown || at + 1 == count) {
      text += "    " + culprit.candidates[at].describe() + "\n";
    } else if (at + 1 == candidates_shown) {
      text += std::format("    ({} more)\n", format_count(count - candidates_shown));
    }
  }
  text += "\n" + format_bugs(report_of(culprit, context), style);
  TextRows notes;
  for (const std::string& note : culprit.notes) notes.push_back({"note", printable(note)});
  return text + format_columns(notes) + (notes.empty() ? "" : "\n");
}

std::string format_elsewhere(const Bisection& bisection) {
  if (bisection.elsewhere.empty()) return "";
  std::vector<std::pair<std::pair<ChangeDirection, std::string>, std::uint64_t>> groups(
      bisection.elsewhere.begin(), bisection.elsewhere.end());
  std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.second; });
  TextRows rows;
  for (const auto& [what, count] : groups) {
    if (rows.size() == elsewhere_shown) {
      rows.push_back({std::format("and {} more", groups.size() - elsewhere_shown)});
      break;
    }
    rows.push_back({what.second, std::string(noun_of(what.first)), format_count(count, "case")});
  }
  return "Other cases changed at other commits; --all follows them too.\n" +
         format_columns(rows, "    ") + "\n";
}

std::string format_bisection_notes(const Bisection& bisection) {
  const auto skipped = std::ranges::count_if(
      bisection.trials, [](const TrialRecord& trial) { return !trial.failure.empty(); });
  const auto resumed = std::ranges::count(bisection.trials, true, &TrialRecord::is_resumed);
  const TimeSpent time = time_spent(bisection);
  const double seconds = bisection.context.seconds;
  TextRows rows = {
      {"followed", std::format("{} of {}, over {}", format_count(bisection.pinned),
                               format_count(bisection.cases, "case"),
                               format_count(bisection.commits, "commit"))},
      {"tested", std::format("{}, {} skipped{}", format_count(bisection.trials.size(), "build"),
                             format_count(skipped),
                             resumed == 0 ? "" : std::format(", {} from an earlier run", resumed))},
      {"time",
       std::format("{:.1f} s: {:.1f} building, {:.1f} in the subject, {:.1f} ({:.0f}%) in "
                   "git, the oracle and reprdiff",
                   seconds, time.build, time.subject, time.other, 100 * time.other / seconds)}};
  if (!bisection.log_folder.empty()) rows.push_back({"logs", printable(bisection.log_folder, 400)});
  for (const std::string& note : bisection.context.notes) rows.push_back({"note", printable(note)});
  return format_columns(rows);
}

Json culprit_to_json(const Culprit& culprit, const Report& context) {
  Json json = {{"direction", noun_of(culprit.direction)}, {"confirmed", culprit.is_confirmed}};
  if (culprit.is_one_commit()) {
    json["commit"] = culprit.candidates.front().id;
  } else if (culprit.is_confirmed) {
    for (const NamedCommit& commit : culprit.candidates) json["range"].push_back(commit.id);
  }
  if (culprit.is_confirmed) json["title"] = culprit.candidates.back().title;
  for (const ChangeDirection direction : all_directions) {
    json["counts"][std::string(name_of(direction))] =
        std::ranges::count(culprit.cases, direction, &ChangedCase::direction);
  }
  json["bugs"] = report_to_json(report_of(culprit, context)).at("bugs");
  json["changed"] = Json::array();
  for (const auto& [simplest, count] : by_finding(culprit)) {
    const Type type = simplest->item.type;
    json["changed"].push_back({{"finding", simplest->finding},
                               {"direction", noun_of(simplest->direction)},
                               {"count", count},
                               {"case", case_to_json(simplest->item)},
                               {"expected", result_to_json(simplest->expected, type)},
                               {"before", result_to_json(simplest->before, type)},
                               {"after", result_to_json(simplest->after, type)}});
  }
  json["notes"] = culprit.notes;
  return json;
}

}  // namespace

std::string_view noun_of(ChangeDirection direction) {
  return direction == ChangeDirection::broken  ? "break"
         : direction == ChangeDirection::fixed ? "fix"
                                               : "change";
}

std::string abbreviate(const std::string& commit) { return commit.substr(0, 10); }

std::string NamedCommit::describe() const { return abbreviate(id) + " " + printable(title, 70); }

Json trial_to_json(const TrialRecord& trial) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return {{"commit", trial.commit},
          {"skipped", or_null(trial.failure)},
          {"used_cache", trial.used_cache},
          {"resumed", trial.is_resumed},
          {"log", or_null(trial.log)},
          {"absent_files", trial.absent_files},
          {"build_seconds", trial.build_seconds},
          {"subject_seconds", trial.subject_seconds},
          {"seconds", trial.seconds}};
}

TrialRecord trial_from_json(const Json& json) {
  const auto text_at = [&](const char* key) {
    return json.at(key).is_null() ? "" : json.at(key).get<std::string>();
  };
  return {text_at("commit"),        text_at("skipped"),
          json.at("used_cache"),    json.at("resumed"),
          text_at("log"),           json.at("absent_files"),
          json.at("build_seconds"), json.at("subject_seconds"),
          json.at("seconds")};
}

std::string format_bisection(const Bisection& bisection, TerminalStyle style) {
  std::string text;
  for (const Culprit& culprit : bisection.culprits)
    text += format_culprit(culprit, bisection.context, style);
  return text + format_elsewhere(bisection) + format_bisection_notes(bisection);
}

Json bisection_to_json(const Bisection& bisection) {
  Json json = {{"schema", report_schema}};
  json.update(culprit_to_json(bisection.culprits.front(), bisection.context));
  json.update({{"further", Json::array()},
               {"elsewhere", Json::array()},
               {"old", bisection.old_end.id},
               {"new", bisection.new_end.id},
               {"commits", bisection.commits},
               {"cases", bisection.cases},
               {"pinned", bisection.pinned},
               {"trials", Json::array()}});
  for (const std::string& note : bisection.context.notes) json["notes"].push_back(note);
  for (const Culprit& culprit : std::span(bisection.culprits).subspan(1))
    json["further"].push_back(culprit_to_json(culprit, bisection.context));
  for (const auto& [what, count] : bisection.elsewhere) {
    json["elsewhere"].push_back(
        {{"direction", noun_of(what.first)}, {"finding", what.second}, {"count", count}});
  }
  for (const TrialRecord& trial : bisection.trials) json["trials"].push_back(trial_to_json(trial));
  const TimeSpent time = time_spent(bisection);
  json["seconds"] = bisection.context.seconds;
  json["other_seconds"] = time.other;
  json["provenance"] = report_to_json(bisection.context).at("provenance");
  json["provenance"]["build"] = bisection.build;
  return json;
}

}  // namespace reprdiff
