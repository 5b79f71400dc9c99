#include "compare/expectations.hpp"

#include <algorithm>

#include "cases/definitions.hpp"
#include "dialects/registry.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {

void Expectations::note(std::map<std::string, Occurrences>& by_surface, const Case& item,
                        const Result& answer) {
  const std::lock_guard lock(mutex_);
  Occurrences& seen = by_surface[item.surface->name];
  if (seen.count++ == 0)
    seen.example = printable(format_case_line(item), 200) + " gives " + describe_result(answer);
}

void Expectations::note_unmodelled(const Case& item, const Result& answer) {
  const std::lock_guard lock(mutex_);
  if (answer.form == Result::Form::error) {
    first_errors_.try_emplace(item.surface, answer.text);
  } else {
    with_values_.insert(item.surface);
  }
}

/// `answer` is the oracle's. Where that is none, the reference's takes its place.
void Expectations::settle(const Case& item, const DirectAnswerer& reference, Result& answer) {
  using Form = Result::Form;
  thread_local Result modelled;
  reference.answer_one(0, item, modelled);
  if (answer.is_answer()) {
    if (!modelled.was_asked()) return note_unmodelled(item, answer);
    if (same_answer(answer, modelled)) return;
    note(disagreements_, item, answer);
    const std::lock_guard lock(mutex_);
    contradicted_.emplace(item.surface, item.type);
    return;
  }
  const bool is_unfit = answer.form >= Form::unsupported && answer.form != Form::untested;
  if (session_.options().requires_oracles && is_unfit)
    throw Error("--require-oracle: the oracle cannot run {}: {}", item.surface->name, answer.text);
  if (session_.has_oracle(dialect_of(*item.surface))) note(failures_, item, answer);
  if (modelled.was_asked()) {
    answer = modelled;
  } else {
    answer.set(is_unfit ? Form::abandoned : Form::untested,
               "neither an oracle nor a reference answers them");
  }
}

void Expectations::fill(CaseTable& table, const Tick& tick) {
  std::vector<std::mutex> locks(table.parts.size());
  const Answerers& oracle = session_.oracle();
  const auto work = [&](Share share) {
    auto& [cases, expected, first_place] = table.parts[share.part];
    const Target target = cases.target();
    CaseColumns open(target);
    std::vector<std::size_t> indices;
    {
      const std::lock_guard lock(locks[share.part]);
      for (std::size_t at = share.first;
           const Case& item : CaseRange(cases).part(share.first, share.count)) {
        if (expected.has(at++)) continue;
        open.push_back(item);
        indices.push_back(at - 1);
      }
    }
    const DirectAnswerer& reference = session_.reference_for(target);
    oracle.of(target).answer(target, source_of(open, 0, open.size()), [&](const Batch& batch) {
      throw_if_stopped();
      if (has_subject_) {
        for (auto answer = batch.answers.begin(); const Case& item : CaseRange(batch.cases))
          settle(item, reference, *answer++);
      }
      const std::lock_guard lock(locks[share.part]);
      for (std::size_t at = batch.first; const Result& answer : batch.answers)
        expected.set(indices[at++], answer);
    });
  };
  for_each_share(table, oracle, work, tick);
}

bool Expectations::trusts_reference(const Surface& surface, Type type) const {
  const std::lock_guard lock(mutex_);
  return has_subject_ && surface.reference && !contradicted_.contains({&surface, type});
}

void Expectations::report_on(const Selection& selection, Report& report) const {
  for (const Dialect* dialect : dialects_in(selection)) {
    Provenance& oracle = report.oracles[dialect->name] = session_.oracle_provenance(*dialect);
    const std::string& missing = session_.oracle_of(*dialect).missing;
    if (missing.empty()) continue;
    if (!has_subject_) oracle.name = "recorded";
    add_once(report.notes,
             std::format("no oracle for {}, so {}: {}", dialect->name,
                         has_subject_ ? "the reference stood in" : "only recorded answers count",
                         missing));
  }
  for (const auto& [surface, types] : selection.chosen) {
    // Both sides agree on a misspelt expression, and nothing has been tested.
    if (first_errors_.contains(surface) && !with_values_.contains(surface) &&
        !definition_of(*surface).empty()) {
      report.is_partial = true;
      add_once(report.not_tested,
               std::format("{}: the oracle answers every case with an error, such as {}",
                           surface->name, printable(first_errors_.at(surface), 200)));
    }
    for (const Type type : types) {
      if (!session_.oracle_lacks(*surface, type)) continue;
      add_once(report.not_tested,
               std::format("{} in {}: its oracle has no such type on this machine", name_of(type),
                           dialect_of(*surface).name));
    }
  }
  for (const auto& [surface, seen] : disagreements_) {
    add_once(report.notes, std::format("the reference for {} disagrees with the oracle on {}, "
                                       "where the oracle decides: {}",
                                       surface, format_count(seen.count, "case"), seen.example));
  }
  for (const auto& [surface, seen] : failures_) {
    const bool has_reference = static_cast<bool>(find_surface(surface)->reference);
    add_once(
        report.notes,
        std::format("the oracle did not answer {} of {}{}: {}", format_count(seen.count, "case"),
                    surface, has_reference ? ", where the reference stood in" : "", seen.example));
  }
}

}  // namespace reprdiff
