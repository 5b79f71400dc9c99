#include "answer/patience.hpp"

#include <algorithm>

namespace reprdiff {
namespace {

/// What has never answered is given up after this many strikes: 40 crashes or 4 hangs.
constexpr int max_strikes = 40;
constexpr int strikes_for_a_hang = 10;
/// Any other is given up when finding its bad cases has taken this long, or this many timeouts.
constexpr Seconds least_recovery_budget{60};
constexpr int recovery_timeouts = 6;
constexpr int most_hangs_waited_out = 2;

}  // namespace

Seconds Patience::current_timeout() const {
  if (!has_hung_) return hangs_.timeout;
  return std::min(hangs_.timeout,
                  std::max({hangs_.timeout / 10, Seconds(1), Seconds(5 * startup_seconds_),
                            Seconds(2 * slowest_case_seconds_)}));
}

bool Patience::has_given_up() const {
  return (!has_answered_ && strikes_ >= max_strikes) ||
         Seconds(recovery_seconds_) >
             std::max(least_recovery_budget, recovery_timeouts * hangs_.timeout);
}

bool Patience::owes_whole_timeout(const Case& item, Seconds timeout) const {
  return timeout < hangs_.timeout && !(hangs_.is_known && hangs_.is_known(item));
}

bool Patience::can_wait_out() {
  if (hangs_.waits_for_all || hangs_waited_out_ < most_hangs_waited_out) return true;
  strikes_ += strikes_for_a_hang;
  return false;
}

void Patience::note_slow_case(Seconds taken) {
  slowest_case_seconds_ = std::max(slowest_case_seconds_.load(), taken.count());
}

void Patience::note_blamed_case(Ending::How how) {
  if (how == Ending::How::timed_out) has_hung_ = true;
  strikes_ += how == Ending::How::timed_out ? strikes_for_a_hang : 1;
}

}  // namespace reprdiff
