#include "report/describe_bugs.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "cases/case_line.hpp"
#include "process/command.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t widest_places = 28;
constexpr std::size_t longest_part = 60;

const Tally& tally_of(const SubjectReport& subject, const Surface* surface, Type type) {
  static const Rules no_rules;
  static const Tally none{.rules = &no_rules};
  const auto found = std::ranges::find_if(subject.tallies, [&](const Tally& tally) {
    return tally.surface == surface && tally.type == type;
  });
  return found == subject.tallies.end() ? none : *found;
}

std::vector<std::string> type_names(const Bug& bug, const Surface* surface = nullptr) {
  std::vector<std::string> names;
  for (const BugPart& part : bug.parts) {
    if (surface == nullptr || part.surface == surface)
      add_once(names, std::string(name_of(part.type)));
  }
  return names;
}

/// "fpc.write, str +2": the prefix is told once.
std::string places_in_brief(const Bug& bug) {
  const std::vector<const Surface*> surfaces = bug.surfaces();
  std::string text = surfaces.front()->name;
  const std::string prefix = text.substr(0, text.rfind('.') + 1);
  for (std::size_t at = 1; at < surfaces.size(); ++at) {
    std::string_view name = surfaces[at]->name;
    consume(name, prefix);
    if (text.size() + name.size() + 2 > widest_places)
      return printable(std::format("{} +{}", text, surfaces.size() - at));
    text += std::format(", {}", name);
  }
  return printable(text);
}

/// "fpc.write, fpc.str f32 f64; fpc.val f64".
std::string places_in_full(const Bug& bug) {
  std::vector<std::pair<std::string, std::vector<std::string>>> by_types;
  for (const Surface* surface : bug.surfaces()) {
    const std::string types =
        surface->types.size() > 1 ? " " + join(type_names(bug, surface), " ") : "";
    if (by_types.empty() || by_types.back().first != types) by_types.push_back({types, {}});
    by_types.back().second.push_back(surface->name);
  }
  std::vector<std::string> parts;
  parts.reserve(by_types.size());
  for (const auto& [types, names] : by_types) parts.push_back(join(names, ", ") + types);
  return printable(join(parts, "; "));
}

std::string count_in_words(const Bug& bug) {
  return (bug.is_estimate ? "~" : "") + format_count(bug.count);
}

std::string share_of_fitting(const Report& report, const Bug& bug) {
  if (!bug.fitting) return "";
  const std::string_view which = bug.when.is_empty() ? "" : " such";
  if (*bug.fitting == bug.count) return bug.count == 1 ? "" : std::format("all{} cases", which);
  return std::format("{} of {}{}{} cases", format_count(bug.count), report.sweep ? "about " : "",
                     format_count(*bug.fitting), which);
}

std::string some_of(std::uint64_t part, std::uint64_t whole) {
  return part == whole ? "all" : part == 0 ? "none" : format_count(part);
}

/// "misrounded, tie; 12 do not read back; up to 3 ULP".
std::string kinds_in_words(const Bug& bug) {
  std::vector<std::string> kinds = {std::string(name_of(bug.kind))};
  for (const BugPart& part : bug.parts) add_once(kinds, std::string(name_of(part.kind)));
  std::string text = join(kinds, ", ");
  if (bug.round_trip_failures == bug.count) {
    text += "; none read back";
  } else if (bug.round_trip_failures > 0) {
    text += std::format("; {} no longer read back", format_count(bug.round_trip_failures));
  }
  return bug.max_ulp.count > 0 ? text + "; up to " + describe_ulps(bug.max_ulp) : text;
}

std::string case_in_words(const Case& item) {
  return printable(describe_input(item), longest_part) +
         (item.args.empty() ? "" : " " + printable(format_args(item.args), longest_part));
}

