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

std::string describe_changes(const Report& report, const Changes& changes) {
  using enum ChangeDirection;
  return std::format("{} broken, {} changed and {} fixed, of {}",
                     format_count(changes.count(broken)), format_count(changes.count(changed)),
                     format_count(changes.count(fixed)),
                     format_count(totals_of(report).compared / report.subjects.size(), "case"));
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
  std::vector<Detail> details = {{item.surface->input == Medium::bits ? "value" : "text",
                                  describe_input(item), "", Detail::Role::code}};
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
  std::size_t bugs = 0;
  for (const SubjectReport& subject : report.subjects) bugs += subject.bugs.size();
  if (report.changes) {
    line += describe_changes(report, *report.changes);
  } else if (totals.diverged > 0) {
    line += std::format("{} of {} diverge, in {}", format_count(totals.diverged),
                        format_count(std::max(totals.compared, totals.diverged), "case"),
                        format_count(bugs, "bug"));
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
  std::vector<std::string> idle;
  for (const SubjectReport& subject : report.subjects) {
    for (const auto& [surface, counts] : totals_by_surface(subject)) {
      if (counts.planned == 0) add_once(idle, surface->name);
    }
  }
  if (!idle.empty()) {
    line += std::format("; {} got no case",
                        idle.size() == 1 ? idle.front() : format_count(idle.size(), "surface"));
  }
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
