#include "answer/probe_run.hpp"

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t max_batch_output = std::size_t{32} << 20;
constexpr int max_stray_lines = 10'000;

bool is_end_marker(std::string_view line) { return line.starts_with("@end"); }

}  // namespace

ProbeRun::ProbeRun(const Probe& probe, const Build& build, Seconds timeout)
    : probe_(probe),
      build_(build),
      timeout_(timeout),
      child_(build.launch()),
      time_left_(timeout),
      began_(probe.framing != Framing::markers) {}

void ProbeRun::send(CaseRange cases) {
  outstanding_ += cases.size();
  if (!probe_.encode || (cases.empty() && probe_.embeds == 0)) return;
  encoded_.clear();
  thread_local std::vector<Case> scratch;
  const std::span<const Case> objects = cases.spread(scratch);
  probe_.encode(objects, encoded_);
  if (probe_.framing == Framing::repeat_first && cases.size() > 1) {
    probe_.encode(objects.first(1), encoded_);
  }
  child_.send(encoded_);
}

void ProbeRun::end_input() {
  child_.send(probe_.end_of_input);
  child_.close_input();
  input_has_ended_ = true;
}

std::optional<Setback> ProbeRun::receive(CaseRange cases, std::span<Result> answers,
                                         const std::function<void()>& feed,
                                         const std::function<bool()>& is_last) {
  feed_ = &feed;
  batch_size_ = 0;
  keeps_transcript_ = cases.size() <= 1;
  transcript_.clear();
  std::size_t answered = 0;
  if (began_ || read_banner()) {
    for (const Case& item : cases) {
      if (!read_answer(item, answers[answered])) break;
      ++answered;
    }
    if (answered == cases.size() && read_batch_end(cases, answers) &&
        (!is_last() || read_to_exit())) {
      outstanding_ -= cases.size();
      return std::nullopt;
    }
  }
  // The verdict on a lone case needs all that it printed, and how it ended.
  for (int line = 0; keeps_transcript_ && input_has_ended_ && !cut_short_ && read_line(); ++line) {
    if (line == max_stray_lines) cut_short_ = {Ending::How::flooded};
  }
  transcript_ += unread_.substr(0, max_answer_size);
  const Ending ending = cut_short_ ? *cut_short_ : child_.has_ended() ? child_.ending() : Ending{};
  return Setback{{.began = began_,
                  .ending = ending,
                  .output = build_.without_folder(transcript_),
                  .errors = build_.without_folder(child_.errors())},
                 answered,
                 timeout_,
                 outstanding_};
}

bool ProbeRun::read_banner() {
  for (int count = 0; count < max_stray_lines; ++count) {
    const std::optional<std::string_view> line = read_line();
    if (!line) return false;
    if (trim(*line).ends_with("@begin")) {
      strips_carriage_return_ = line->ends_with('\r');
      transcript_.clear();
      note_progress();
      return began_ = true;
    }
  }
  cut_short_ = {Ending::How::flooded};
  return false;
}

[[gnu::flatten]] bool ProbeRun::read_answer(const Case& item, Result& answer) {
  for (int count = 0; count < max_stray_lines; ++count) {
    std::optional<std::string_view> line = read_line();
    if (!line || (probe_.framing == Framing::markers && is_end_marker(*line))) return false;
    if (count > 0) line = lines_.append("\n").append(*line);
    if (line->size() > max_answer_size) break;
    if (probe_.decode(*line, item, answer)) {
      note_progress();
      return true;
    }
    if (count == 0) lines_ = *line;
  }
  cut_short_ = {Ending::How::flooded};
  return false;
}

bool ProbeRun::read_batch_end(CaseRange cases, std::span<const Result> answers) {
  if (probe_.framing == Framing::repeat_first && cases.size() > 1) {
    Result again;
    return read_answer(cases.front(), again) && same_answer(again, answers.front());
  }
  if (probe_.framing != Framing::markers || (cases.empty() && probe_.embeds == 0)) return true;
  const std::optional<std::string_view> line = read_line();
  return line && is_end_marker(*line) &&
         parse_integer<std::size_t>(trim(line->substr(4))) == cases.size();
}

bool ProbeRun::read_to_exit() {
  for (int count = 0; const std::optional<std::string_view> line = read_line(); ++count) {
    // Without markers, a line too many may mean that every answer is out of step.
    if (probe_.framing == Framing::repeat_first) return false;
    if (count == max_stray_lines) cut_short_ = {Ending::How::flooded};
  }
  return !cut_short_ && child_.ending().succeeded();
}

std::optional<std::string_view> ProbeRun::read_line() {
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string_view::npos) {
    if (cut_short_) return std::nullopt;
    if (child_.has_ended()) {
      // A last line without its end counts only if nothing cut it off.
      if (unread_.empty() || !child_.ending().succeeded()) return std::nullopt;
      end = unread_.size();
      break;
    }
    if (!wait_for_output()) return std::nullopt;
  }
  std::string_view line = unread_.substr(0, end);
  unread_.remove_prefix(std::min(end + 1, unread_.size()));
  batch_size_ += end + 1;
  if (batch_size_ > (keeps_transcript_ ? 2 * max_answer_size : max_batch_output)) {
    cut_short_ = {Ending::How::flooded};
  }
  if (cut_short_) return std::nullopt;
  if (strips_carriage_return_ && line.ends_with('\r')) line.remove_suffix(1);
  if (keeps_transcript_) transcript_.append(line).push_back('\n');
  return line;
}

/// Only time spent waiting counts against the child, so our own work never makes it time out.
[[gnu::noinline]] bool ProbeRun::wait_for_output() {
  child_.consume_output(child_.output().size() - unread_.size());
  const std::size_t known = unread_.size();
  if (known > max_answer_size) cut_short_ = {Ending::How::flooded};
  while (!cut_short_ && child_.output().size() == known && !child_.has_ended()) {
    (*feed_)();
    if (!child_.wait_within(time_left_)) {
      cut_short_ = {Ending::How::timed_out};
    } else if (child_.output().size() == known) {
      note_progress();  // it took input
    }
  }
  unread_ = child_.output();
  return !cut_short_;
}

void ProbeRun::note_progress() { time_left_ = timeout_; }

}  // namespace reprdiff
