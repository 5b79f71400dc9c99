#include "answer/probe_driver.hpp"

#include <algorithm>
#include <ranges>

#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;
using How = Ending::How;

constexpr std::size_t most_cases_a_run = 1024;
/// From here on, a shell's exit status stands for a signal or a program that did not start.
constexpr int least_abnormal_status = 126;

bool has_timed_out(const Failure& failure) {
  return !failure.in_compile && failure.ending.how == How::timed_out;
}

/// Where to cut a failed batch. The first case without an answer is the suspect, but output lost in
/// a buffer may hide a later one. A run that hangs is dear and one that passes is cheap, so the
/// rest is cut finer after a hang.
std::vector<std::size_t> cuts_for(std::size_t size, const Setback& setback) {
  const Failure& failure = setback.failure;
  const bool hung = has_timed_out(failure);
  std::vector<std::size_t> cuts = {0};
  if (hung || (failure.began && setback.answered < size &&
               (setback.answered > 0 || !failure.ending.succeeded()))) {
    const std::size_t suspect = std::min(setback.answered, size - 1);
    cuts.insert(cuts.end(), {suspect, suspect + 1});
  }
  const std::size_t rest = cuts.back();
  const std::size_t parts = hung ? 8 : 2;
  for (std::size_t part = 1; part <= parts; ++part)
    cuts.push_back(rest + (size - rest) * part / parts);
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  return cuts;
}

/// The lines of a lone case's output, without the end marker.
std::string_view printed_for_case(const Failure& failure) {
  std::string_view output = failure.output;
  output = output.starts_with("@end") ? "" : output.substr(0, output.rfind("\n@end"));
  if (output.ends_with('\n')) output.remove_suffix(1);
  return output;
}

}  // namespace

ProbeDriver::ProbeDriver(Probe probe, Builder builder, HangPolicy hangs)
    : probe_(std::move(probe)), builder_(std::move(builder)), patience_(std::move(hangs)) {}

const Build& ProbeDriver::shared_build() {
  const std::lock_guard lock(mutex_);
  if (!build_) build_ = builder_(probe_.files({}), true);
  return *build_;
}

std::string ProbeDriver::size_refusal() const {
  const std::lock_guard lock(mutex_);
  return size_refusal_;
}

bool ProbeDriver::sets_apart(const Case& item) const {
  return (probe_.can_carry && !probe_.can_carry(item)) ||
         (probe_.goes_alone && probe_.goes_alone(item));
}

std::unique_ptr<ProbeRun> ProbeDriver::start_run() {
  return std::make_unique<ProbeRun>(probe_, shared_build(), patience_.current_timeout());
}

std::optional<Setback> ProbeDriver::run_once(CaseRange cases, std::span<Result> answers,
                                             Seconds timeout) {
  std::shared_ptr<const Build> own_build;
  if (probe_.embeds != 0) {
    // A probe may hold some cases from the start, and then needs no new build for them.
    const std::vector<SourceFile> files = probe_.files(cases.to_vector());
    const auto content = &SourceFile::content;
    if (!std::ranges::equal(files, probe_.files({}), {}, content, content))
      own_build = builder_(files, false);
  }
  const Build& build = own_build ? *own_build : shared_build();
  if (build.failure()) return Setback{*build.failure()};
  const Stopwatch watch;
  ProbeRun run(probe_, build, timeout);
  run.send(cases);
  run.end_input();
  std::optional<Setback> setback = run.receive(cases, answers, [] {}, [] { return true; });
  if (cases.empty()) patience_.note_startup(watch.elapsed());
  if (!setback && !cases.empty()) patience_.note_answer();
  return setback;
}

ProbeDriver::TryOut ProbeDriver::try_out() {
  const std::optional<Setback> setback = run_once({}, {}, patience_.whole_timeout());
  if (setback) return {setback->failure};
  return {.taken = patience_.startup()};
}

void ProbeDriver::blame(const Case& item, const Failure& failure, Result& answer) {
  if (probe_.interpret_failure && probe_.interpret_failure(failure, item, answer)) return;
  const How how = failure.ending.how;
  const std::string_view printed = printed_for_case(failure);
  if (failure.in_compile && how == How::exited && failure.ending.code < least_abnormal_status) {
    answer.set_error(describe(failure));
    answer.is_compile_error = !failure.ending.succeeded();
    return;
  }
  if (how == How::timed_out) {
    answer.set(Form::hang, failure.in_compile ? "the compiler timed out" : "timed out");
  } else if (how == How::flooded && !failure.in_compile) {
    answer.set(Form::text, failure.output.substr(0, 200) + "… (output past the limit)");
  } else if (!failure.ending.succeeded()) {
    answer.set(Form::crash, describe(failure));
  } else if (failure.began && printed.contains('\n')) {
    answer.set(Form::text, printed);
  } else {
    answer.set(Form::no_output, describe(failure));
  }
  patience_.note_blamed_case(how);
}

