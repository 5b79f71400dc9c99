#include "report/terminal.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "cases/case_line.hpp"
#include "report/columns.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t stale_lines_shown = 10;
constexpr std::size_t bugs_in_full = 8;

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

/// A line a bug, with the numbers and the counts set right.
std::string format_bug_list(const Report& report, TerminalStyle style) {
  TextRows rows = bug_rows(report);
  for (const std::size_t column : {std::size_t{0}, rows.front().size() - 3}) {
    std::size_t width = 0;
    for (const std::vector<std::string>& row : rows) width = std::max(width, row[column].size());
    for (std::vector<std::string>& row : rows)
      row[column].insert(0, width - row[column].size(), ' ');
  }
  const std::string text = format_columns(rows);
  const std::size_t heading = text.find('\n');
  return paint(text.substr(0, heading), faint, style) + text.substr(heading) + "\n";
}

std::string format_listing(const Report& report) {
  const std::vector<ListedBug> bugs = bugs_of(report);
  TextRows rows;
  for (const SubjectReport& subject : report.subjects) {
    for (const Divergence& divergence : subject.listing) {
      const auto& [item, expected, actual] = divergence;
      if (&divergence == &subject.listing.front()) {
        rows.push_back({"bug", "kind", "surface", "type", "input",
                        report.oracle_name(*item.surface), printable(subject.provenance.name)});
      }
      const auto [kind, listed] = place_of(divergence, subject, bugs);
      std::string input = describe_input(item);
      if (!item.args.empty()) input += " " + printable(format_args(item.args));
      if (item.route != 0) input += " route " + printable(item.surface->routes.at(item.route));
      rows.push_back({listed == nullptr ? "-" : std::to_string(listed->number),
                      std::string(name_of(kind)), item.surface->name,
                      std::string(name_of(item.type)), input, describe_result(expected),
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
    if (detail.is_answer()) {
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

std::string format_bug(const Report& report, const ListedBug& listed, TerminalStyle style) {
  const Description description = describe(report, listed);
  const bool is_fix = listed.bug->direction == ChangeDirection::fixed;
  return std::format("{} {}   {}\n{}\n",
                     paint(std::format("{:<3}", listed.number), is_fix ? green : red, style),
                     paint(description.title, bold, style), description.count,
                     format_details(description.details, style));
}

std::string format_bugs(const Report& report, TerminalStyle style) {
  const std::vector<ListedBug> bugs = bugs_of(report);
  std::string text = bugs.size() > 1 ? format_bug_list(report, style) : "";
  std::map<const SubjectReport*, std::size_t> met;
  std::size_t hidden = 0;
  for (const ListedBug& listed : bugs) {
    // What was not compared is only told here, and its reason is needed to mend the run.
    if (style.shows_all || ++met[listed.subject] <= bugs_in_full || is_absence(listed.bug->kind)) {
      text += format_bug(report, listed, style);
    } else {
      ++hidden;
    }
  }
  return hidden == 0 ? text : text + std::format("--all shows the other {} in full.\n\n", hidden);
}

std::string format_terminal_report(const Report& report, TerminalStyle style) {
  return format_listing(report) + format_bugs(report, style) +
         (report.subjects.size() > 1 && !report.changes ? format_matrix(report) : "") +
         format_columns(footnotes_of(report, stale_lines_shown)) +
         paint(describe_verdict(report), verdict_of(report) == Verdict::pass ? green : red, style) +
         (report.seconds > 0 ? std::format(" ({:.1f} s)\n", report.seconds) : "\n");
}

}  // namespace reprdiff
