#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "process/command.hpp"
#include "util/error.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {

struct Launch {
  Command command;
  std::string directory;  ///< empty for the current one
  /// NAME=VALUE, on top of ours and LC_ALL=C.UTF-8. NAME unsets, and NAME* all that start so;
  /// PATH and TMPDIR always stay.
  std::vector<std::string> environment;
  std::uint64_t memory_limit = 0;  ///< in bytes, as MemoryWatch counts them; 0 for none
};

/// A program that is missing, or that the system will not run.
struct CannotStart : Error {
  CannotStart(const std::string& name, std::string_view reason)
      : Error("cannot start {}: {}", name, reason), program(name) {}

  std::string program;  ///< the first word of the command
};

/// How a child ended.
struct Ending {
  enum class How { exited, signalled, timed_out, flooded, out_of_memory };
  How how = How::exited;
  int code = 0;  ///< the exit status, the signal, or the memory limit in MiB

  bool succeeded() const { return how == How::exited && code == 0; }
  /// "exit status 3", "killed by SIGSEGV", "timed out".
  std::string describe() const;
};

/// A running child in a process group of its own, with pipes to its three streams. Destruction
/// kills the whole group. Use it from the thread that made it.
class Child {
 public:
  /// Throws CannotStart.
  explicit Child(const Launch& launch);
  ~Child();

  /// Queues bytes for standard input. They are dropped if the child has closed it.
  void send(std::string_view bytes);
  /// Closes standard input once the queue is written.
  void close_input();
  bool wants_input() const;
  /// The input pipe starts small, so that a slow child is not handed minutes of work.
  void widen_input();

  /// Waits for new output, written input or the end, and returns false if none came in time.
  /// `left` shrinks by the time waited, less what crowding() explains. Throws Interrupted.
  bool wait_within(Seconds& left);
  bool wait(Seconds limit) { return wait_within(limit); }

  /// Standard output not yet consumed. Valid until the next wait().
  std::string_view output() const;
  void consume_output(std::size_t size);
  /// The start and the end of standard error.
  std::string errors() const;

  /// Whether the child has exited and all its output has been read.
  bool has_ended() const;
  Ending ending() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Captured {
  Ending ending;
  std::string output;
  std::string errors;
};

inline constexpr std::size_t max_captured_output = std::size_t{16} << 20;

/// Runs a command to its end, for at most `limit` in all and max_captured_output bytes. Throws as
/// Child does.
Captured run_to_end(const Launch& launch, Seconds limit, std::string_view input = {});

/// For a process that was just forked: gives it its own process group, the usual signals and
/// limits, and no core files, and has it killed when its parent ends.
void detach_forked_child();

/// Adds to a child's standard error, of which the start and the end are kept.
void append_errors(std::string& errors, std::string_view more);

/// While it lives, descendants that leave their process group are adopted; then all are killed.
class OrphanCatcher {
 public:
  OrphanCatcher();
  OrphanCatcher(const OrphanCatcher&) = delete;
  OrphanCatcher& operator=(const OrphanCatcher&) = delete;
  ~OrphanCatcher();
};

}  // namespace reprdiff