void add_routes(const Bug& bug, std::vector<Detail>& details) {
  std::vector<std::string> failing;
  std::vector<std::string> spared;
  for (const BugPart& part : bug.parts) {
    if (part.spared_routes == 0) continue;
    for (const auto [route, name] : std::views::enumerate(part.surface->routes)) {
      if ((part.routes >> route & 1) != 0) add_once(failing, name);
      if ((part.spared_routes >> route & 1) != 0) add_once(spared, name);
    }
  }
  std::erase_if(spared,
                [&](const std::string& name) { return std::ranges::contains(failing, name); });
  if (!spared.empty())
    details.push_back(
        {"routes", printable(join(failing, ", ") + "; not seen on " + join(spared, ", "))});
}

/// The round trip inside the subject, where it differs from reading the text exactly.
void add_round_trips(const SubjectReport& subject, const Bug& bug, std::vector<Detail>& details) {
  std::uint64_t checks = 0;
  std::uint64_t survivors = 0;
  std::string parser;
  for (const BugPart& part : bug.parts) {
    const Tally& tally = tally_of(subject, part.surface, part.type);
    const auto finding = tally.findings.find(part.kind);
    // Only whole findings have these counts.
    if (finding == tally.findings.end() || finding->second.count != part.count) return;
    if (part.surface->input != Medium::bits) return;
    checks += finding->second.parser_checks;
    survivors += finding->second.parser_checks - finding->second.parser_failures;
    parser = tally.rules->parser;
  }
  if (checks != bug.count || survivors == bug.count - bug.round_trip_failures) return;
  details.push_back({"inside", std::format("{} of {} survive the subject's own {}",
                                           format_count(survivors), format_count(checks), parser)});
}

std::vector<Detail> example_of(const Report& report, const ListedBug& listed) {
  const Bug& bug = *listed.bug;
  const Case& item = bug.example.item;
  const bool is_fix = bug.direction == ChangeDirection::fixed;
  const std::string name = !bug.direction ? listed.subject->provenance.name
                           : is_fix       ? "before"
                                          : "after";
  std::vector<Detail> details =
      describe(*tally_of(*listed.subject, item.surface, item.type).rules, bug.example.comparison(),
               report.oracle_name(*item.surface), name);
  if (bug.surfaces().size() > 1 || type_names(bug).size() > 1) {
    std::string& remark = details.front().remark;
    remark += std::format("{}in {} {}", remark.empty() ? "" : ", ", printable(item.surface->name),
                          name_of(item.type));
  }
  if (bug.direction)
    details.push_back({is_fix ? "after" : "before", describe_result(bug.other_answer)});
  return details;
}

}  // namespace

std::vector<ListedBug> bugs_of(const Report& report) {
  std::vector<ListedBug> all;
  for (const SubjectReport& subject : report.subjects) {
    if (report.changes && &subject != &report.subjects.back()) continue;
    for (const Bug& bug : report.changes ? report.changes->bugs : subject.bugs)
      all.push_back({&subject, &bug, all.size() + 1});
  }
  return all;
}

Condition selecting_condition(const Bug& bug) {
  if (!bug.when.is_empty()) return bug.when;
  std::vector<Condition> choices;
  for (const Surface* surface : bug.surfaces())
    choices.push_back(comparison_condition(CaseField::surface, Relation::equal, surface->name));
  return any_of(std::move(choices));
}

std::string rerun_command(const ListedBug& listed) {
  const auto [subject, bug, number] = listed;
  if (subject->rerun.empty()) return "";
  Command words = {"reprdiff", subject->rerun.front()};
  for (const Surface* surface : bug->surfaces()) words.push_back(surface->name);
  const std::vector<std::string> types = type_names(*bug);
  const auto is_needless = [&](const Tally& tally) {
    return std::ranges::contains(bug->surfaces(), tally.surface) &&
           !std::ranges::contains(types, name_of(tally.type)) &&
           !std::ranges::contains(bug->when.parts, CaseField::type, &Condition::field) &&
           bug->when.field != CaseField::type;
  };
  if (std::ranges::any_of(subject->tallies, is_needless)) {
    for (const std::string& type : types) words.insert(words.end(), {"--type", type});
  }
  // The bug's condition only tells its cases from others of the run, so the run's own stays.
  Command rest(subject->rerun.begin() + 1, subject->rerun.end());
  std::vector<Condition> conditions;
  if (rest.size() > 1 && rest.front() == "--where") {
    conditions.push_back(parse_condition(rest[1]));
    rest.erase(rest.begin(), rest.begin() + 2);
  }
  if (!bug->when.is_empty()) conditions.push_back(bug->when);
  if (!conditions.empty())
    words.insert(words.end(), {"--where", format_condition(all_of(std::move(conditions)))});
  words.append_range(rest);
  return format_command(words);
}

