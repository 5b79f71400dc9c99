#include "process/fork.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <thread>
#include <utility>

#include "process/memory_watch.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

constexpr int progress_poll_ms = 50;
constexpr int status_of_failed_start = 126;

[[noreturn]] void become_copy(const std::function<void()>& work, const std::string& directory,
                              int error_pipe) noexcept {
  detach_forked_child();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(signal, SIG_DFL);
  ::dup2(error_pipe, STDERR_FILENO);
  const int nothing = ::open("/dev/null", O_RDWR);
  ::dup2(nothing, STDIN_FILENO);
  ::dup2(nothing, STDOUT_FILENO);
  ::closefrom(STDERR_FILENO + 1);
  // If the work calls exit(), the parent's destructors must not run: they remove its files.
  ::on_exit([](int status, void*) { ::_exit(status); }, nullptr);
  if (!directory.empty() && ::chdir(directory.c_str()) != 0) ::_exit(status_of_failed_start);
  work();
  ::_exit(0);
}

/// Destruction kills it, and all that it started.
class ForkedCopy {
 public:
  ForkedCopy(const std::function<void()>& work, const std::string& directory) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
      throw Error("cannot make a pipe: {}", std::strerror(errno));
    id_ = ::fork();
    if (id_ == 0) become_copy(work, directory, ends[1]);
    const int error = errno;
    ::close(ends[1]);
    errors_ = ends[0];
    if (id_ > 0) return;
    ::close(errors_);
    throw Error("cannot start a worker: {}", std::strerror(error));
  }
  ForkedCopy(const ForkedCopy&) = delete;
  ForkedCopy& operator=(const ForkedCopy&) = delete;
  ~ForkedCopy() {
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
    ::close(errors_);
  }

  pid_t id() const { return id_; }

  /// Waits a little for its standard error, which closes just before it ends.
  void collect_errors(std::string& text, int wait_ms) {
    pollfd request{errors_, POLLIN, 0};
    if (::poll(&request, 1, wait_ms) <= 0) return;
    std::array<char, 1 << 16> block;
    const ssize_t size = ::read(errors_, block.data(), block.size());
    if (size > 0) return append_errors(text, {block.data(), static_cast<std::size_t>(size)});
    if (wait_ms > 0) std::this_thread::sleep_for(std::chrono::microseconds(50));
  }

  /// It is left unreaped, so that its number stays its own.
  std::optional<Ending> ending() const {
    siginfo_t state{};
    if (::waitid(P_PID, id_, &state, WEXITED | WNOHANG | WNOWAIT) != 0 || state.si_pid == 0)
      return std::nullopt;
    return Ending{state.si_code == CLD_EXITED ? Ending::How::exited : Ending::How::signalled,
                  state.si_status};
  }

 private:
  pid_t id_ = 0;
  int errors_ = -1;
};

}  // namespace

SharedMemory::SharedMemory(std::size_t size)
    : data_(::mmap(nullptr, size, PROT_READ | PROT_WRITE,
                   MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)),
      size_(size) {
  if (data_ == MAP_FAILED) throw Error("cannot map memory: {}", std::strerror(errno));
}

SharedMemory::~SharedMemory() { ::munmap(data_, size_); }

Captured run_forked(const std::function<void()>& work, const ForkSetting& setting) {
  throw_if_interrupted();
  ForkedCopy copy(work, setting.directory);
  const MemoryWatch memory(copy.id(), setting.memory_limit);
  Captured result{.ending = {Ending::How::timed_out}};
  std::uint64_t progress = setting.progress();
  for (Seconds stalled{}; stalled < setting.timeout;) {
    const Stopwatch watch;
    copy.collect_errors(result.errors, progress_poll_ms);
    throw_if_interrupted();
    if (const std::optional<Ending> ending = copy.ending()) {
      copy.collect_errors(result.errors, 0);
      result.ending = memory.has_killed() ? Ending{Ending::How::out_of_memory,
                                                   static_cast<int>(memory.limit() >> 20)}
                                          : *ending;
      break;
    }
    const std::uint64_t before = std::exchange(progress, setting.progress());
    stalled = before == progress ? stalled + watch.elapsed() / crowding() : Seconds();
  }
  return result;
}

}  // namespace reprdiff
