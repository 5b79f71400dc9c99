#include "cli/outputs.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <nlohmann/json.hpp>

#include "report/describe_bugs.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/junit.hpp"
#include "report/markdown.hpp"
#include "util/files.hpp"
#include "util/paths.hpp"

namespace reprdiff {
namespace {

std::string format_example_table(const Report& report) {
  std::string text;
  for (const auto& [subject, tally, finding] : findings_of(report)) {
    if (finding->shrunk) text += format_case_line(finding->shrunk->item) + "\n";
    for (const Divergence& example : finding->examples)
      text += format_case_line(example.item) + "\n";
  }
  // One finding may hold more bugs than it has examples.
  for (const ListedBug& listed : bugs_of(report)) {
    const std::string line = format_case_line(listed.bug->example.item) + "\n";
    if (!text.contains(line)) text += line;
  }
  return text;
}

std::string format_json_report(const Report& report) {
  return format_json(report_to_json(report), 1) + "\n";
}

struct ReportFormat {
  const char* option;
  const char* help;
  std::string (*format)(const Report&);
};

constexpr auto report_formats = std::to_array<ReportFormat>({
    {"--json", "Write the report as JSON; - is standard output", format_json_report},
    {"--junit", "Write it as JUnit XML", format_junit_report},
    {"--markdown", "Write it as Markdown, for a job summary", format_markdown_report},
    {"--html", "Write it as one page with plots", format_html_report},
    {"--save-table", "Write the findings' examples as a table for `check`", format_example_table},
});

}  // namespace

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return ::isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool is_standard_output(const std::string& path) {
  return !path.empty() && output_descriptor(path) == STDOUT_FILENO;
}

void write_report(const std::string& path, std::string_view text) {
  const char* summary = std::getenv("GITHUB_STEP_SUMMARY");
  if (summary == nullptr || *summary == '\0' || is_standard_output(path) ||
      !is_same_file(path, summary)) {
    return replace_file(path, text);
  }
  // Markdown needs a blank line between what others wrote and our heading.
  std::error_code absent;
  const bool has_content =
      std::filesystem::is_regular_file(path, absent) && !std::filesystem::is_empty(path, absent);
  append_to_file(path, std::format("{}{}", has_content ? "\n" : "", text));
}

void Outputs::declare(Options& options) {
  options.group("Reports");
  options.flag("--all", shows_all_, "Show every bug in full");
  for (const ReportFormat& format : report_formats)
    options.option(format.option, "FILE", paths_[format.option], format.help);
}

void Outputs::check_writable(const NamedFiles& inputs, NamedFiles outputs) const {
  for (const ReportFormat& format : report_formats)
    outputs.push_back({format.option, paths_.at(format.option)});
  guard_outputs(outputs, inputs);
}

ExitCode Outputs::publish(const Report& report) const {
  bool is_output_taken = false;
  for (const ReportFormat& format : report_formats) {
    const std::string& path = paths_.at(format.option);
    if (!path.empty()) write_report(path, format.format(report));
    is_output_taken |= is_standard_output(path);
  }
  if (!is_output_taken) write_output(format_terminal_report(report, {wants_colour(), shows_all_}));
  switch (verdict_of(report)) {
    case Verdict::pass: return ExitCode::pass;
    case Verdict::fail: return ExitCode::diverged;
    default: return ExitCode::no_verdict;
  }
}

double Outputs::seconds() const {
  return Seconds(std::chrono::steady_clock::now() - start_).count();
}

}  // namespace reprdiff
