#include "cli/progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr int bar_width = 16;
constexpr Seconds longest_silence{60};
constexpr const char* erase_line = "\r\x1b[K";

std::string format_rounded(double count) {
  if (count >= 1e9) return std::format("{:.2f}G", count / 1e9);
  if (count >= 1e6) return std::format("{:.2f}M", count / 1e6);
  return count >= 1e4 ? std::format("{:.0f}k", count / 1e3) : std::format("{:.0f}", count);
}

std::string format_clock(double seconds) {
  const auto whole = std::lround(std::clamp(seconds, 0.0, 1e9));
  return std::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

ProgressMeter::ProgressMeter(std::optional<Seconds> time_limit)
    : time_limit_(time_limit), is_terminal_(::isatty(STDERR_FILENO) != 0) {}

ProgressMeter::~ProgressMeter() {
  if (is_terminal_) std::cerr << erase_line;
}

void ProgressMeter::show(const SweepProgress& progress) {
  const Seconds elapsed = std::chrono::steady_clock::now() - start_;
  if (!is_terminal_ && elapsed < next_line_) return;
  next_line_ = elapsed + std::min(elapsed, longest_silence);

  const auto cases = static_cast<double>(progress.cases);
  const auto total = static_cast<double>(progress.total);
  const double rate =
      std::max(cases - static_cast<double>(progress.resumed_cases), 0.0) / elapsed.count();
  double share = total > 0 ? cases / total : 0;
  std::optional<double> left;
  if (total > 0 && rate > 0) left = (total - cases) / rate;
  if (time_limit_) {
    share = std::max(share, elapsed / *time_limit_);
    left = std::min(left.value_or(time_limit_->count()), (*time_limit_ - elapsed).count());
  }
  share = std::min(share, 1.0);
  const std::string line =
      std::format("{:3.0f}%  {} cases  {}/s  {} left  {}", share * 100, format_rounded(cases),
                  format_rounded(rate), left ? format_clock(*left) : "?",
                  format_count(progress.findings, "finding"));
  const auto filled = static_cast<int>(share * bar_width);
  std::cerr << (is_terminal_ ? std::format("{}[{:<{}}] {}", erase_line, std::string(filled, '#'),
                                           bar_width, line)
                             : line + "\n");
}

}  // namespace reprdiff