/// Returns false if the case turns out to be only slow.
bool ProbeDriver::blame_lone_case(CaseRange cases, std::span<Result> answers, Setback setback) {
  const Case item = cases.front();
  if (has_timed_out(setback.failure) && patience_.owes_whole_timeout(item, setback.timeout)) {
    if (!patience_.can_wait_out()) {
      answers.front().set(Form::abandoned, not_waited_for);
      return true;
    }
    const Stopwatch watch;
    const std::optional<Setback> again = run_once(cases, answers, patience_.whole_timeout());
    if (!again) {
      patience_.note_slow_case(watch.elapsed());
      return false;
    }
    setback = *again;
    patience_.note_waited_out();
  }
  blame(item, setback.failure, answers.front());
  return true;
}

bool ProbeDriver::answer_or_split(CaseRange cases, std::span<Result> answers,
                                  std::string& incident) {
  if (has_given_up()) {
    for (Result& answer : answers) answer.set(Form::abandoned, given_up);
    return true;
  }
  const Stopwatch watch;
  const std::optional<Setback> setback = run_once(cases, answers, patience_.current_timeout());
  if (!setback) return false;
  patience_.note_failed_run(watch.elapsed());
  if (cases.size() == 1) return blame_lone_case(cases, answers, *setback);
  const Stopwatch in_parts;
  return split(cases, answers, *setback, incident) ||
         report_unexplained(cases, *setback, in_parts.elapsed(), incident);
}

bool ProbeDriver::split(CaseRange cases, std::span<Result> answers, const Setback& setback,
                        std::string& incident) {
  const std::vector<std::size_t> cuts = cuts_for(cases.size(), setback);
  bool found = false;
  for (const auto [first, end] : std::views::pairwise(cuts))
    found |= answer_or_split(cases.part(first, end - first), answers.subspan(first, end - first),
                             incident);
  return found;
}

/// Times the batch, to see whether the cases that were outstanding can explain a timeout.
/// If it fails again it may be stuck, and only the time of its parts can show that it is slow.
bool ProbeDriver::was_only_slow(CaseRange cases, const Setback& setback, Seconds in_parts) {
  std::vector<Result> answers(cases.size());
  const Stopwatch watch;
  if (run_once(cases, answers, patience_.whole_timeout()))
    return in_parts > patience_.whole_timeout() / 2;
  const Seconds startup = patience_.startup();
  const double batches =
      static_cast<double>(setback.outstanding) / static_cast<double>(cases.size());
  return setback.timeout < patience_.whole_timeout() ||
         startup + (watch.elapsed() - startup) * std::max(batches, 1.0) > setback.timeout / 2;
}

bool ProbeDriver::report_unexplained(CaseRange cases, const Setback& setback, Seconds in_parts,
                                     std::string& incident) {
  const Failure& failure = setback.failure;
  const auto [how, code] = failure.ending;
  // An orderly refusal of a long source is a limit of the implementation. A crash is a fault.
  const bool is_orderly = how == How::exited && code < least_abnormal_status;
  const bool is_before_answers = probe_.embeds != 0 && setback.answered == 0;
  if ((is_orderly && is_before_answers) || (failure.in_compile && how == How::timed_out)) {
    const std::lock_guard lock(mutex_);
    if (size_refusal_.empty()) size_refusal_ = describe(failure);
    return false;
  }
  if ((how == How::flooded && setback.answered < cases.size()) ||
      (how == How::timed_out && was_only_slow(cases, setback, in_parts))) {
    return false;
  }
  incident = (failure.ending.succeeded() ? "answered out of step" : describe(failure)) +
             ", but not when asked again in smaller batches";
  return true;
}

bool ProbeDriver::answer(CaseRange cases, std::span<Result> answers, std::string& incident) {
  bool found = false;
  std::vector<Case> together;
  std::vector<Result*> places;
  for (std::size_t at = 0; const Case& item : cases) {
    const CaseRange alone = cases.part(at, 1);
    const std::span<Result> answer = answers.subspan(at++, 1);
    if (!sets_apart(item)) {
      together.push_back(item);
      places.push_back(answer.data());
    } else if (probe_.can_carry && !probe_.can_carry(item)) {
      answer.front().set(Form::untested, "the transport cannot carry them");
    } else if (has_given_up()) {
      answer.front().set(Form::abandoned, given_up);
    } else if (const std::optional<Setback> setback =
                   run_once(alone, answer, patience_.current_timeout())) {
      blame_lone_case(alone, answer, *setback);
    }
  }
  std::vector<Result> results(together.size());
  const std::size_t limit = probe_.embeds != 0 ? probe_.embeds : most_cases_a_run;
  for (std::size_t first = 0; first < together.size(); first += limit) {
    const std::size_t size = std::min(limit, together.size() - first);
    found |= answer_or_split(CaseRange(together).part(first, size),
                             std::span(results).subspan(first, size), incident);
  }
  for (auto [place, result] : std::views::zip(places, results)) *place = std::move(result);
  return found;
}

std::vector<Result> ProbeDriver::ask(std::span<const Case> cases) {
  std::vector<Result> answers(cases.size());
  std::string incident;
  answer(cases, answers, incident);
  return answers;
}

}  // namespace reprdiff
