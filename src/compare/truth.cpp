#include "compare/truth.hpp"

#include "cases/case_line.hpp"
#include "dialects/registry.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {

void Arbiter::note(std::map<std::string, Incident>& incidents, const Case& item,
                   const Result& answer) {
  const std::lock_guard lock(mutex_);
  Incident& incident = incidents[item.surface->name];
  if (incident.count++ == 0) {
    incident.example = printable(format_case_line(item), 200) + " gives " + describe_result(answer);
  }
}

bool Arbiter::settle(std::span<const Case> cases, std::span<Result> oracle_answers,
                     std::span<const Result> reference_answers) {
  bool agree = true;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    Result& answer = oracle_answers[at];
    if (same_answer(answer, reference_answers[at])) continue;
    if (answer.is_answer()) {
      agree = false;
      if (session_.options().against == nullptr) note(disagreements_, cases[at], answer);
      continue;
    }
    if (session_.has_oracle(dialect_of(*cases[at].surface))) {
      const bool is_unfit = answer.form == Result::Form::untested
                                ? answer.text == given_up
                                : answer.form >= Result::Form::unsupported;
      if (session_.options().requires_oracles && is_unfit) {
        throw Error("--require-oracle: the oracle cannot run {}: {}", cases[at].surface->name,
                    answer.text);
      }
      note(failures_, cases[at], answer);
    }
    answer = reference_answers[at];
  }
  return agree;
}

std::vector<Result> Arbiter::ask(std::span<const Case> cases) {
  std::vector<Result> answers = session_.oracle().ask(cases);
  settle(cases, answers, session_.reference().ask(cases));
  return answers;
}

void Arbiter::report_on(const Selection& selection, bool has_subject, Report& report) {
  for (const Dialect* dialect : dialects_in(selection)) {
    Provenance& oracle = report.oracles[dialect->name] = session_.oracle_provenance(*dialect);
    const std::string& missing = session_.oracle_of(*dialect).missing;
    if (missing.empty()) continue;
    if (!has_subject) oracle.name = "recorded";
    add_once(report.notes,
             std::format("no oracle for {}, so {}: {}", dialect->name,
                         has_subject ? "the reference stood in" : "only recorded answers count",
                         missing));
  }
  for (const auto& [surface, incident] : disagreements_) {
    add_once(
        report.notes,
        std::format(
            "the reference for {} disagrees with the oracle on {}, where the oracle decides: {}",
            surface, format_count(incident.count, "case"), incident.example));
  }
  for (const auto& [surface, incident] : failures_) {
    add_once(report.notes,
             std::format("the oracle did not answer {} of {}, where the reference stood in: {}",
                         format_count(incident.count, "case"), surface, incident.example));
  }
}

}  // namespace reprdiff
