#include "report/terminal.hpp"

#include <algorithm>
#include <format>

#include "cases/case_line.hpp"
#include "report/columns.hpp"
#include "report/prominence.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t stale_lines_shown = 10;

constexpr std::string_view bold = "1";
constexpr std::string_view faint = "2";
constexpr std::string_view red = "1;31";
constexpr std::string_view green = "1;32";
constexpr std::string_view marked_red = "1;4;31";
constexpr std::string_view marked_green = "1;4;32";

std::string paint(std::string_view text, std::string_view code, TerminalStyle style) {
  if (!style.has_colour || text.empty()) return std::string(text);
  return std::format("\x1b[{}m{}\x1b[0m", code, text);
}

/// Surfaces that a subject lacks for one reason are told once.
std::string format_absences(const Report& report, const std::vector<ListedFinding>& findings,
                            TerminalStyle style) {
  std::vector<std::pair<std::string, std::vector<std::string>>> groups;
  for (const ListedFinding& listed : findings) {
    const Divergence& example = listed.finding->example();
    const Result& failure = example.actual.is_answer() ? example.expected : example.actual;
    const std::string reason = std::format(
        "{}   {}", paint(name_of(listed.finding->kind), red, style), printable(failure.text, 200));
    const Description description = describe(report, listed);
    auto group = std::ranges::find(groups, reason, &decltype(groups)::value_type::first);
    if (group == groups.end()) group = groups.insert(group, {reason, {}});
    const bool is_whole = listed.finding->count == listed.tally->cases;
    group->second.push_back(description.where + (is_whole ? "" : " (" + description.share + ")"));
  }
  std::string text;
  for (const auto& [reason, places] : groups)
    text += std::format("{}\n    {}\n\n", reason, join(places, ", "));
  return text;
}

/// An answer without its bits, cut to fit a column.
std::string in_brief(std::string_view answer) {
  return printable(answer.substr(0, answer.rfind(" = 0x")), 30);
}

std::string format_findings(const Report& report, TerminalStyle style) {
  std::vector<ListedFinding> findings = findings_of(report);
  const auto absent = std::ranges::find_if(
      findings, [](const ListedFinding& listed) { return is_absence(listed.finding->kind); });
  const std::string absences = format_absences(report, {absent, findings.end()}, style);
  findings.erase(absent, findings.end());

  const std::vector<Prominence> prominences = rank_findings(findings);
  std::string text;
  TextRows brief;
  for (std::size_t at = 0; at < findings.size(); ++at) {
    const Description description = describe(report, findings[at]);
    const Kind kind = findings[at].finding->kind;
    if (prominences[at] == Prominence::full || style.shows_all) {
      text += format_finding(description, kind, style);
    } else if (prominences[at] == Prominence::brief) {
      brief.push_back({description.where, std::string(name_of(kind)), description.share,
                       in_brief(description.details[2].text) + "  for  " +
                           in_brief(description.details[1].text)});
    }
  }
  if (!brief.empty()) {
    const auto hidden = std::ranges::count(prominences, Prominence::counted);
    text += format_columns(brief) + (hidden > 0 ? std::format("and {} more. ", hidden) : "") +
            "--all shows every finding in full.\n\n";
  }
  return text + absences;
}

std::string format_listing(const Report& report) {
  TextRows rows;
  for (const SubjectReport& subject : report.subjects) {
    for (const auto& [item, expected, actual] : subject.listing) {
      if (&item == &subject.listing.front().item) {
        rows.push_back({"surface", "type", "input", report.oracle_name(*item.surface),
                        printable(subject.provenance.name)});
      }
      const std::string args = item.args.empty() ? "" : " " + printable(format_args(item.args));
      rows.push_back({item.surface->name, std::string(name_of(item.type)),
                      describe_input(item) + args, describe_result(expected),
                      describe_result(actual)});
    }
  }
  return rows.empty() ? "" : format_columns(rows) + "\n";
}

/// Surface by subject. Subjects whose wrong answers are the same share a letter.
std::string format_matrix(const Report& report) {
  TextRows rows = {{""}};
  std::map<std::string, std::vector<std::uint64_t>> digests;
  for (const SubjectReport& subject : report.subjects) {
    rows.front().push_back(printable(subject.provenance.name));
    for (const auto& [surface, totals] : totals_by_surface(subject)) {
      auto row =
          std::ranges::find(rows, surface->name, [](const auto& cells) { return cells.front(); });
      if (row == rows.end()) row = rows.insert(row, {surface->name});
      std::vector<std::uint64_t>& seen = digests[surface->name];
      const bool differs = totals.diverged + totals.known > 0 && totals.compared > 0;
      if (differs && std::ranges::count(seen, totals.digest) == 0) seen.push_back(totals.digest);
      const auto letter =
          static_cast<char>('a' + (std::ranges::find(seen, totals.digest) - seen.begin()) % 26);
      row->resize(rows.front().size() - 1, "-");
      const std::string count = totals.diverged == 0 ? "known" : format_count(totals.diverged);
      row->push_back(totals.compared == 0 ? "-"
                     : differs            ? std::format("{} {}", count, letter)
                                          : "ok");
    }
  }
  return format_columns(rows) +
         "Counts are diverging cases. In a row, the same letter means the same outputs.\n\n";
}

}  // namespace

std::string format_details(const std::vector<Detail>& details, TerminalStyle style) {
  std::size_t width = 7;
  for (const Detail& detail : details) width = std::max(width, count_code_points(detail.label));
  std::string text;
  for (std::size_t at = 0; at < details.size(); ++at) {
    const Detail& detail = details[at];
    const bool is_actual = detail.role == Detail::Role::actual;
    std::string shown = detail.text;
    std::string carets;
    if (detail.role != Detail::Role::plain) {
      const std::string_view part =
          differing_part(detail.text, details.at(is_actual ? at - 1 : at + 1).text);
      const std::string before = detail.text.substr(0, part.data() - detail.text.data());
      shown = before + paint(part, is_actual ? marked_red : marked_green, style) +
              detail.text.substr(before.size() + part.size());
      if (is_actual && !style.has_colour && part != detail.text) {
        carets = std::string(width + 7 + count_code_points(before), ' ') +
                 std::string(std::max<std::size_t>(count_code_points(part), 1), '^') + "\n";
      }
    }
    text += std::format("    {}{}{}{}\n{}", paint(detail.label, faint, style),
                        std::string(width + 3 - count_code_points(detail.label), ' '), shown,
                        detail.remark.empty() ? "" : "    " + detail.remark, carets);
  }
  return text;
}

std::string format_finding(const Description& description, Kind kind, TerminalStyle style) {
  return std::format("{}   {}   {}{}\n{}\n", paint(description.where, bold, style),
                     paint(name_of(kind), red, style), description.share,
                     description.summary.empty() ? "" : "   " + description.summary,
                     format_details(description.details, style));
}

std::string format_terminal_report(const Report& report, TerminalStyle style) {
  return format_listing(report) + format_findings(report, style) +
         (report.subjects.size() > 1 ? format_matrix(report) : "") +
         format_columns(footnotes_of(report, stale_lines_shown)) +
         paint(describe_verdict(report), verdict_of(report) == Verdict::pass ? green : red, style) +
         (report.seconds > 0 ? std::format(" ({:.1f} s)\n", report.seconds) : "\n");
}

}  // namespace reprdiff
