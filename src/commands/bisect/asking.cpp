#include "commands/bisect/asking.hpp"

namespace reprdiff {

BuiltSubject::BuiltSubject(const BisectCases& cases, const Implementation& implementation)
    : cases_(cases), subject_(cases.session, implementation, cases.selection) {}

std::map<std::size_t, Answer> BuiltSubject::ask(const Places& places) const {
  Exam exam;
  for (const std::size_t place : places) {
    exam.cases.push_back(cases_.case_at(place));
    exam.expected.push_back(cases_.expected_at(place));
  }
  const std::vector<Result> results = take_exam(subject_.party(), exam);
  std::map<std::size_t, Answer> answers;
  for (std::size_t at = 0; at < places.size(); ++at) {
    const auto diagnosis =
        counted_diagnosis(cases_.policy, {exam.cases[at], exam.expected[at], results[at]});
    answers[places[at]] = {results[at], diagnosis ? std::optional(diagnosis->kind) : std::nullopt};
  }
  return answers;
}

}  // namespace reprdiff
