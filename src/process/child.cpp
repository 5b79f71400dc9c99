#include "process/child.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Boost 1.81 needs these first.
#include <boost/asio/connect_pipe.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>

#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/start_dir.hpp>
#include <boost/process/v2/stdio.hpp>
#include <csignal>
#include <cstring>
#include <fstream>
#include <optional>
#include <tuple>
#include <utility>

#include "process/memory_watch.hpp"
#include "process/resources.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
using boost::system::error_code;
using Descriptor = asio::posix::stream_descriptor;

constexpr int narrow_pipe_size = 4096;
constexpr int wide_pipe_size = 256 << 10;
constexpr std::size_t read_size = 64 << 10;
constexpr std::size_t kept_error_size = 4096;
constexpr auto interrupt_poll = std::chrono::milliseconds(50);
/// How long a child's own children may go on writing after it has exited.
constexpr auto straggler_grace = std::chrono::milliseconds(250);

/// A launcher initialiser: sets the child's environment, process group, signals and limits.
struct ChildSetup {
  const char* const* environment;

  template <typename Launcher, typename Path>
  error_code on_setup(Launcher& launcher, const Path&, const char* const*&) {
    launcher.env = environment;
    return {};
  }

  template <typename Launcher, typename Path>
  error_code on_exec_setup(Launcher&, const Path&, const char* const*&) {
    detach_forked_child();
    return {};
  }
};

std::vector<const char*> environment_with(const std::vector<std::string>& changes) {
  std::vector<const char*> entries;
  std::vector<std::string> settled;  // the starts of entries that are no longer wanted
  const auto add = [&](const char* entry) {
    const std::string_view text = entry;
    const auto starts_it = [&](const std::string& start) { return text.starts_with(start); };
    if (std::ranges::any_of(settled, starts_it)) return;
    entries.push_back(entry);
    settled.emplace_back(text.substr(0, text.find('=') + 1));
  };
  for (const std::string& change : changes) {
    if (change.contains('=')) add(change.c_str());
  }
  add("LC_ALL=C.UTF-8");
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (text.starts_with("PATH=") || text.starts_with("TMPDIR=")) add(*entry);
  }
  for (const std::string& name : changes) {
    if (!name.contains('='))
      settled.push_back(name.ends_with('*') ? name.substr(0, name.size() - 1) : name + "=");
  }
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (std::string_view(*entry).contains('=')) add(*entry);
  }
  entries.push_back(nullptr);
  return entries;
}

void close_quietly(Descriptor& pipe) {
  error_code ignored;
  std::ignore = pipe.close(ignored);
}

/// The ends that are not taken are closed with it.
class Pipe {
 public:
  Pipe() {
    if (::pipe2(ends_.data(), O_CLOEXEC) != 0)
      throw Error("cannot make a pipe: {}", std::strerror(errno));
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    for (const int end : ends_) {
      if (end >= 0) ::close(end);
    }
  }

  enum End { reading, writing };
  int operator[](End end) const { return ends_.at(end); }
  void hand_over(End end, Descriptor& owner) {
    owner.assign(std::exchange(ends_.at(end), -1));
    owner.non_blocking(true);
  }

 private:
  std::array<int, 2> ends_{};
};

/// A launcher initialiser: a child that shares our memory must not run our exit handlers.
struct QuietFailure {
  volatile int& error_number;

  /// Boost 1.81 looks for this with other arguments than it passes.
  template <typename... Ignored>
  void on_exec_error(const Ignored&... /*ignored*/) {
    error_number = errno;
    ::_exit(127);
  }
};

}  // namespace

void detach_forked_child() {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  const rlimit no_core_files{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core_files);
  restore_open_file_limit();
}

void append_errors(std::string& errors, std::string_view more) {
  errors += more;
  if (errors.size() > 2 * kept_error_size)
    errors.erase(kept_error_size, errors.size() - 2 * kept_error_size);
}

