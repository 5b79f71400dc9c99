#pragma once

namespace reprdiff {

/// Thrown to unwind after Ctrl-C, SIGTERM or SIGHUP, so that children and folders are cleaned up.
/// It is no std::exception, so that no handler of errors takes it for one.
struct Interrupted {};

/// Makes those signals set a flag, and a closed pipe or a file size limit an ordinary write error.
void catch_interrupts();

/// Acts as if a signal had been caught.
void interrupt_by(int signal);

/// The signal that arrived, or 0.
int interrupt_signal();

/// Ends the program by the signal that arrived, which is what tells a shell or make to stop too.
void die_if_interrupted();

inline void throw_if_interrupted() {
  if (interrupt_signal() != 0) throw Interrupted{};
}

}  // namespace reprdiff
