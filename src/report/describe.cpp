#include "report/describe.hpp"

#include <algorithm>
#include <format>

#include "cases/case_line.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

constexpr std::size_t longest_shown_text = 120;
constexpr std::uint64_t most_ulps_worth_counting = 1'000'000'000;

std::string describe_bits(Type type, Bits bits, const std::string& label = "") {
  return std::format(
      "{} = 0x{}",
      printable(label.empty() ? format_value(format_of(type), bits) : label, longest_shown_text),
      format_bits(format_of(type), bits));
}

std::string remark_on(const Comparison& comparison, const Diagnosis& diagnosis) {
  if (!diagnosis.ulps || diagnosis.kind == Kind::sign || is_layout(diagnosis.kind)) return "";
  std::string distance = describe_ulps(*diagnosis.ulps) + (diagnosis.is_low ? " low" : " high");
  if (comparison.actual.form == Form::bits) return distance;
  return diagnosis.breaks_round_trip && diagnosis.ulps->count > 0 ? "reads back " + distance : "";
}

std::string some_of(std::uint64_t part, std::uint64_t whole) {
  return part == whole ? "all" : part == 0 ? "none" : format_count(part);
}

std::string summarise(const Tally& tally, const Finding& finding) {
  std::vector<std::string> parts;
  const bool is_shortest =
      tally.rules->promise == Promise::shortest && tally.surface->input == Medium::bits;
  const bool is_measured = std::ranges::any_of(finding.ulp_histogram, std::identity());
  if (is_shortest && is_measured) {
    parts.push_back(some_of(finding.count - finding.round_trip_failures, finding.count) +
                    " read back");
  } else if (finding.round_trip_failures > 0) {
    parts.push_back(format_count(finding.round_trip_failures) + " no longer read back");
  }
  const bool has_telling_distance =
      is_shortest || tally.surface->output == Medium::bits || finding.round_trip_failures > 0;
  if (finding.max_ulp.count > 0 && has_telling_distance && finding.kind != Kind::sign) {
    parts.push_back("up to " + describe_ulps(finding.max_ulp));
  }
  std::vector<std::string> tags;
  for (std::size_t tag = 0; tag < tag_names.size() && finding.count > 1; ++tag) {
    if (finding.tags[tag]) tags.emplace_back(tag_names.at(tag));
  }
  if (!tags.empty()) parts.push_back("each: " + join(tags, ", "));
  return join(parts, ", ");
}

std::string route_names(const Surface& surface, std::uint64_t routes) {
  std::vector<std::string> names;
  for (std::size_t route = 0; route < surface.routes.size(); ++route) {
    if ((routes >> route & 1) != 0) names.push_back(surface.routes[route]);
  }
  return join(names, ", ");
}

void add_conclusions(const Report& report, const ListedFinding& listed,
                     std::vector<Detail>& details) {
  const auto [subject, tally, finding] = listed;
  const Surface& surface = *tally->surface;
  if (finding->shrunk) {
    const Case& found = finding->examples.front().item;
    details.push_back({"found as", describe_input(found),
                       found.args.empty() ? "" : "args " + printable(format_args(found.args), 60)});
  }
  if (const std::uint64_t spared = tally->routes & ~finding->routes; spared != 0) {
    details.push_back({"routes", route_names(surface, finding->routes) + "; not seen on " +
                                     route_names(surface, spared)});
  }
  const std::uint64_t passes = finding->parser_checks - finding->parser_failures;
  const std::uint64_t exact_passes = finding->count - finding->round_trip_failures;
  if (surface.input == Medium::bits && finding->parser_checks > 0 && passes != exact_passes) {
    details.push_back(
        {"inside", std::format("{} of {} survive the subject's own {}", format_count(passes),
                               format_count(finding->parser_checks), tally->rules->parser)});
  }
  if (finding->oracle_inexact > 0) {
    details.push_back(
        {"note",
         std::format("{} is the inexact side in {} of these; {} is correctly rounded",
                     report.oracle_name(surface), some_of(finding->oracle_inexact, finding->count),
                     printable(subject->provenance.name))});
  }
  if (const std::string cause = finding->cause(); !cause.empty())
    details.push_back({"cause", cause});
  if (const std::string shown = finding->cause_detail(); !shown.empty())
    details.push_back({"", printable(shown)});
}

}  // namespace

std::string describe_ulps(Ulps ulps) {
  return ulps.count > most_ulps_worth_counting ? std::format("2^{} ULP", bit_length(ulps.count) - 1)
                                               : format_count(ulps.count) + " ULP";
}

std::string describe_input(const Case& item) {
  if (item.surface->input == Medium::bits) return describe_bits(item.type, item.bits, item.label);
  return '"' + printable(item.text, longest_shown_text) + '"';
}

std::string describe_result(const Result& result) {
  const std::string text =
      printable(result.text, result.form == Form::text ? longest_shown_text : 240);
  if (result.form == Form::bits)
    return describe_bits(result.type, result.bits) + (text.empty() ? "" : " " + text);
  if (result.form == Form::error) return "error: " + text;
  if (result.form != Form::text) return "(" + text + ")";
  return text.empty() || text != trim(text) ? '"' + text + '"' : text;
}

