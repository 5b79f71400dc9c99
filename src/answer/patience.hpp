#pragma once

#include <atomic>
#include <functional>
#include <string_view>
#include <utility>

#include "cases/case.hpp"
#include "process/child.hpp"

namespace reprdiff {

/// When a case counts as a hang. Once one has hung, runs get less time, to find the others quickly.
/// A case that outlasts that is given the whole timeout before it is blamed.
struct HangPolicy {
  Seconds timeout{10};  ///< how long a probe may go without progress
  /// Optional: whether a baseline accepts a hang of this case, so that the short wait will do.
  std::function<bool(const Case&)> is_known;
  /// Otherwise only the first few new hangs are waited out, and later slow cases are abandoned.
  bool waits_for_all = false;
};

/// Why a case is abandoned.
inline constexpr std::string_view given_up = "given up after too many failed runs";
inline constexpr std::string_view not_waited_for =
    "slow or hanging, and not waited for after other hangs";

/// How long to wait for one probe or library function, and when to give it up. Any number of
/// threads may use it.
class Patience {
 public:
  explicit Patience(HangPolicy hangs) : hangs_(std::move(hangs)) {}

  Seconds whole_timeout() const { return hangs_.timeout; }
  Seconds current_timeout() const;
  Seconds startup() const { return Seconds(startup_seconds_); }
  /// If so, every further case is abandoned.
  bool has_given_up() const;

  /// Whether a case that outlasted this timeout must get the whole one before it is blamed.
  bool owes_whole_timeout(const Case& item, Seconds timeout) const;
  /// Whether there is time for that. If not, the case is to be abandoned.
  bool can_wait_out();

  void note_answer() { has_answered_ = true; }
  void note_startup(Seconds taken) { startup_seconds_ = taken.count(); }
  void note_slow_case(Seconds taken);
  void note_waited_out() { ++hangs_waited_out_; }
  void note_failed_run(Seconds taken) { recovery_seconds_ += taken.count(); }
  void note_blamed_case(Ending::How how);

 private:
  HangPolicy hangs_;
  std::atomic<double> startup_seconds_ = 0;
  std::atomic<double> slowest_case_seconds_ = 0;
  std::atomic<double> recovery_seconds_ = 0;
  std::atomic<int> strikes_ = 0;
  std::atomic<int> hangs_waited_out_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::atomic<bool> has_hung_ = false;
};

}  // namespace reprdiff
