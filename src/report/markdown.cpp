#include "report/markdown.hpp"

#include <algorithm>
#include <format>

#include "report/surface_table.hpp"
#include "report/terminal.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_summarised_bugs = 100;

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~$").contains(c)) escaped += '\\';
    escaped += c;
    // A title may quote the subject. A word joiner keeps that from being a mention or a link.
    if (c == '@' || c == ':' || (c == '#' && text.size() > 1) ||
        (c == '.' && escaped.ends_with("www.")))
      escaped += "&#8288;";
  }
  return escaped;
}

/// Whatever a subject printed goes in one of these, where nothing is markup, a link or a mention.
std::string code_block(std::string_view lines) {
  std::string fence = "```";
  while (lines.contains(fence)) fence += '`';
  return std::format("{0}text\n{1}\n{0}\n\n", fence, trim(lines, "\n"));
}

std::string markdown_table(const TextRows& rows) {
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) text += "| " + markdown_text(cell) + " ";
    text += "|\n";
    if (&row == &rows.front())
      text += "|" + join(std::vector<std::string>(row.size(), "---"), "|") + "|\n";
  }
  return text + "\n";
}

std::string folded(std::string_view summary, std::string_view body) {
  return std::format("<details><summary>{}</summary>\n\n{}</details>\n\n", summary, body);
}

std::string markdown_bugs(const Report& report) {
  std::vector<ListedBug> bugs = bugs_of(report);
  if (bugs.empty()) return "";
  const std::size_t hidden = bugs.size() - std::min(bugs.size(), most_summarised_bugs);
  bugs.resize(bugs.size() - hidden);
  TextRows rows = bug_rows(report);
  rows.resize(rows.size() - hidden);
  std::string details;
  for (const ListedBug& listed : bugs) details += format_bug(report, listed, {});
  return markdown_table(rows) +
         (hidden > 0 ? std::format("And {} more; `--html` shows all.\n\n", hidden) : "") +
         folded("Each bug in full", code_block(details));
}

}  // namespace

std::string format_markdown_report(const Report& report) {
  const std::string notes = format_columns(footnotes_of(report, most_summarised_bugs));
  return std::format("### reprdiff {}\n\n", describe_verdict(report)) + markdown_bugs(report) +
         folded("Every surface", markdown_table(surface_rows(report))) +
         (notes.empty() ? "" : code_block(notes));
}

}  // namespace reprdiff
