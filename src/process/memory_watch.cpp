#include "process/memory_watch.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <format>
#include <fstream>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "process/resources.hpp"

namespace reprdiff {
namespace {

constexpr auto watch_interval = std::chrono::milliseconds(50);

struct Watches {
  std::mutex mutex;
  std::set<MemoryWatch*> all;
  std::atomic<int> count = 0;
};

[[noreturn]] void keep_watching(Watches& watches) {
  sigset_t signals;
  ::sigfillset(&signals);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);  // they are meant to end another thread's wait
  while (true) {
    std::this_thread::sleep_for(watch_interval);
    const std::lock_guard lock(watches.mutex);
    for (MemoryWatch* watch : watches.all) watch->enforce();
  }
}

/// Never destroyed, since its thread runs until the program ends.
Watches& watches() {
  static Watches& instance = []() -> Watches& {
    static auto* const made = new Watches;
    std::thread(keep_watching, std::ref(*made)).detach();
    return *made;
  }();
  return instance;
}

std::vector<pid_t> with_descendants(pid_t root) {
  std::vector<pid_t> family = {root};
  for (std::size_t at = 0; at < family.size(); ++at) {
    std::error_code gone;
    for (std::filesystem::directory_iterator task(std::format("/proc/{}/task", family[at]), gone);
         !gone && task != std::default_sentinel; task.increment(gone)) {
      std::ifstream children(task->path() / "children");
      for (pid_t child = 0; children >> child;) family.push_back(child);
    }
  }
  return family;
}

std::uint64_t private_bytes(pid_t process) {
  std::uint64_t reserved = 0;
  std::uint64_t resident = 0;
  std::uint64_t shared = 0;
  std::ifstream(std::format("/proc/{}/statm", process)) >> reserved >> resident >> shared;
  return (resident - std::min(shared, resident)) * ::getpagesize();
}

}  // namespace

MemoryWatch::MemoryWatch(pid_t process, std::uint64_t limit) : process_(process), limit_(limit) {
  ++watches().count;
  const std::lock_guard lock(watches().mutex);
  if (limit != 0) watches().all.insert(this);
}

MemoryWatch::~MemoryWatch() {
  --watches().count;
  const std::lock_guard lock(watches().mutex);
  watches().all.erase(this);
}

void MemoryWatch::enforce() {
  const std::vector<pid_t> family = with_descendants(process_);
  std::uint64_t held = 0;
  for (const pid_t member : family) held += private_bytes(member);
  if (held <= limit_) return;
  has_killed_ = true;
  for (const pid_t member : family) ::kill(member, SIGKILL);
}

double crowding() { return std::max(1.0, watches().count / (2.0 * available_cores())); }

}  // namespace reprdiff
