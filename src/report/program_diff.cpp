#include "report/program_diff.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <nlohmann/json.hpp>
#include <utility>

#include "report/columns.hpp"
#include "report/json.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

struct StandingNames {
  std::string_view key;      ///< in JSON
  std::string_view heading;  ///< before the program's name
  std::string_view counted;  ///< after the count in the last line
};

/// In the order of ProgramStanding.
constexpr std::array<StandingNames, 6> standing_names = {{
    {"same", "same", "the same"},
    {"differs", "DIFFERS", "different"},
    {"not-compared", "NO VERDICT", "not compared"},
    {"accepted", "accepted", "accepted by the baseline"},
    {"stale", "STALE", "now the same but still in the baseline"},
    {"module", "module", "used only by other programs"},
}};

const StandingNames& names_of(const ProgramDiff& program) {
  return standing_names.at(std::to_underlying(program.standing()));
}

std::size_t count_programs(const DiffReport& report, ProgramStanding standing) {
  return std::ranges::count(report.programs, standing, &ProgramDiff::standing);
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
  // From an initializer list, GCC 16 at -O2 wrongly sees a free of a pointer into the vector.
  std::vector<Detail> details;
  details.emplace_back("line", format_count(difference.line));
  details.emplace_back(printable(program.oracle_name),
                       show(difference.expected_number, difference.expected_line), "",
                       Detail::Role::expected);
  details.emplace_back(printable(program.subject_name),
                       show(difference.actual_number, difference.actual_line),
                       describe_distance(difference), Detail::Role::actual);
  if (is_number && difference.expected_line != difference.expected_number)
    details.front().remark = printable(difference.expected_line.value_or(""), 80);
  return format_details(details, style);
}

std::string format_program(const ProgramDiff& program, bool names_subject, TerminalStyle style) {
  const ProgramStanding standing = program.standing();
  std::string remark = standing == ProgramStanding::module ? "" : program.remark;
  if (standing == ProgramStanding::differs && !program.known_pin.empty())
    remark = "not as the baseline knows it" + (remark.empty() ? "" : "; " + remark);
  std::string text =
      std::format("{:10}  {}{}{}\n", names_of(program).heading, printable(program.path),
                  names_subject ? " on " + printable(program.subject_name) : "",
                  remark.empty() ? "" : "   " + printable(remark, 400));
  if (standing == ProgramStanding::accepted && !style.shows_all) return text;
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
               {"standing", names_of(program).key},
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

ProgramStanding ProgramDiff::standing() const {
  using enum ProgramStanding;
  if (is_module) return module;
  if (verdict == Verdict::pass) return known_pin.empty() ? same : stale;
  if (!pin.empty() && pin == known_pin) return accepted;
  return verdict == Verdict::fail ? differs : not_compared;
}

std::string summary_of(const ProgramDiff& program) {
  if (program.findings.empty()) return program.remark;
  const auto first = std::ranges::min_element(
      program.findings, {}, [](const auto& entry) { return entry.second.examples.front().line; });
  const OutputDifference& difference = first->second.examples.front();
  const auto show = [](const std::optional<std::string>& line) {
    return line ? "'" + printable(*line, 60) + "'" : "nothing";
  };
  return std::format("line {}: {} for {}", difference.line, show(difference.actual_line),
                     show(difference.expected_line));
}

Verdict verdict_of(const DiffReport& report) {
  using enum ProgramStanding;
  if (count_programs(report, differs) + count_programs(report, stale) > 0 ||
      !report.context.stale.empty()) {
    return Verdict::fail;
  }
  const bool has_compared = std::ranges::any_of(
      report.programs, [](const ProgramDiff& program) { return program.verdict != Verdict::none; });
  return has_compared && count_programs(report, not_compared) == 0 ? Verdict::pass : Verdict::none;
}

std::string format_diff_report(const DiffReport& report, TerminalStyle style) {
  std::string text;
  for (const ProgramDiff& program : report.programs)
    text += format_program(program, report.context.subjects.size() > 1, style);
  TextRows rows;
  for (const auto& [dialect, oracle] : report.context.oracles)
    rows.push_back({"oracle", dialect + ": " + printable(oracle.version)});
  for (const std::string& line : report.context.stale) rows.push_back({"stale", printable(line)});
  for (const std::string& line : report.context.notes) rows.push_back({"note", printable(line)});
  std::vector<std::string> counts;
  for (std::size_t at = 0; at < standing_names.size(); ++at) {
    const auto standing = static_cast<ProgramStanding>(at);
    const std::size_t count = count_programs(report, standing);
    if (count > 0 || standing <= ProgramStanding::differs)
      counts.push_back(std::format("{} {}", format_count(count), standing_names.at(at).counted));
  }
  const Verdict verdict = verdict_of(report);
  return std::format("{}{}{}: {} ({:.1f} s)\n", text, format_columns(rows),
                     verdict == Verdict::none ? "NO VERDICT" : to_upper(name_of(verdict)),
                     join(counts, ", "), report.context.seconds);
}

Json diff_report_to_json(const DiffReport& report) {
  Json json = {{"schema", report_schema},
               {"verdict", name_of(verdict_of(report))},
               {"programs", Json::array()},
               {"stale", report.context.stale},
               {"notes", report.context.notes},
               {"provenance", report_to_json(report.context).at("provenance")},
               {"seconds", report.context.seconds}};
  for (const ProgramDiff& program : report.programs)
    json["programs"].push_back(program_to_json(program));
  return json;
}

}  // namespace reprdiff
