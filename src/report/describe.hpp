#pragma once

#include <string>
#include <vector>

#include "report/columns.hpp"
#include "report/report.hpp"

// Cases and verdicts in words, for every format that people read. All text is printable(), and has
// no markup.

namespace reprdiff {

/// "43 ULP", or "2^52 ULP" where only the size matters.
std::string describe_ulps(Ulps ulps);

/// "1/3 = 0x3FD5555555555555", or the input text in quotes.
std::string describe_input(const Case& item);

/// The text, in quotes if its ends would not show; or the value and bits; or what went wrong.
std::string describe_result(const Result& result);

/// "INPUT ARGUMENTS gives ACTUAL, not EXPECTED", with each part cut short.
std::string describe_in_brief(const Comparison& comparison);

/// One line under a bug's heading.
struct Detail {
  enum class Role { plain, code, expected, actual };
  std::string label;
  std::string text;
  std::string remark;
  Role role = Role::plain;

  /// Whether it is one of two lines, side by side, whose difference is to be marked.
  bool is_answer() const { return role >= Role::expected; }
};

/// The details of a lone divergence: input, arguments, route and both answers.
std::vector<Detail> describe(const Rules& rules, const Comparison& comparison,
                             const std::string& oracle_name, const std::string& subject_name);

/// The verdict and the counts behind it, in one line.
std::string describe_verdict(const Report& report);

/// The part of `text` between what it shares with `other` at either end, in whole characters.
std::string_view differing_part(std::string_view text, std::string_view other);

/// A label and a text each: stale entries, oracles, notes, what was not tested, and the replay.
TextRows footnotes_of(const Report& report, std::size_t stale_lines_shown);

}  // namespace reprdiff
