#include "report/program_diff.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>

#include "report/columns.hpp"
#include "report/json.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

std::size_t count_programs(const DiffReport& report, Verdict verdict) {
  return std::ranges::count(report.programs, verdict, &ProgramDiff::verdict);
}

Result as_result(const std::optional<std::string>& line) {
  Result result;
  result.set(line ? Result::Form::text : Result::Form::no_output, line.value_or("no such line"));
  return result;
}

std::string describe_distance(const OutputDifference& difference) {
  const Diagnosis& diagnosis = difference.diagnosis;
  if (!diagnosis.ulps || diagnosis.kind == Kind::sign || is_layout(diagnosis.kind)) return "";
  if (diagnosis.ulps->count == 0) return std::format("the same {}", name_of(difference.type));
  return std::format("{} {} as {}", describe_ulps(*diagnosis.ulps),
                     diagnosis.is_low ? "low" : "high", name_of(difference.type));
}

std::string format_difference(const ProgramDiff& program, const OutputDifference& difference,
                              TerminalStyle style) {
  const bool is_number = !difference.expected_number.empty();
  const auto show = [&](const std::string& number, const std::optional<std::string>& line) {
    return is_number ? printable(number, 120) : describe_result(as_result(line));
  };
  std::vector<Detail> details = {
      {"line", format_count(difference.line)},
      {printable(program.oracle_name), show(difference.expected_number, difference.expected_line),
       "", Detail::Role::expected},
      {printable(program.subject_name), show(difference.actual_number, difference.actual_line),
       describe_distance(difference), Detail::Role::actual}};
  if (is_number && difference.expected_line != difference.expected_number)
    details.front().remark = printable(difference.expected_line.value_or(""), 80);
  return format_details(details, style);
}

std::string format_program(const ProgramDiff& program, bool names_subject, TerminalStyle style) {
  const std::string_view outcome = program.verdict == Verdict::pass   ? "same      "
                                   : program.verdict == Verdict::fail ? "DIFFERS   "
                                                                      : "NO VERDICT";
  std::string text =
      std::format("{}  {}{}{}\n", outcome, printable(program.path),
                  names_subject ? " on " + printable(program.subject_name) : "",
                  program.remark.empty() ? "" : "   " + printable(program.remark, 400));
  for (const auto& [kind, finding] : program.findings) {
    const bool is_measured = finding.count > 1 && finding.max_ulp.count > 0 && kind != Kind::sign;
    text += std::format("  {}   {}{}\n", name_of(kind), format_count(finding.count, "place"),
                        is_measured ? ", up to " + describe_ulps(finding.max_ulp) : "");
    for (const OutputDifference& difference :
         std::span(finding.examples).first(style.shows_all ? finding.examples.size() : 1)) {
      text += format_difference(program, difference, style);
    }
  }
  return text + (program.findings.empty() ? "" : "\n");
}

Json difference_to_json(const OutputDifference& difference) {
  const auto line_to_json = [&](const std::optional<std::string>& line) {
    return line ? result_to_json(as_result(line), difference.type) : Json();
  };
  Json json = {{"line", difference.line},
               {"expected", line_to_json(difference.expected_line)},
               {"actual", line_to_json(difference.actual_line)}};
  if (difference.expected_number.empty()) return json;
  json["numbers"] = {difference.expected_number, difference.actual_number};
  json["type"] = name_of(difference.type);
  if (const auto ulps = difference.diagnosis.ulps) json["ulp"] = ulps->count;
  return json;
}

Json program_to_json(const ProgramDiff& program) {
  Json json = {{"file", program.path},
               {"subject", program.subject_name},
               {"verdict", name_of(program.verdict)},
               {"remark", program.remark},
               {"oracle_ending", program.oracle_ending},
               {"subject_ending", program.subject_ending},
               {"findings", Json::array()}};
  for (const auto& [kind, finding] : program.findings) {
    Json examples = Json::array();
    for (const OutputDifference& difference : finding.examples)
      examples.push_back(difference_to_json(difference));
    json["findings"].push_back({{"kind", name_of(kind)},
                                {"count", finding.count},
                                {"max_ulp", finding.max_ulp.count},
                                {"examples", std::move(examples)}});
  }
  return json;
}

}  // namespace

Verdict verdict_of(const DiffReport& report) {
  if (count_programs(report, Verdict::fail) > 0) return Verdict::fail;
  return count_programs(report, Verdict::none) > 0 ? Verdict::none : Verdict::pass;
}

std::string format_diff_report(const DiffReport& report, TerminalStyle style) {
  std::string text;
  for (const ProgramDiff& program : report.programs)
    text += format_program(program, report.context.subjects.size() > 1, style);
  TextRows oracles;
  for (const auto& [dialect, oracle] : report.context.oracles)
    oracles.push_back({"oracle", dialect + ": " + printable(oracle.version)});
  const Verdict verdict = verdict_of(report);
  const std::size_t open = count_programs(report, Verdict::none);
  return std::format(
      "{}{}{}: {} the same, {} different{} ({:.1f} s)\n", text, format_columns(oracles),
      verdict == Verdict::none ? "NO VERDICT" : to_upper(name_of(verdict)),
      format_count(count_programs(report, Verdict::pass)),
      format_count(count_programs(report, Verdict::fail)),
      open > 0 ? std::format(", {} not compared", format_count(open)) : "", report.context.seconds);
}

Json diff_report_to_json(const DiffReport& report) {
  Json json = {{"schema", report_schema},
               {"verdict", name_of(verdict_of(report))},
               {"programs", Json::array()},
               {"provenance", report_to_json(report.context).at("provenance")},
               {"seconds", report.context.seconds}};
  for (const ProgramDiff& program : report.programs)
    json["programs"].push_back(program_to_json(program));
  return json;
}

}  // namespace reprdiff
