#include "answer/channel.hpp"

#include <algorithm>

#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;
using How = Ending::How;

/// A probe that has never answered is given up after this many strikes: 40 crashes or 4 hangs.
constexpr int max_strikes = 40;
constexpr int strikes_for_a_hang = 10;
/// Any other is given up when finding its bad cases has taken this long, or this many timeouts.
constexpr Seconds least_recovery_budget{60};
constexpr int recovery_timeouts = 6;

/// Where to cut a failed batch. The first case without an answer is the suspect, but output lost in
/// a buffer may hide a later one. A run that hangs is dear and one that passes is cheap, so the
/// rest is cut finer after a hang.
std::vector<std::size_t> cuts_for(std::size_t size, const Setback& setback) {
  const Failure& failure = setback.failure;
  const bool hung = !failure.in_compile && failure.ending.how == How::timed_out;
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

Channel::Channel(Probe probe, Builder builder, Seconds timeout)
    : probe_(std::move(probe)), builder_(std::move(builder)), timeout_(timeout) {}

const Build& Channel::shared_build() {
  const std::lock_guard lock(build_mutex_);
  if (!build_) build_ = builder_(probe_.files({}), true);
  return *build_;
}

/// Once a case has hung for the whole timeout, the next ones get a tenth of it.
Seconds Channel::timeout() const {
  if (!has_hung_) return timeout_;
  return std::min(timeout_, std::max({timeout_ / 10, Seconds(1), Seconds(5 * startup_seconds_)}));
}

bool Channel::has_given_up() const {
  return (!has_answered_ && strikes_ >= max_strikes) ||
         Seconds(recovery_seconds_) > std::max(least_recovery_budget, recovery_timeouts * timeout_);
}

bool Channel::sets_apart(const Case& item) const {
  return (probe_.can_carry && !probe_.can_carry(item)) ||
         (probe_.goes_alone && probe_.goes_alone(item));
}

std::unique_ptr<ProbeRun> Channel::start_run() {
  return std::make_unique<ProbeRun>(probe_, shared_build(), timeout());
}

std::optional<Setback> Channel::run_once(std::span<const Case> cases, std::span<Result> answers) {
  std::shared_ptr<const Build> own_build;
  if (probe_.embeds != 0) {
    // A probe may hold some cases from the start, and then needs no new build for them.
    const std::vector<SourceFile> files = probe_.files(cases);
    const auto content = &SourceFile::content;
    if (!std::ranges::equal(files, probe_.files({}), {}, content, content))
      own_build = builder_(files, false);
  }
  const Build& build = own_build ? *own_build : shared_build();
  if (build.failure()) return Setback{*build.failure()};
  const Stopwatch watch;
  ProbeRun run(probe_, build, timeout());
  run.send(cases);
  run.end_input();
  std::optional<Setback> setback = run.receive(cases, answers, [] {}, [] { return true; });
  if (cases.empty()) startup_seconds_ = watch.elapsed().count();
  if (!setback && !cases.empty()) has_answered_ = true;
  return setback;
}

std::optional<Failure> Channel::try_out() {
  const std::optional<Setback> setback = run_once({}, {});
  if (!setback) return std::nullopt;
  return setback->failure;
}

void Channel::blame(const Case& item, const Failure& failure, Result& answer) {
  if (probe_.interpret_failure && probe_.interpret_failure(failure, item, answer)) return;
  const How how = failure.ending.how;
  const std::string_view printed = printed_for_case(failure);
  if (failure.in_compile && how == How::exited) return answer.set_error(describe(failure));
  if (how == How::timed_out) {
    answer.set(Form::hang, failure.in_compile ? "the compiler timed out" : "timed out");
    has_hung_ = true;
  } else if (how == How::flooded && !failure.in_compile) {
    answer.set(Form::text, failure.output.substr(0, 200) + "… (output past the limit)");
  } else if (!failure.ending.succeeded()) {
    answer.set(Form::crash, describe(failure));
  } else if (failure.began && printed.contains('\n')) {
    answer.set(Form::text, printed);
  } else {
    answer.set(Form::no_output, describe(failure));
  }
  strikes_ += how == How::timed_out ? strikes_for_a_hang : 1;
}

/// Returns whether any case was found at fault.
bool Channel::answer_or_split(std::span<const Case> cases, std::span<Result> answers) {
  if (has_given_up()) {
    for (Result& answer : answers) answer.set(Form::untested, given_up);
    return true;
  }
  const Stopwatch watch;
  const std::optional<Setback> setback = run_once(cases, answers);
  recovery_seconds_ += watch.elapsed().count() * (setback ? 1 : 0);
  if (setback && cases.size() == 1) blame(cases.front(), setback->failure, answers.front());
  return setback && (cases.size() == 1 || recover(cases, answers, *setback));
}

/// Times the batch, to see whether the cases that were outstanding can explain a timeout.
/// If it fails again it may be stuck, and only the time of its parts can show that it is slow.
bool Channel::was_only_slow(std::span<const Case> cases, const Setback& setback, Seconds in_parts) {
  if (setback.timeout < timeout_) return true;
  std::vector<Result> answers(cases.size());
  const Stopwatch watch;
  if (run_once(cases, answers)) return in_parts > setback.timeout / 2;
  const Seconds startup(startup_seconds_);
  const double batches =
      static_cast<double>(setback.outstanding) / static_cast<double>(cases.size());
  return startup + (watch.elapsed() - startup) * std::max(batches, 1.0) > setback.timeout / 2;
}

bool Channel::recover(std::span<const Case> cases, std::span<Result> answers,
                      const Setback& setback) {
  const Stopwatch watch;
  const std::vector<std::size_t> cuts = cuts_for(cases.size(), setback);
  bool found = false;
  for (std::size_t part = 0; part + 1 < cuts.size(); ++part) {
    const std::size_t size = cuts[part + 1] - cuts[part];
    found |= answer_or_split(cases.subspan(cuts[part], size), answers.subspan(cuts[part], size));
  }
  if (found) return true;

  // Every part passed. That is no fault if the source or the output was too large for one run, or
  // if a slow probe's answers were waiting in a buffer.
  const Failure& failure = setback.failure;
  const bool too_large = failure.in_compile || (probe_.embeds != 0 && setback.answered == 0) ||
                         (failure.ending.how == How::flooded && setback.answered < cases.size());
  if (too_large ||
      (failure.ending.how == How::timed_out && was_only_slow(cases, setback, watch.elapsed())))
    return false;
  answers[std::min(setback.answered, cases.size() - 1)].set(
      Form::flaky, (failure.ending.succeeded() ? "answered out of step" : describe(failure)) +
                       ", but not when asked again");
  return true;
}

void Channel::answer_together(std::span<const Case> cases, std::span<Result> answers) {
  const std::size_t limit = probe_.embeds != 0 ? probe_.embeds : 512;
  for (std::size_t first = 0; first < cases.size(); first += limit) {
    const std::size_t size = std::min(limit, cases.size() - first);
    answer_or_split(cases.subspan(first, size), answers.subspan(first, size));
  }
}

void Channel::answer(std::span<const Case> cases, std::span<Result> answers) {
  std::vector<Case> together;
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    if (!sets_apart(cases[at])) {
      together.push_back(cases[at]);
      places.push_back(at);
    } else if (probe_.can_carry && !probe_.can_carry(cases[at])) {
      answers[at].set(Form::untested, "the transport cannot carry them");
    } else if (has_given_up()) {
      answers[at].set(Form::untested, given_up);
    } else if (const auto setback = run_once(cases.subspan(at, 1), answers.subspan(at, 1))) {
      blame(cases[at], setback->failure, answers[at]);
    }
  }
  std::vector<Result> results(together.size());
  answer_together(together, results);
  for (std::size_t at = 0; at < places.size(); ++at) answers[places[at]] = std::move(results[at]);
}

std::vector<Result> Channel::answer(std::span<const Case> cases) {
  std::vector<Result> answers(cases.size());
  answer(cases, answers);
  return answers;
}

}  // namespace reprdiff
