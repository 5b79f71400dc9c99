#include "answer/probe_answerer.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "answer/probe_stream.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

bool came_back(const Echo& echo, const Case& sent, const Result& answer) {
  Result same;
  if (echo.carries_text) {
    same.start_text() = sent.text;
  } else {
    same.set_bits(sent.type, sent.bits);
  }
  return same_answer(same, answer);
}

bool hides_negative_zero(const Case& sent, const Result& answer) {
  if (!answer.coarse) return false;
  const Unpacked value = unpack(sent.format(), sent.bits);
  return value.category == Category::zero && value.negative;
}

std::string describe_loss(const Echo& echo, const Case& sent, const Result& answer) {
  if (answer.form == Result::Form::bits) {
    return std::format("{} came back as {}", format_bits(sent.format(), sent.bits),
                       format_bits(format_of(answer.type), answer.bits));
  }
  if (answer.form != Result::Form::text) return answer.text;
  return std::format("{} came back as \"{}\"",
                     echo.carries_text ? '"' + printable(sent.text, 60) + '"'
                                       : format_bits(sent.format(), sent.bits),
                     printable(answer.text, 60));
}

}  // namespace

void Echo::try_samples(std::span<const Case> samples) {
  int good = 0;
  int bad = 0;
  bool is_blind = false;
  for (const auto& [sample, answer] : std::views::zip(samples, driver->ask(samples))) {
    if (answer.form == Result::Form::untested) continue;  // the echo cannot express it
    is_blind |= hides_negative_zero(sample, answer);
    if (came_back(*this, sample, answer)) {
      ++good;
    } else if (bad++ == 0) {
      reason = describe_loss(*this, sample, answer);
    }
  }
  good_share = good == 0 ? 0 : static_cast<double>(good) / (good + bad);
  is_conclusive = bad == 0 && !is_blind;
}

void Echo::excuse_undelivered(std::span<const Mismatch> mismatches) const {
  using Form = Result::Form;
  const bool is_output = leg == Proof::Leg::output;
  std::vector<Case> sent;
  std::vector<Result*> verdicts;
  for (const auto& [item, expected, actual] : mismatches) {
    if (actual.form >= Form::unsupported || actual.form == Form::flaky) continue;
    if (is_output && (expected.form != Form::bits || actual.form != Form::bits)) continue;
    sent.push_back(is_output ? Case{.type = expected.type, .bits = expected.bits} : item);
    verdicts.push_back(&actual);
  }
  for (const auto& [item, answer, verdict] : std::views::zip(sent, driver->ask(sent), verdicts)) {
    if (answer.form == Form::untested) continue;
    if (!came_back(*this, item, answer)) {
      verdict->set(Form::not_delivered, describe_loss(*this, item, answer));
    } else if (!is_output && hides_negative_zero(item, answer)) {
      verdict->set(Form::not_delivered, "the transport cannot show that the sign of zero arrived");
    }
  }
}

void ProbeAnswerer::answer(Target target, const BatchSource& source, const BatchSink& sink) const {
  stream_batches(*driver_, target, source, sink);
}

void ProbeAnswerer::excuse_undelivered(std::span<const Mismatch> mismatches,
                                       bool is_thorough) const {
  if (!is_thorough && std::ranges::all_of(echoes_, &Echo::is_conclusive)) return;
  for (const Echo* echo : echoes_) echo->excuse_undelivered(mismatches);
}

Connection ProbeAnswerer::connection() const {
  Connection result = connection_;
  if (const std::string refusal = driver_->size_refusal(); !refusal.empty())
    result.limits.push_back("long sources, whose cases ran in shorter ones instead: " + refusal);
  return result;
}

}  // namespace reprdiff
