#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "report/terminal.hpp"

namespace reprdiff {

/// One place where two outputs differ.
struct OutputDifference {
  std::size_t line = 0;  ///< in the oracle's output, from 1
  /// The two lines, without a final \n. One is absent if that side has no such line.
  std::optional<std::string> expected_line;
  std::optional<std::string> actual_line;
  /// The two numbers, if it is they that differ.
  std::string expected_number;
  std::string actual_number;
  Type type = Type::f64;  ///< what they were read as
  Diagnosis diagnosis;
};

/// All differences of one kind in one program's output.
struct OutputFinding {
  static constexpr std::size_t max_examples = 100;

  std::uint64_t count = 0;
  Ulps max_ulp;
  std::vector<OutputDifference> examples;  ///< the first ones
};

/// What a program adds to the verdict.
enum class ProgramStanding : unsigned char {
  same,
  differs,
  not_compared,
  accepted,  ///< it differs or cannot be compared, just as the baseline knows
  stale,     ///< it is the same, but the baseline has it
  module,    ///< it is only a part of other programs
};

/// One program under the oracle and one subject.
struct ProgramDiff {
  std::string path;
  std::string oracle_name;
  std::string subject_name;
  Verdict verdict = Verdict::none;  ///< without the baseline
  /// Why there is no verdict, how the two endings differ, or "".
  std::string remark;
  /// As Ending::describe(); empty if the program was not run.
  std::string oracle_ending;
  std::string subject_ending;
  std::map<Kind, OutputFinding> findings;
  /// A hash of both runs, unless they pass or one changes from run to run.
  std::string pin;
  std::string known_pin;  ///< the baseline's, or ""
  bool is_module = false;
  bool has_subject_output = false;

  ProgramStanding standing() const;
};

/// The first difference, or else the remark, in one line.
std::string summary_of(const ProgramDiff& program);

/// The outcome of `diff`.
struct DiffReport {
  std::vector<ProgramDiff> programs;
  Report context;  ///< the subjects, oracles, notes, stale entries and time; no tallies
};

/// Fail if a program differs or the baseline is stale. Otherwise none if a program was not compared
/// and is not accepted, or if none was compared.
Verdict verdict_of(const DiffReport& report);

std::string format_diff_report(const DiffReport& report, TerminalStyle style);

/// In the format of docs/diff.md.
Json diff_report_to_json(const DiffReport& report);

}  // namespace reprdiff
