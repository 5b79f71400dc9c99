#include "report/markdown.hpp"

#include <algorithm>
#include <format>

#include "report/surface_table.hpp"
#include "report/terminal.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_summarised_findings = 50;

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\`*_[]<>|&~$").contains(c)) escaped += '\\';
    escaped += c;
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

std::string markdown_findings(const Report& report) {
  std::vector<ListedFinding> findings = findings_of(report);
  if (findings.empty()) return "";
  const std::size_t hidden = findings.size() - std::min(findings.size(), most_summarised_findings);
  findings.resize(findings.size() - hidden);
  TextRows rows = {{"Surface", "Kind", "Cases", "Suspected cause"}};
  std::string examples;
  for (const ListedFinding& listed : findings) {
    const Description description = describe(report, listed);
    rows.push_back({description.where, std::string(name_of(listed.finding->kind)),
                    description.share, listed.finding->cause()});
    examples += format_finding(description, listed.finding->kind, {});
  }
  return markdown_table(rows) +
         (hidden > 0 ? std::format("And {} more; `--html` shows all.\n\n", hidden) : "") +
         folded("An example of each", code_block(examples));
}

}  // namespace

std::string format_markdown_report(const Report& report) {
  const std::string notes = format_columns(footnotes_of(report, most_summarised_findings));
  return std::format("### reprdiff {}\n\n", describe_verdict(report)) + markdown_findings(report) +
         folded("Every surface", markdown_table(surface_rows(report))) +
         (notes.empty() ? "" : code_block(notes));
}

}  // namespace reprdiff
