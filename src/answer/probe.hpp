#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "answer/implementation.hpp"
#include "cases/case.hpp"
#include "process/child.hpp"

// What a dialect tells the runner. Every function here is called from many threads at once.
//
// A probe prints "@begin" on a line (anything before it is a banner). Then for each batch it prints
// an answer a case, and "@end COUNT". It exits with status 0. It need not flush, though flushing
// after each batch helps to find a hang. If "@begin" ends in CR LF, a CR is taken off every line.

namespace reprdiff {

struct SourceFile {
  std::string name;
  std::string content;
};

/// A run of a probe that did not answer its cases.
struct Failure {
  bool in_compile = false;
  bool began = false;  ///< whether "@begin" was seen
  Ending ending;
  std::string output;  ///< the standard output that was no answer
  std::string errors;
};

enum class Framing {
  markers,       ///< "@begin" and "@end COUNT"
  repeat_first,  ///< none; a batch ends by asking its first case again, to show a lost line
  exit_only,     ///< none; one batch a run, exit status 0, and lines after the answers are ignored
};

/// A program in the dialect's language that answers cases, and the way to talk to it.
struct Probe {
  /// The files to write into a private folder. The first is {src}. There may be none.
  std::function<std::vector<SourceFile>(std::span<const Case>)> files;

  /// If not 0, each run takes one batch of at most this many cases, and `files` gets them. If 0,
  /// `files` gets no cases, the probe is built once, and a run takes many batches from its input.
  std::size_t embeds = 0;

  /// Appends a batch to standard input. Optional if the probe embeds its cases.
  std::function<void(std::span<const Case>, std::string& input)> encode;
  /// Sent after the last batch, before standard input closes.
  std::string end_of_input;

  /// Reads the answer to a case from an output line without its line end. It may return false to
  /// ask for more, and is then called with all the lines so far, joined by \n.
  std::function<bool(std::string_view lines, const Case&, Result&)> decode;

  Framing framing = Framing::markers;

  /// Optional. A case that the probe has no way to express is listed as not tested.
  std::function<bool(const Case&)> can_carry;
  /// Optional. A case that is likely to stop the run, such as a bad literal, gets its own run.
  std::function<bool(const Case&)> goes_alone;
  /// Optional. Turns the failed run of one case into an answer, such as a compile error into a
  /// refusal, and returns true. Otherwise the case is a crash, a hang or no output.
  std::function<bool(const Failure&, const Case&, Result&)> interpret_failure;

  /// NAME=VALUE for the compiler and the run, on top of the implementation's. {dir} is the folder.
  std::vector<std::string> environment;
};

/// Shows that values survive one leg of a transport. `echo` answers each case with its input: the
/// same bits, or the same text if `carries_text`. It must send the value back by another path
/// than it came, so that two faults cannot cancel. It may answer not_delivered with a reason.
struct Proof {
  enum class Leg {
    input,   ///< inputs arrive; `echo` is also given the surface's own cases, arguments and all
    output,  ///< bits come back; `echo` is also given the bits that were expected of a case
  };
  std::string name;  ///< proofs with one name and sample type are run once for an implementation
  Leg leg = Leg::input;
  bool carries_text = false;
  Probe echo;
  std::vector<Case> samples;
};

/// Edge values and seeded values of a number type, for Proof::samples.
std::vector<Case> bit_samples(Type type);

/// One way to put a surface's cases to an implementation.
struct Transport {
  std::string name;  ///< for the report: "bytes", "integers"
  Probe probe;
  std::vector<Proof> proofs;
  /// What this transport cannot test, if anything, for the report's list.
  std::string limits;
  /// What the probe has beyond its proofs, such as `x.hex()`, to name if it does not build or
  /// start.
  std::string construct;
};

/// The transports for one type and route of a surface, best first. The runner takes the first whose
/// probe builds and runs without cases and whose proofs hold for every sample, or failing that the
/// one with the most good samples. Filters never get here.
using Wiring = std::function<std::vector<Transport>(const Implementation&, Type, int route)>;

/// Decodes the usual answer lines: "=TEXT", "$HEX" for the bytes of a text, "#VALUE" for bits or a
/// bigint as parse_result_field() reads them, "!ERROR", and "?REASON" for unsupported. Any other
/// line is taken as text. Fits Probe::decode.
bool decode_answer(std::string_view line, const Case& item, Result& out);

}  // namespace reprdiff
