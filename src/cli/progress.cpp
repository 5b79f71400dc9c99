#include "cli/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <utility>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr int bar_width = 16;
constexpr Seconds first_silence{3};
constexpr Seconds longest_silence{60};

std::string format_rounded(double count) {
  if (count >= 1e9) return std::format("{:.2f}G", count / 1e9);
  if (count >= 1e6) return std::format("{:.2f}M", count / 1e6);
  return count >= 1e4 ? std::format("{:.0f}k", count / 1e3) : std::format("{:.0f}", count);
}

std::string format_clock(double seconds) {
  const auto whole = std::lround(std::clamp(seconds, 0.0, 1e9));
  return std::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// A line that wraps could not be erased.
std::size_t terminal_width() {
  winsize size{};
  return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressMeter::ProgressMeter(std::optional<Seconds> time_limit)
    : time_limit_(time_limit),
      is_terminal_(::isatty(STDERR_FILENO) != 0),
      next_line_(first_silence) {}

ProgressMeter::~ProgressMeter() { std::cerr << erase_bar(); }

std::string ProgressMeter::erase_bar() {
  const std::size_t width = std::exchange(bar_on_screen_, 0);
  return width == 0 ? "" : "\r" + std::string(width, ' ') + "\r";
}

std::string ProgressMeter::describe(const Progress& progress) const {
  if (!progress.stage.empty())
    return std::format("{}  {}", progress.stage, format_clock(watch_.elapsed().count()));
  const Seconds elapsed = watch_.elapsed() - before_cases_;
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
  const std::string bar = std::string(static_cast<std::size_t>(share * bar_width), '#');
  return std::format("{}{:3.0f}%  {} cases  {}/s  {} left  {} found",
                     is_terminal_ ? std::format("[{:<{}}] ", bar, bar_width) : "", share * 100,
                     format_rounded(cases), format_rounded(rate), left ? format_clock(*left) : "?",
                     format_count(progress.faults.size()));
}

void ProgressMeter::show(const Progress& progress) {
  const Seconds elapsed = watch_.elapsed();
  if (!progress.stage.empty() && progress.cases == 0) before_cases_ = elapsed;
  std::string text = erase_bar();
  for (; elapsed >= first_silence && faults_shown_ < progress.faults.size(); ++faults_shown_)
    text += "found  " + printable(progress.faults[faults_shown_], 200) + "\n";
  if (is_terminal_) {
    const std::string bar = describe(progress).substr(0, terminal_width() - 1);
    bar_on_screen_ = bar.size();
    text += bar;
  } else if (elapsed >= next_line_) {
    next_line_ = elapsed + std::min(elapsed, longest_silence);
    text += describe(progress) + "\n";
  }
  std::cerr << text;
}

}  // namespace reprdiff