std::vector<Detail> describe(const Rules& rules, const Comparison& comparison,
                             const std::string& oracle_name, const std::string& subject_name) {
  const auto [item, expected, actual] = comparison;
  std::vector<Detail> details = {
      {item.surface->input == Medium::bits ? "value" : "text", describe_input(item)}};
  if (!item.args.empty())
    details.back().remark = "args " + printable(format_args(item.args), longest_shown_text);
  if (item.route != 0) {
    details.back().remark +=
        (item.args.empty() ? "route " : ", route ") + item.surface->routes.at(item.route);
  }
  std::string expected_text = describe_result(expected);
  std::string actual_text = describe_result(actual);
  if (expected.form == Form::text && actual.form == Form::text) {
    // Both are quoted or neither, so that they line up.
    const bool quotes_expected = expected_text != printable(expected.text, longest_shown_text);
    const bool quotes_actual = actual_text != printable(actual.text, longest_shown_text);
    if (quotes_actual && !quotes_expected) expected_text = '"' + expected_text + '"';
    if (quotes_expected && !quotes_actual) actual_text = '"' + actual_text + '"';
  }
  details.push_back({printable(oracle_name), expected_text, "", Detail::Role::expected});
  details.push_back({printable(subject_name), actual_text,
                     remark_on(comparison, diagnose(rules, comparison)), Detail::Role::actual});
  return details;
}

Description describe(const Report& report, const ListedFinding& listed) {
  const auto [subject, tally, finding] = listed;
  const Surface& surface = *tally->surface;
  Description description{
      .where = surface.name,
      .share = std::format("{} of {}", format_count(finding->count), format_count(tally->cases)),
      .summary = summarise(*tally, *finding),
      .details = describe(*tally->rules, finding->example().comparison(),
                          report.oracle_name(surface), subject->provenance.name)};
  if (surface.types.size() > 1) description.where += std::format(" {}", name_of(tally->type));
  if (report.subjects.size() > 1) description.where += " on " + printable(subject->provenance.name);
  add_conclusions(report, listed, description.details);
  return description;
}

std::string describe_in_brief(const Comparison& comparison) {
  constexpr std::size_t part_size = 60;
  const auto& [item, expected, actual] = comparison;
  return std::format("{}{} gives {}, not {}", printable(describe_input(item), part_size),
                     item.args.empty() ? "" : " " + printable(format_args(item.args), part_size),
                     printable(describe_result(actual), part_size),
                     printable(describe_result(expected), part_size));
}

std::string describe_verdict(const Report& report) {
  const Totals totals = totals_of(report);
  const Verdict verdict = verdict_of(report);
  std::string line = verdict == Verdict::none ? "NO VERDICT" : to_upper(name_of(verdict));
  line += report.is_partial ? " (partial): " : ": ";
  if (totals.compared == 0) return line + "nothing was compared";
  if (totals.diverged > 0) {
    line += std::format("{} of {} diverge, in {}", format_count(totals.diverged),
                        format_count(std::max(totals.compared, totals.diverged), "case"),
                        format_count(findings_of(report).size(), "finding"));
  } else {
    line += format_count(totals.compared, "case") +
            (totals.known > 0 ? ", no new divergence" : ", no divergence");
  }
  if (totals.known > 0)
    line += std::format("; {} known to the baseline", format_count(totals.known));
  if (totals.tolerated > 0)
    line += std::format("; {} differ as allowed", format_count(totals.tolerated));
  if (totals.planned > totals.compared)
    line += std::format("; {} not compared", format_count(totals.planned - totals.compared));
  if (!report.stale.empty()) line += "; the baseline is stale";
  if (report.subjects.front().provenance.is_our_own())
    line += "; no subject ran, so only reprdiff's own references were checked";
  return line;
}

std::string_view differing_part(std::string_view text, std::string_view other) {
  std::size_t first = std::ranges::mismatch(text, other).in1 - text.begin();
  while (first > 0 && first < text.size() && is_continuation(text[first])) --first;
  std::size_t last = text.size();
  for (std::size_t at = other.size(); last > first && at > first && text[last - 1] == other[at - 1];
       --at)
    --last;
  while (last < text.size() && is_continuation(text[last])) ++last;
  return text.substr(first, last - first);
}

TextRows footnotes_of(const Report& report, std::size_t stale_lines_shown) {
  TextRows rows;
  for (const std::string& line : report.stale) {
    if (rows.size() < stale_lines_shown) rows.push_back({"stale", printable(line, 200)});
  }
  if (report.stale.size() > rows.size())
    rows.push_back(
        {"stale", std::format("and {} more", format_count(report.stale.size() - rows.size()))});
  for (const auto& [dialect, oracle] : report.oracles) {
    if (!oracle.version.empty())
      rows.push_back({"oracle", dialect + ": " + printable(oracle.version)});
  }
  for (const std::string& line : report.notes) rows.push_back({"note", printable(line)});
  for (const std::string& line : untested_lines(report))
    rows.push_back({"not tested", printable(line)});
  if (const auto& sweep = report.sweep) {
    rows.push_back({"replay", printable(sweep->replay) +
                                  (sweep->shards > 1
                                       ? std::format(" --shard {}/{}", sweep->shard, sweep->shards)
                                       : "")});
  }
  return rows;
}

}  // namespace reprdiff
