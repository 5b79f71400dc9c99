#include "commands/bisect/commit_tester.hpp"

#include <algorithm>
#include <chrono>
#include <format>
#include <ranges>
#include <span>
#include <utility>

#include "commands/bisect/building.hpp"
#include "commands/bisect/pins.hpp"
#include "compare/pipeline.hpp"
#include "report/describe.hpp"
#include "util/hash.hpp"
#include "util/interrupt.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

/// A compiler that builds itself may hang doing so. A build gets this many times the slower end's.
constexpr int build_time_factor = 10;
constexpr Seconds least_build_timeout = std::chrono::minutes(10);
/// A case that is right at random passes for right at one commit, and for wrong at the next, at
/// most once in 4^8 times.
constexpr int confirming_runs = 8;

/// Asks again, and makes an answer that changes unsteady or varying.
void ask_again(const BuiltSubject& subject, const Places& places, Trial& trial) {
  using enum Result::Form;
  for (const auto& [place, second] : subject.ask(places)) {
    Answer& first = trial.answers.at(place);
    if (!second.result.was_asked() || second.result.form == flaky) continue;
    if (first.result.form == flaky) first = {second.result, second.kind, first.is_confirmed};
    const bool is_as_before =
        first.result.form == varying ? second.kind.has_value() : is_same_outcome(first, second);
    if (is_as_before || first.result.form == unsteady) continue;
    first.result = changed_answer(first.result, second.result, !first.kind || !second.kind);
    first.kind = Kind::flaky;
  }
}

void confirm_answers(const BuiltSubject& subject, Places places, Trial& trial) {
  for (const std::size_t place : places) trial.answers.at(place).is_confirmed = true;
  ask_again(subject, places, trial);
  // Each hang costs a whole timeout, so twice must do.
  std::erase_if(places, [&](std::size_t place) {
    return trial.answers.at(place).result.form == Result::Form::hang;
  });
  for (int run = 2; run < confirming_runs && !places.empty(); ++run)
    ask_again(subject, places, trial);
}

/// The chosen cases follow from the others, so the name need not hold them.
std::string journal_name(const TrialRequest& request, std::size_t step) {
  std::string places;
  for (const std::size_t place : request.places) places += std::format("{} ", place);
  return std::format("{}-{}-{}-{}.json", step, abbreviate(request.commit),
                     std::to_underlying(request.mode),
                     sha256(request.commit + places).substr(0, 16));
}

}  // namespace

CommitTester::CommitTester(const Checkout& checkout, const Journal& journal,
                           const BisectCases& cases, BuildRecipe recipe,
                           const ProgressLines& progress)
    : checkout_(checkout),
      journal_(journal),
      cases_(cases),
      recipe_(std::move(recipe)),
      progress_(progress) {}

std::optional<Seconds> CommitTester::build_limit(BuildMode mode) const {
  if (recipe_.build_timeout || mode == BuildMode::end) return recipe_.build_timeout;
  Seconds limit = least_build_timeout;
  for (const TrialRecord& end : std::span(records_).first(end_count_))
    limit = std::max(limit, build_time_factor * Seconds(end.build_seconds));
  return limit;
}

Seconds CommitTester::usual_time() const {
  // The ends answer every case, and never use a cache.
  const auto alike = std::span(records_).subspan(records_.size() > end_count_ ? end_count_ : 0);
  Seconds sum{0};
  for (const TrialRecord& record : alike) sum += Seconds(record.seconds);
  return sum / static_cast<double>(std::max<std::size_t>(alike.size(), 1));
}

void CommitTester::ask(const TrialRequest& request, const Implementation& subject,
                       Trial& trial) const {
  const Stopwatch watch;
  try {
    const BuiltSubject built(cases_, subject);
    trial.answers = built.ask(request.places);
    if (request.mode == BuildMode::end) {
      // A failure has been repeated already, by a run of its case alone.
      Places outputs = request.places;
      std::erase_if(outputs, [&](std::size_t place) {
        return trial.answers.at(place).result.form > Result::Form::bits;
      });
      ask_again(built, outputs, trial);
    }
    if (request.to_confirm) confirm_answers(built, request.to_confirm(trial), trial);
    if (request.mode == BuildMode::end) trial.provenance = built.provenance();
  } catch (const CannotStart& error) {
    trial.record.failure = error.what();
    trial.answers.clear();
  }
  trial.record.subject_seconds = watch.elapsed().count();
  const auto reached_subject = [](const Answer& answer) {
    return answer.result.form < Result::Form::unsupported;
  };
  if (!trial.answers.empty() &&
      std::ranges::none_of(trial.answers | std::views::values, reached_subject)) {
    trial.record.failure =
        "no case reached the subject " + describe_result(trial.answers.begin()->second.result);
  }
}

Trial CommitTester::run_trial(const TrialRequest& request) {
  const Stopwatch watch;
  const bool uses_cache = request.mode == BuildMode::cached && !recipe_.kept.empty();
  Trial trial{.record = {.commit = request.commit, .used_cache = uses_cache}};
  TrialRecord& record = trial.record;
  record.absent_files =
      checkout_.switch_to(request.commit, uses_cache ? recipe_.kept : std::vector<std::string>());
  const Implementation subject =
      subject_below(checkout_.path(), checkout_.repository(), recipe_.subject);
  if (uses_cache) {
    for (const Command* command : {&subject.compile, &subject.run}) {
      for (const std::string& word : *command)
        checkout_.remove_untracked_file(std::filesystem::path(subject.directory) / word);
    }
  }
  if (!recipe_.build.empty()) {
    record.log = journal_.log_folder() /
                 std::format("{:02}-{}.log", records_.size() + 1, abbreviate(request.commit));
  }
  const BuildOutcome build =
      run_build(checkout_, recipe_.build, build_limit(request.mode), record.log);
  record.failure = build.failure;
  record.build_seconds = build.time.count();
  if (record.failure.empty()) ask(request, subject, trial);
  record.seconds = watch.elapsed().count();
  return trial;
}

Trial CommitTester::test(const TrialRequest& request, const std::string& purpose) {
  const std::size_t step = records_.size() + 1;
  const std::string name = journal_name(request, step);
  std::optional<Trial> trial = journal_.load(name);
  progress_(std::format("step {}: {}  ({})", step,
                        checkout_.repository().named(request.commit).describe(),
                        trial ? "tested by an earlier run" : purpose));
  if (!trial) {
    trial = run_trial(request);
    // The signal may have killed the subject too, which is no crash to remember.
    throw_if_interrupted();
    journal_.save(name, *trial);
  }
  records_.push_back(trial->record);
  end_count_ += request.mode == BuildMode::end ? 1 : 0;
  if (trial->record.failure.empty() || !trial->record.used_cache) return std::move(*trial);
  TrialRequest clean = request;
  clean.mode = BuildMode::clean;
  return test(clean, "again, without the cache");
}

}  // namespace reprdiff
