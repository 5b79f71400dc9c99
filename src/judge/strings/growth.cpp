#include "judge/strings/growth.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::int64_t shortest_loop = 64;
/// A subject that gets through this many characters at once may lack the memory for more.
constexpr std::int64_t convincing_loop = 1 << 17;
constexpr double least_telling_seconds = 0.1;
/// Other work on the machine only ever adds time, so the least of several is taken.
constexpr int timing_repeats = 3;

/// With `enough`, stops at the first time that is below it.
std::optional<double> least_time(const LoopTimer& time, std::int64_t length, int loops,
                                 double enough = 0) {
  double least = INFINITY;
  for (int repeat = 0; repeat < timing_repeats && least >= enough; ++repeat) {
    const std::optional<double> seconds = time(length, loops);
    if (!seconds) return std::nullopt;
    least = std::min(least, *seconds);
  }
  return least;
}

/// If not, a scan of the string may only be starting to outweigh the rest of the loop.
bool is_clear(const Growth& growth) {
  return growth.is_quadratic() || growth.long_seconds < 1.4 * growth.short_seconds;
}

std::string format_nanoseconds(double seconds) {
  const double nanoseconds = seconds * 1e9;
  return nanoseconds < 10 ? std::format("{:.1f} ns", nanoseconds)
                          : format_count(std::llround(nanoseconds)) + " ns";
}

}  // namespace

std::optional<Growth> measure_growth(const LoopTimer& time, std::int64_t longest) {
  const std::optional<double> start_up = least_time(time, growth_factor, 1);
  if (!start_up) return std::nullopt;
  const double telling = *start_up + std::max(least_telling_seconds, 2 * *start_up);
  const double most_patience = *start_up + 16 * (telling - *start_up);
  Growth growth;
  for (std::int64_t length = shortest_loop; length <= longest; length *= 2) {
    const auto each = [&](double seconds) {
      return std::max(seconds - *start_up, 0.0) / static_cast<double>(length);
    };
    const std::optional<double> whole = least_time(time, length, 1, telling);
    if (!whole) break;
    growth = {.length = length, .long_seconds = each(*whole)};
    if (*whole < telling) continue;
    const std::optional<double> parts = least_time(time, length / growth_factor, growth_factor);
    // Once more, in case the machine was busy for all of the earlier runs.
    const std::optional<double> again = time(length, 1);
    if (!parts || !again) return std::nullopt;
    growth = {length, each(*parts), each(std::min(*whole, *again)), *again >= telling};
    if (growth.is_measurable && (is_clear(growth) || *whole > most_patience)) return growth;
  }
  if (growth.length < std::min(longest, convincing_loop)) return std::nullopt;
  return growth;
}

std::string describe(const Growth& growth) {
  const std::string on_long = format_nanoseconds(growth.long_seconds);
  if (!growth.is_measurable)
    return std::format("an index takes {} in {} characters", on_long, format_count(growth.length));
  return std::format(
      "an index takes {} in {} characters, and {} in {}", format_nanoseconds(growth.short_seconds),
      format_count(growth.length / growth_factor), on_long, format_count(growth.length));
}

}  // namespace reprdiff
