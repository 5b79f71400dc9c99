#include "compare/check.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "cases/table.hpp"
#include "compare/schedule.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// A table in a dialect's own language, or else one of ours.
std::vector<Row> read_any_table(const std::string& path, const Selection& selection) {
  const std::string extension = to_lower(std::filesystem::path(path).extension().string());
  std::vector<Row> rows;
  bool is_native = false;
  for (const Selected& selected : selection.chosen) {
    const Dialect& dialect = dialect_of(*selected.surface);
    if (!dialect.read_table || dialect.table_extension != extension) continue;
    is_native = true;
    for (Case& item : dialect.read_table(*selected.surface, path, read_text_file(path))) {
      if (selection.includes(item)) rows.push_back({std::move(item)});
    }
  }
  if (!is_native) read_table(path, selection, [&](const Row& row) { rows.push_back(row); });
  return rows;
}

void sort_into_streams(std::vector<Row>& rows) {
  std::map<const Surface*, std::size_t> ranks;
  for (const Surface* surface : select_surfaces().known) ranks.emplace(surface, ranks.size());
  std::ranges::stable_sort(rows, {}, [&](const Row& row) {
    return std::tuple(ranks.at(row.item.surface), row.item.type, row.item.route);
  });
}

/// An exam's streams are consecutive, so each is a span.
template <typename Item>
std::span<Item> part_of(std::span<Item> all, const std::vector<std::size_t>& places) {
  return all.subspan(places.front(), places.size());
}

/// Tables put only some cases on every route, so a rare fault may seem to spare routes that it
/// never met.
void try_examples_on_other_routes(const Party& subject, const Exam& exam,
                                  std::span<Tally> tallies) {
  std::vector<Case> cases;
  std::vector<Finding*> findings;
  for (Tally& tally : tallies) {
    for (auto& [kind, finding] : tally.findings) {
      Case item = finding.example().item;
      const auto is_item = [&](const Case& other) {
        return other.surface == item.surface && compare_cases(other, item) == 0;
      };
      for (item.route = 0; item.route < route_count(*item.surface); ++item.route) {
        const bool is_spared = ((tally.routes & ~finding.routes) >> item.route & 1) != 0;
        if (is_spared && finding.example().actual.is_answer() && fault_in(item).empty() &&
            std::ranges::none_of(exam.cases, is_item)) {
          cases.push_back(item);
          findings.push_back(&finding);
        }
      }
    }
  }
  const std::vector<Result> answers = subject.ask(cases);
  for (std::size_t at = 0; at < answers.size(); ++at) {
    if (same_answer(answers[at], findings[at]->example().actual))
      findings[at]->routes |= std::uint64_t{1} << cases[at].route;
  }
}

}  // namespace

std::vector<Row> load_rows(Session& session, const Selection& selection,
                           std::span<const std::string> tables) {
  std::vector<Row> rows;
  for (const std::string& path : tables) {
    std::vector<Row> more = read_any_table(path, selection);
    if (more.empty()) throw Error("{} has no case for the selected surfaces and types", path);
    std::ranges::move(more, std::back_inserter(rows));
  }
  if (tables.empty()) {
    read_built_in_table(selection, [&](const Row& row) { rows.push_back(row); });
    for (Row& row : rows) {
      if (row.expect && session.has_oracle(dialect_of(*row.item.surface))) row.expect.reset();
    }
  }
  remove_repeats(rows);
  sort_into_streams(rows);
  return rows;
}

Exam prepare_exam(Session& session, Arbiter& arbiter, std::vector<Row> rows, bool has_subject) {
  Exam exam;
  std::vector<Case> open_cases;
  for (Row& row : rows) {
    if (!row.expect) open_cases.push_back(row.item);
  }
  std::vector<Result> answers =
      has_subject ? arbiter.ask(open_cases) : session.oracle().ask(open_cases);
  auto answer = answers.begin();
  for (Row& row : rows) {
    exam.cases.push_back(std::move(row.item));
    exam.expected.push_back(std::move(row.expect ? *row.expect : *answer++));
  }
  return exam;
}

Exam exam_for(const Party& subject, const Exam& exam) {
  Exam kept;
  for (const std::vector<std::size_t>& places : group_by_stream(exam.cases)) {
    const Case& first = exam.cases[places.front()];
    if (first.route != 0 && subject.is_filter(*first.surface)) continue;
    std::ranges::copy(part_of(std::span(exam.cases), places), std::back_inserter(kept.cases));
    std::ranges::copy(part_of(std::span(exam.expected), places), std::back_inserter(kept.expected));
  }
  return kept;
}

std::vector<Result> take_exam(const Party& subject, const Exam& exam) {
  std::vector<Result> actual = subject.ask(exam.cases);
  const auto streams = group_by_stream(exam.cases);
  run_tasks(streams.size(), subject.jobs(), [&](std::size_t at) {
    excuse_undelivered(subject, {}, part_of(std::span(exam.cases), streams[at]),
                       part_of(std::span(exam.expected), streams[at]),
                       part_of(std::span(actual), streams[at]));
  });
  return actual;
}

std::vector<Tally> judge_exam(const Party& subject, const Policy& policy, const Exam& exam,
                              std::span<const Result> actual) {
  std::vector<Tally> tallies;
  std::vector<std::vector<std::vector<std::size_t>>> streams_by_tally;
  for (std::vector<std::size_t>& places : group_by_stream(exam.cases)) {
    const Case& first = exam.cases[places.front()];
    if (tallies.empty() || tallies.back().surface != first.surface ||
        tallies.back().type != first.type) {
      tallies.push_back(empty_tally(*first.surface, first.type));
      streams_by_tally.emplace_back();
    }
    streams_by_tally.back().push_back(std::move(places));
  }
  const std::span cases(exam.cases);
  const std::span expected(exam.expected);
  run_tasks(tallies.size(), subject.jobs(), [&](std::size_t at) {
    for (const auto& places : streams_by_tally[at]) {
      judge_cases(subject, policy, part_of(cases, places), part_of(expected, places),
                  part_of(actual, places), tallies[at]);
    }
    for (const auto& places : streams_by_tally[at]) {
      drop_refuted_causes(part_of(cases, places), part_of(expected, places),
                          part_of(actual, places), tallies[at]);
    }
  });
  confirm_findings(subject, tallies);
  try_examples_on_other_routes(subject, exam, tallies);
  return tallies;
}

void add_subject(const Subject* subject, std::vector<Tally> tallies, Report& report) {
  report.subjects.push_back(
      {subject != nullptr ? subject->provenance() : Provenance{.name = "reference"},
       std::move(tallies)});
  if (subject == nullptr) return;
  for (const std::string& line : subject->limits()) add_once(report.not_tested, line);
}

}  // namespace reprdiff
