#include "report/html.hpp"

#include <algorithm>
#include <format>

#include "report/describe_bugs.hpp"
#include "report/plots.hpp"
#include "report/surface_table.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::string_view page_frame = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>reprdiff {verdict}</title>
<style>
:root { color-scheme: light dark; --ink: #1d232a; --faint: #5b6672; --paper: #fff; --shade: #eef1f4;
  --bad: #b3261e; --good: #17692f; --bad-mark: #ffd9d5; --good-mark: #cdf0d5; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e8ec; --faint: #9aa5b1; --paper: #14181d; --shade: #252c34;
    --bad: #ff8a80; --good: #7ddc94; --bad-mark: #67241f; --good-mark: #1c4d29; }
}
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.45 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); }
h1 { font-size: 1.4rem; color: var(--bad); }
h1.pass { color: var(--good); }
h2 { font-size: 1.15rem; margin-top: 2.2rem; border-bottom: 1px solid var(--shade); }
h3 { font-size: 1rem; margin: 0 0 .3rem; }
h3 span:last-child { margin-left: .8rem; }
section { margin: .8rem -.6rem; padding: .6rem; border-radius: .4rem; }
section:target { outline: 2px solid var(--bad); }
summary { cursor: pointer; }
h3 span, th, figcaption, .remark { color: var(--faint); font-weight: normal; }
a { color: inherit; }
table { display: block; overflow-x: auto; border-collapse: collapse; }
th, td { padding: .15rem 1.2rem .15rem 0; text-align: left; vertical-align: baseline; }
th, .list td:not(:last-child) { white-space: nowrap; }
.list tr + tr { border-top: 1px solid var(--shade); }
.list.bugs td.title { white-space: normal; min-width: 18rem; }
.bugs a { font-weight: 600; text-decoration: none; }
.bugs a:hover { text-decoration: underline; }
.bugs td:first-child, .bugs td:last-child { color: var(--faint); }
.bugs td:last-child code { color: var(--ink); white-space: pre; }
.bugs :is(td, th):is(:first-child, :nth-last-child(4)) { text-align: right; }
.labelled th { min-width: 4.5rem; }
.labelled td { overflow-wrap: anywhere; }
code { font: 13px ui-monospace, monospace; white-space: pre-wrap; }
.remark { margin-left: 1rem; }
mark { color: inherit; background: var(--good-mark); }
mark.actual { background: var(--bad-mark); }
figure { display: inline-block; width: 30rem; max-width: 100%; margin: .3rem 0; }
svg text { font-size: 11px; fill: var(--faint); }
svg path { stroke: var(--faint); }
.tested { fill: var(--shade); }
.bar { fill: var(--bad); }
</style>
</head>
<body>
{body}</body>
</html>
)";