TextRows bug_rows(const Report& report) {
  TextRows rows = {{"#", "Cases", "In", "Bug"}};
  const bool has_several = report.subjects.size() > 1;
  if (has_several)
    rows.front().insert(rows.front().begin() + 1, report.changes ? "Change" : "Subject");
  for (const auto [subject, bug, number] : bugs_of(report)) {
    rows.push_back({std::to_string(number), count_in_words(*bug), places_in_brief(*bug),
                    printable(bug->title)});
    if (!has_several) continue;
    rows.back().insert(
        rows.back().begin() + 1,
        printable(bug->direction ? name_of(*bug->direction) : subject->provenance.name));
  }
  return rows;
}

Description describe(const Report& report, const ListedBug& listed) {
  const Bug& bug = *listed.bug;
  const std::string subject_name = printable(listed.subject->provenance.name);
  Description description{printable(bug.title),
                          (bug.is_estimate ? "about " : "") + format_count(bug.count, "case")};
  if (report.subjects.size() > 1)
    description.title.insert(
        0, (bug.direction ? std::string(name_of(*bug.direction)) : subject_name) + ": ");
  std::vector<Detail>& details = description.details;
  if (!bug.when.is_empty())
    details.push_back({"when", printable(format_condition(bug.when)), share_of_fitting(report, bug),
                       Detail::Role::code});
  details.push_back(
      {"in", places_in_full(bug), bug.when.is_empty() ? share_of_fitting(report, bug) : ""});
  add_routes(bug, details);
  details.push_back({"kind", kinds_in_words(bug)});
  details.append_range(example_of(report, listed));
  if (bug.found_as)
    details.push_back({"found as", case_in_words(bug.found_as->item), "", Detail::Role::code});
  if (compare_cases(bug.worst.item, bug.found_as.value_or(bug.example).item) != 0) {
    details.push_back({"worst", describe_in_brief(bug.worst.comparison()), "", Detail::Role::code});
  }
  if (!bug.direction) add_round_trips(*listed.subject, bug, details);
  if (bug.oracle_inexact > 0 && !bug.direction) {
    details.push_back(
        {"note", std::format("{} is the inexact side in {} of these; {} is correctly rounded",
                             printable(report.oracle_name(*bug.example.item.surface)),
                             some_of(bug.oracle_inexact, bug.count), subject_name)});
  }
  if (!bug.cause.empty()) details.push_back({"cause", printable(bug.cause)});
  if (!bug.cause_detail.empty()) details.push_back({"", printable(bug.cause_detail)});
  if (const std::string command = rerun_command(listed); !command.empty())
    details.push_back({"rerun", printable(command), "", Detail::Role::code});
  return description;
}

std::pair<Kind, const ListedBug*> place_of(const Divergence& divergence,
                                           const SubjectReport& subject,
                                           const std::vector<ListedBug>& bugs) {
  const Case& item = divergence.item;
  const auto listed = std::ranges::find_if(bugs, [&](const ListedBug& other) {
    return other.subject == &subject && other.bug->has(item);
  });
  return {diagnose(*tally_of(subject, item.surface, item.type).rules, divergence.comparison()).kind,
          listed == bugs.end() ? nullptr : &*listed};
}

}  // namespace reprdiff
