#include "commands/diff/runs.hpp"

#include <algorithm>
#include <format>

#include "answer/build.hpp"
#include "commands/diff/outputs.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

NumberStyle number_style_of(const Dialect& dialect, std::optional<Type> type) {
  const auto prints_reals = [](const Conversion& conversion) {
    const Surface& surface = conversion.surface;
    return surface.input == Medium::bits && surface.output == Medium::text &&
           std::ranges::any_of(surface.types, is_real);
  };
  const auto plain = std::ranges::find_if(dialect.conversions, prints_reals);
  NumberStyle style{{type.value_or(Type::f64)}};
  if (plain == dialect.conversions.end()) return style;
  style.prints_shortest = plain->rules.promise == Promise::shortest;
  std::vector<Type> floats = plain->surface.types;
  std::erase_if(floats, [](Type other) {
    return !is_number(other) || format_of(other).encoding == Encoding::integer;
  });
  if (type || floats.empty() || std::ranges::contains(floats, Type::f64)) return style;
  std::ranges::sort(floats, {}, [](Type other) { return format_of(other).precision; });
  style.types = floats;
  return style;
}

bool has_exited(const ProgramRun& run) {
  return !run.in_compile && run.ending.how == Ending::How::exited;
}

/// A program that chooses a status other than 0 has no complaint on standard error.
bool stops_at_error(const ProgramRun& run) {
  return run.is_cut_short || (!run.ending.succeeded() && !trim(run.errors).empty());
}

std::string describe_ending(const ProgramRun& run) {
  if (!has_exited(run) || !run.ending.succeeded()) return describe(run);
  if (!run.is_cut_short) return run.ending.describe();
  const std::string_view last =
      split(trim(run.errors.empty() ? run.output : run.errors), '\n').back();
  return "stops before its end" + (last.empty() ? "" : ": " + printable(trim(last), 200));
}

std::string ending_key(const ProgramRun& run) {
  return std::format("{} {} {} {}", run.in_compile, static_cast<int>(run.ending.how),
                     run.ending.code, run.is_cut_short);
}

}  // namespace

std::string flaw_in(const ProgramRun& expected) {
  // An error's message ends its line, and a prompt does not.
  if (has_exited(expected) && expected.is_cut_short && !expected.output.empty() &&
      !expected.output.ends_with('\n'))
    return "cannot run it: it waits for input";
  // An interpreter that rejects a program prints only a complaint.
  const bool is_rejected = stops_at_error(expected) && expected.output.empty();
  if (has_exited(expected) && !is_rejected) return "";
  const bool ran_late = expected.ending.how == Ending::How::timed_out;
  return "cannot run it: " + describe_ending(expected) + (ran_late ? "; raise --timeout" : "");
}

void compare_runs(const Dialect& dialect, std::optional<Type> type, const ProgramRun& expected,
                  const ProgramRun& actual, ProgramDiff& diff) {
  diff.subject_ending = actual.in_compile ? describe(actual) : actual.ending.describe();
  diff.has_subject_output = !actual.in_compile && !actual.output.empty();
  if (!actual.in_compile && expected.output != actual.output)
    diff.findings = explain_outputs(expected.output, actual.output, number_style_of(dialect, type));
  const bool ends_alike = ending_key(expected) == ending_key(actual);
  diff.verdict = ends_alike && diff.findings.empty() ? Verdict::pass : Verdict::fail;
  if (!ends_alike) {
    diff.remark = std::format("{}: {}; {}: {}", diff.oracle_name, describe_ending(expected),
                              diff.subject_name, describe_ending(actual));
  } else if (stops_at_error(expected)) {
    if (diff.verdict == Verdict::pass) diff.verdict = Verdict::none;
    diff.remark = std::format("neither runs it to its end; {}: {}", diff.oracle_name,
                              describe_ending(expected));
  } else if (diff.verdict == Verdict::pass && trim(expected.output).empty()) {
    diff.verdict = Verdict::none;
    diff.remark = "it prints nothing, so nothing was compared";
  } else if (!expected.ending.succeeded()) {
    diff.remark = "both end with " + expected.ending.describe();
  }
}

std::string digest_of(const ProgramRun& run) {
  const bool was_stopped =
      run.ending.how != Ending::How::exited && run.ending.how != Ending::How::signalled;
  return sha256(ending_key(run) + "\n" + (run.in_compile || was_stopped ? "" : run.output));
}

}  // namespace reprdiff
