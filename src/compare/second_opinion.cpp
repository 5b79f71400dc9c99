#include "compare/second_opinion.hpp"

#include <format>

#include "report/describe.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

/// A cut timeout is a second or more, so slowness cannot explain a hang that now takes less.
constexpr Seconds least_slow_answer{0.25};

constexpr std::string_view change_prefix = "first ";

}  // namespace

void become_flaky(Result& first, const Result& second) {
  first.set(Form::unsteady, std::format("{}{}, then {}", change_prefix, describe_result(first),
                                        describe_result(second)));
}

void expose_flaky_answers(const Party& subject, const Exam& exam, std::span<Result> actual) {
  std::vector<Case> cases;
  std::vector<Result*> answers;
  for (std::size_t at = 0; at < actual.size(); ++at) {
    const bool is_output = actual[at].form == Form::text || actual[at].form == Form::bits;
    if (!is_output || same_answer(exam.expected[at], actual[at])) continue;
    cases.push_back(exam.cases[at]);
    answers.push_back(&actual[at]);
  }
  const std::vector<Result> second = subject.ask(cases);
  for (std::size_t at = 0; at < second.size(); ++at) {
    if (second[at].form == Form::untested || same_answer(second[at], *answers[at])) continue;
    become_flaky(*answers[at], second[at]);
  }
}

bool has_changed_on_asking_again(const Result& result) {
  return result.form == Form::flaky && result.text.starts_with(change_prefix);
}

bool hangs_with_whole_timeout(Session& session, const Implementation& implementation,
                              const Exam& exam, std::size_t place, Result& actual) {
  const Case& item = exam.cases[place];
  const Subject fresh(session, implementation, {.chosen = {{item.surface, {item.type}}}}, false);
  fresh.party().link_for(item);  // builds the probe before the clock starts
  const Stopwatch watch;
  const Result second = take_exam(fresh.party(), {{item}, {exam.expected[place]}}).front();
  if (second.form == Form::hang) return true;
  if (watch.elapsed() < least_slow_answer) {
    become_flaky(actual, second);
  } else {
    actual = second;
  }
  return false;
}

}  // namespace reprdiff
