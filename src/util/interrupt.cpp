#include "util/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace reprdiff {
namespace {

std::atomic<int> arrived_signal = 0;

}  // namespace

void interrupt_by(int signal) { arrived_signal = signal; }

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    ::sigaction(signal, nullptr, &action);
    if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;  // under nohup
    action.sa_handler = interrupt_by;
    action.sa_flags = 0;
    ::sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

int interrupt_signal() { return arrived_signal.load(std::memory_order_relaxed); }

void die_if_interrupted() {
  if (interrupt_signal() == 0) return;
  std::signal(interrupt_signal(), SIG_DFL);
  std::raise(interrupt_signal());
}

}  // namespace reprdiff