std::string html_text(std::string_view text) {
  return fill_in(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string html_cells(std::span<const std::string> cells, std::string_view element) {
  std::string html;
  for (const std::string& cell : cells)
    html += std::format("<{0}>{1}</{0}>", element, html_text(cell));
  return html;
}

/// The first row is the heading.
std::string html_list(const TextRows& rows) {
  std::string html = "<table class=\"list\">\n";
  for (const std::vector<std::string>& row : rows)
    html += "<tr>" + html_cells(row, &row == &rows.front() ? "th" : "td") + "</tr>\n";
  return html + "</table>\n";
}

std::string labelled_row(std::string_view label, std::string_view html) {
  return std::format("<tr><th>{}</th><td>{}</td></tr>\n", html_text(label), html);
}

std::string labelled_table(std::string_view rows) {
  return std::format("<table class=\"labelled\">\n{}</table>\n", rows);
}

std::string html_answer(const Detail& detail, const Detail& other) {
  const std::string_view text = detail.text;
  const std::string_view part = differing_part(text, other.text);
  const std::size_t first = part.data() - text.data();
  return std::format("<code>{}<mark{}>{}</mark>{}</code>", html_text(text.substr(0, first)),
                     detail.role == Detail::Role::actual ? " class=\"actual\"" : "",
                     html_text(part), html_text(text.substr(first + part.size())));
}

std::string html_bug(const Report& report, const ListedBug& listed) {
  const Description description = describe(report, listed);
  const std::vector<Detail>& details = description.details;
  std::string rows;
  for (std::size_t at = 0; at < details.size(); ++at) {
    const Detail& detail = details[at];
    std::string html = html_text(detail.text);
    if (detail.is_answer()) {
      html = html_answer(detail, details.at(detail.role == Detail::Role::actual ? at - 1 : at + 1));
    } else if (detail.role == Detail::Role::code) {
      html = "<code>" + html + "</code>";
    }
    if (!detail.remark.empty())
      html += " <span class=\"remark\">" + html_text(detail.remark) + "</span>";
    rows += labelled_row(detail.label, html);
  }
  return std::format(
      "<section id=\"bug-{0}\">\n<h3><span>{0}</span> {1} <span>{2}</span></h3>\n{3}</section>\n",
      listed.number, html_text(description.title), description.count, labelled_table(rows));
}

/// The bug's example in a few characters, with the difference marked.
std::string html_glimpse(const Bug& bug) {
  constexpr std::size_t longest = 26;
  const auto brief = [](const Result& result) {
    const std::string text = describe_result(result);
    return printable(text.substr(0, text.rfind(" = 0x")), longest);
  };
  if (!bug.example.actual.is_answer()) return "";
  const Detail expected{.text = brief(bug.example.expected), .role = Detail::Role::expected};
  const Detail actual{.text = brief(bug.example.actual), .role = Detail::Role::actual};
  return html_answer(actual, expected) + " for " + html_answer(expected, actual);
}

std::string html_bugs(const Report& report) {
  const std::vector<ListedBug> bugs = bugs_of(report);
  if (bugs.empty()) return "";
  const TextRows rows = bug_rows(report);
  std::string list = "<table class=\"list bugs\">\n<tr>" + html_cells(rows.front(), "th") +
                     "<th>Example</th></tr>\n";
  std::string sections;
  for (const ListedBug& listed : bugs) {
    const std::span<const std::string> cells = rows.at(listed.number);
    list +=
        std::format("<tr>{}<td class=\"title\"><a href=\"#bug-{}\">{}</a></td><td>{}</td></tr>\n",
                    html_cells(cells.first(cells.size() - 1), "td"), listed.number,
                    html_text(cells.back()), html_glimpse(*listed.bug));
    sections += html_bug(report, listed);
  }
  return list + "</table>\n<h2>Each bug in full</h2>\n" + sections;
}

/// For each surface and type that has a finding or a known divergence to plot.
std::string html_plots(const Report& report) {
  std::string html;
  for (const SubjectReport& subject : report.subjects) {
    for (const Tally& tally : subject.tallies) {
      const std::string plots = plot_rate_by_exponent(tally) + plot_ulp_histogram(tally);
      if (plots.empty()) continue;
      const std::string name = html_text(printable(subject.provenance.name));
      html += std::format("<details><summary>{} {}{}</summary>\n{}</details>\n",
                          html_text(tally.surface->name), name_of(tally.type),
                          report.subjects.size() > 1 ? " on " + name : "", plots);
    }
  }
  return html.empty() ? "" : "<h2>Where the divergences lie</h2>\n" + html;
}

std::string html_notes(const Report& report) {
  std::string rows;
  for (const SubjectReport& subject : report.subjects) {
    const Provenance& provenance = subject.provenance;
    for (const std::string& command : {provenance.compile, provenance.run}) {
      if (command.empty()) continue;
      rows += labelled_row(printable(provenance.name),
                           "<code>" + html_text(printable(command)) + "</code>");
    }
  }
  for (const std::vector<std::string>& row : footnotes_of(report, report.stale.size()))
    rows += labelled_row(row.at(0), html_text(row.at(1)));
  return labelled_table(rows);
}

}  // namespace

std::string format_html_report(const Report& report) {
  const std::string verdict = html_text(describe_verdict(report));
  const std::string body =
      std::format("<h1 class=\"{}\">{}</h1>\n", name_of(verdict_of(report)), verdict) +
      html_bugs(report) + "<h2>This run</h2>\n" + html_notes(report) + html_plots(report) +
      "<h2>Every surface</h2>\n" + html_list(surface_rows(report)) +
      "<p>reprdiff " REPRDIFF_VERSION "</p>\n";
  return fill_in(page_frame, {{"{verdict}", verdict}, {"{body}", body}});
}

}  // namespace reprdiff