std::string Ending::describe() const {
  switch (how) {
    case How::exited: return std::format("exit status {}", code);
    case How::signalled: {
      const char* name = ::sigabbrev_np(code);
      return name != nullptr ? std::format("killed by SIG{}", name)
                             : std::format("killed by signal {}", code);
    }
    case How::timed_out: return "timed out";
    case How::out_of_memory: return std::format("killed for using over {} MiB of memory", code);
    case How::flooded: break;
  }
  return "flooded its output";
}

struct Child::State {
  asio::io_context context{1};
  Descriptor in{context};
  Descriptor out{context};
  Descriptor err{context};
  std::optional<process::process> process;
  pid_t group = 0;
  std::optional<MemoryWatch> memory;

  std::string queued;
  std::size_t written = 0;
  bool closes_input = false;
  bool awaits_room = false;

  std::string received;  ///< holds the unconsumed output from `first` to `last`
  std::size_t first = 0;
  std::size_t last = 0;
  std::string errors;

  std::optional<std::chrono::steady_clock::time_point> exited_at;
  bool has_news = false;

  void write_input() {
    error_code error;
    if (in.is_open() && written < queued.size()) {
      const std::size_t size = in.write_some(asio::buffer(queued) + written, error);
      written += size;
      has_news |= size > 0;
    }
    const bool is_broken = !in.is_open() || (error && error != asio::error::would_block);
    if (written == queued.size() || is_broken) {
      queued.clear();
      written = 0;
      if (closes_input || is_broken) close_quietly(in);
    } else if (!std::exchange(awaits_room, true)) {
      in.async_wait(Descriptor::wait_write, [this](error_code) {
        awaits_room = false;
        write_input();
      });
    }
  }

  /// Calls `read` whenever the pipe has data, until it is closed.
  void keep_reading(Descriptor& pipe, void (State::*read)(error_code&)) {
    pipe.async_wait(Descriptor::wait_read, [this, &pipe, read](error_code error) {
      if (error) return;
      (this->*read)(error);
      if (!error || error == asio::error::would_block) return keep_reading(pipe, read);
      close_quietly(pipe);
    });
  }

  void read_output(error_code& error) {
    if (first > 0) {
      std::memmove(received.data(), received.data() + first, last - first);
      last -= std::exchange(first, 0);
    }
    if (received.size() < last + read_size) received.resize(last + read_size);
    const std::size_t size = out.read_some(asio::buffer(received) + last, error);
    last += size;
    has_news |= size > 0;
  }

  void read_errors(error_code& error) {
    std::array<char, kept_error_size> block;
    append_errors(errors, {block.data(), err.read_some(asio::buffer(block), error)});
  }

  void drop_stragglers() {
    if (!exited_at || std::chrono::steady_clock::now() < *exited_at + straggler_grace) return;
    error_code ignored;
    ::kill(-group, SIGKILL);
    // What is in the pipes was written in time, however long we took to look.
    for (std::size_t total = 0; out.is_open() && !ignored && total < wide_pipe_size;
         total += read_size) {
      read_output(ignored);
    }
    if (err.is_open()) read_errors(ignored);
    close_quietly(out);
    close_quietly(err);
  }
};

Child::Child(const Launch& launch) : state_(std::make_unique<State>()) {
  throw_if_interrupted();
  std::signal(SIGPIPE, SIG_IGN);  // the child may close its input at any time
  const std::string& name = launch.command.at(0);
  const std::optional<std::string> program = find_program(name, launch.directory);
  if (!program) throw CannotStart(name, "no such executable file");
  State& state = *state_;
  Pipe in;
  Pipe out;
  Pipe err;
  ::fcntl(in[Pipe::reading], F_SETPIPE_SZ, narrow_pipe_size);

  const std::vector<const char*> environment = environment_with(launch.environment);
  const Command arguments(launch.command.begin() + 1, launch.command.end());
  error_code error;
  // fork() would copy the page tables of all our cases. This launcher tells its context of the fork
  // in shared memory, so it gets one that has no descriptors yet.
  asio::io_context unused;
  volatile int exec_error = 0;
  process::process started = process::posix::vfork_launcher()(
      unused.get_executor(), error, *program, arguments, QuietFailure{exec_error},
      process::process_stdio{in[Pipe::reading], out[Pipe::writing], err[Pipe::writing]},
      process::process_start_dir(launch.directory.empty() ? "." : launch.directory),
      ChildSetup{environment.data()});
  if (exec_error != 0) error.assign(exec_error, boost::system::system_category());
  if (error) throw CannotStart(name, error.message());

  state.group = started.id();
  started.detach();
  state.process.emplace(state.context.get_executor(), state.group);
  in.hand_over(Pipe::writing, state.in);
  out.hand_over(Pipe::reading, state.out);
  err.hand_over(Pipe::reading, state.err);
  state.memory.emplace(state.group, launch.memory_limit);
  state.process->async_wait(
      [&state](error_code, int) { state.exited_at = std::chrono::steady_clock::now(); });
  state.keep_reading(state.out, &State::read_output);
  state.keep_reading(state.err, &State::read_errors);
}

