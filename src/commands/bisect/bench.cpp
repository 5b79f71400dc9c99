#include "commands/bisect/bench.hpp"

#include <algorithm>
#include <fstream>

#include "report/describe.hpp"
#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr Seconds endless = std::chrono::hours(24 * 365);
/// A compiler that builds itself may hang doing so. A build gets this many times the slower end's.
constexpr int build_time_factor = 10;
constexpr Seconds least_build_timeout = std::chrono::minutes(10);
constexpr std::streamoff log_bytes_read = 16 << 10;
constexpr std::size_t log_lines_kept = 15;

std::string last_lines_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  file.seekg(std::max<std::streamoff>(0, file.tellg() - log_bytes_read));
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  const std::size_t count = std::min(lines.size(), log_lines_kept);
  return join(std::vector<std::string>(lines.end() - count, lines.end()), "\n");
}

/// The answers with their kinds, as `check` would judge them.
std::vector<Answer> answers_to(const Exam& exam, const Party& subject, const Policy& policy) {
  std::vector<Result> results = take_exam(subject, exam);
  std::vector<Answer> answers(results.size());
  for (std::size_t at = 0; at < results.size(); ++at) {
    if (const auto diagnosis =
            counted_diagnosis(policy, {exam.cases[at], exam.expected[at], results[at]}))
      answers[at].kind = diagnosis->kind;
    answers[at].result = std::move(results[at]);
  }
  return answers;
}

/// Asks again, since an answer that is right only now and then would send the search anywhere. A
/// failure has already been repeated by a run of its case alone.
void mark_flaky(const Exam& exam, const Party& subject, const Policy& policy,
                std::vector<Answer>& answers) {
  Exam again;
  std::vector<Answer*> firsts;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    if (answers[at].result.form > Result::Form::bits) continue;
    again.cases.push_back(exam.cases[at]);
    again.expected.push_back(exam.expected[at]);
    firsts.push_back(&answers[at]);
  }
  const std::vector<Answer> seconds = answers_to(again, subject, policy);
  for (std::size_t at = 0; at < firsts.size(); ++at) {
    if (seconds[at].result.form == Result::Form::untested ||
        seconds[at].kind.has_value() == firsts[at]->kind.has_value()) {
      continue;
    }
    firsts[at]->result.set(Result::Form::flaky, "right in only one of two runs");
    firsts[at]->kind = Kind::flaky;
  }
}

bool reached_subject(const Answer& answer) {
  return answer.result.form < Result::Form::unsupported;
}

}  // namespace

Bench::Bench(Session& session, const Selection& selection, const Checkout& checkout,
             BenchOptions options)
    : session_(session),
      selection_(selection),
      checkout_(checkout),
      options_(std::move(options)),
      build_folder_(checkout.counterpart_of("")) {
  options_.subject.directory = checkout.counterpart_of(options_.subject.directory);
}

void Bench::build(Care care, Trial& trial) {
  if (options_.build.empty()) return;
  const Seconds limit = options_.build_timeout.value_or(
      care == Care::end ? endless
                        : std::max(least_build_timeout, build_time_factor * slowest_end_));
  // The output goes to a file, because a build may print any amount.
  const std::string log = log_folder_.path() / "build.log";
  const Command command = {"/bin/sh", "-c",           R"(exec /bin/sh -c "$1" >"$2" 2>&1)",
                           "sh",      options_.build, log};
  const Stopwatch watch;
  const Ending ending = run_to_end({command, build_folder_}, limit).ending;
  trial.record.build_seconds = watch.elapsed().count();
  if (care == Care::end) slowest_end_ = std::max(slowest_end_, Seconds(trial.record.build_seconds));
  if (ending.succeeded()) return;
  trial.build_log = last_lines_of(log);
  trial.record.failure =
      ending.how == Ending::How::timed_out
          ? std::format("the build ran past its --build-timeout of {:g} s", limit.count())
          : "the build failed: " + describe(Failure{.ending = ending, .errors = trial.build_log});
}

void Bench::examine(const Exam& exam, Care care, Trial& trial) {
  try {
    const Subject subject(session_, options_.subject, selection_);
    const Stopwatch watch;
    trial.answers = answers_to(exam, subject.party(), options_.policy);
    mark_flaky(exam, subject.party(), options_.policy, trial.answers);
    trial.record.subject_seconds = watch.elapsed().count();
    if (care == Care::end) trial.provenance = subject.provenance();
  } catch (const CannotStart& error) {
    trial.record.failure = error.what();
    trial.answers.clear();
  }
  if (!trial.answers.empty() && std::ranges::none_of(trial.answers, reached_subject))
    trial.record.failure =
        "no case reached the subject " + describe_result(trial.answers[0].result);
}

Trial Bench::test_once(const CommitId& commit, const Exam& exam, Care care) {
  const bool uses_cache = care == Care::cached && !options_.kept.empty();
  Trial trial{.record = {.commit = commit, .used_cache = uses_cache}};
  const std::vector<std::string> absent =
      checkout_.switch_to(commit, uses_cache ? options_.kept : std::vector<std::string>());
  absent_files_.insert(absent.begin(), absent.end());
  if (uses_cache) {
    for (const Command* command : {&options_.subject.compile, &options_.subject.run}) {
      for (const std::string& word : *command)
        checkout_.remove_untracked_file(std::filesystem::path(options_.subject.directory) / word);
    }
  }
  // A build folder is not tracked, and an old commit may lack any folder.
  std::filesystem::create_directories(build_folder_);
  std::filesystem::create_directories(options_.subject.directory);
  build(care, trial);
  if (trial.record.failure.empty()) examine(exam, care, trial);
  records_.push_back(trial.record);
  return trial;
}

Trial Bench::test(const CommitId& commit, const Exam& exam, Care care) {
  Trial trial = test_once(commit, exam, care);
  if (trial.record.failure.empty() || !trial.record.used_cache) return trial;
  return test_once(commit, exam, Care::clean);
}

}  // namespace reprdiff
