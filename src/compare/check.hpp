#pragma once

#include <span>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "compare/judging.hpp"
#include "compare/truth.hpp"

// The stages of `check`: load a table, settle its truth, answer it, and judge the answers.

namespace reprdiff {

/// The user's tables, or the built-in ones if there are none. Recorded answers in the built-in
/// tables give way to an oracle that is present. Throws Error for a bad table or an empty one.
std::vector<Row> load_rows(Session& session, const Selection& selection,
                           std::span<const std::string> tables);

/// Cases with their expected answers, in order of surface, type and route.
struct Exam {
  std::vector<Case> cases;
  std::vector<Result> expected;
};

/// A row's own expectation counts first, and then the oracle. For a subject the reference fills the
/// gaps; without one it is the reference that is examined.
Exam prepare_exam(Session& session, Arbiter& arbiter, std::vector<Row> rows, bool has_subject);

/// The same exam without the cases that a filter cannot tell apart: all but the first route's.
Exam exam_for(const Party& subject, const Exam& exam);

/// A party's answers, with values that did not arrive excused.
std::vector<Result> take_exam(const Party& subject, const Exam& exam);

/// A tally for each surface and type, with findings confirmed and causes tested.
std::vector<Tally> judge_exam(const Party& subject, const Policy& policy, const Exam& exam,
                              std::span<const Result> actual);

/// Adds a subject's tallies, provenance and limits to a report; null stands for the reference.
void add_subject(const Subject* subject, std::vector<Tally> tallies, Report& report);

}  // namespace reprdiff