Child::~Child() {
  state_->memory.reset();
  ::kill(-state_->group, SIGKILL);
  if (!state_->exited_at) ::kill(state_->group, SIGKILL);
  state_->process->detach();
  while (::waitpid(state_->exited_at ? -state_->group : state_->group, nullptr, 0) < 0 &&
         errno == EINTR) {
  }
}

void Child::send(std::string_view bytes) {
  state_->queued += bytes;
  state_->write_input();
}

void Child::close_input() {
  state_->closes_input = true;
  state_->write_input();
}

bool Child::wants_input() const { return state_->queued.empty() && state_->in.is_open(); }

void Child::widen_input() {
  if (state_->in.is_open()) ::fcntl(state_->in.native_handle(), F_SETPIPE_SZ, read_size / 2);
  if (state_->out.is_open()) ::fcntl(state_->out.native_handle(), F_SETPIPE_SZ, wide_pipe_size);
}

bool Child::wait_within(Seconds& left) {
  const Stopwatch watch;
  Seconds waited{};
  state_->has_news = false;
  while (!state_->has_news && !has_ended() && left > Seconds(0)) {
    state_->context.run_one_for(interrupt_poll);
    throw_if_interrupted();
    const Seconds before = std::exchange(waited, watch.elapsed());
    left -= (waited - before) / crowding();
    if (waited >= interrupt_poll || left <= Seconds(0)) state_->drop_stragglers();
  }
  return state_->has_news || has_ended();
}

std::string_view Child::output() const {
  return {state_->received.data() + state_->first, state_->last - state_->first};
}

void Child::consume_output(std::size_t size) { state_->first += size; }

std::string Child::errors() const { return state_->errors; }

bool Child::has_ended() const {
  return state_->exited_at && !state_->out.is_open() && !state_->err.is_open();
}

Ending Child::ending() const {
  if (state_->memory->has_killed())
    return {Ending::How::out_of_memory, static_cast<int>(state_->memory->limit() >> 20)};
  const int status = state_->process->native_exit_code();
  if (WIFSIGNALED(status)) return {Ending::How::signalled, WTERMSIG(status)};
  return {Ending::How::exited, WEXITSTATUS(status)};
}

Captured run_to_end(const Launch& launch, Seconds limit, std::string_view input) {
  Child child(launch);
  child.widen_input();
  child.send(input);
  child.close_input();
  std::optional<Ending> cut_short;
  while (!child.has_ended() && !cut_short) {
    if (!child.wait_within(limit)) cut_short = {Ending::How::timed_out};
    if (child.output().size() > max_captured_output) cut_short = {Ending::How::flooded};
  }
  return {cut_short ? *cut_short : child.ending(), std::string(child.output()), child.errors()};
}

OrphanCatcher::OrphanCatcher() { ::prctl(PR_SET_CHILD_SUBREAPER, 1); }

OrphanCatcher::~OrphanCatcher() {
  const std::string children = "/proc/self/task/" + std::to_string(::getpid()) + "/children";
  for (pid_t orphan = 0; std::ifstream(children) >> orphan;) {
    ::kill(orphan, SIGKILL);
    if (::waitpid(orphan, nullptr, 0) < 0 && errno != EINTR) break;
  }
}

}  // namespace reprdiff
