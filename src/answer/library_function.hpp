#pragma once

#include <atomic>
#include <cfenv>
#include <cstdint>
#include <expected>
#include <memory>
#include <span>
#include <string>

#include "answer/library_name.hpp"
#include "cases/columns.hpp"
#include "number/number_block.hpp"

namespace reprdiff {

/// Why the target's cases cannot be put to a C function on this machine, or "".
std::string obstacle_to_calling(Target target);

/// A library's function as the subject of one target. It is only ever used in a worker process.
///
///     char *print(INPUT, ARGUMENTS..., char *buffer)            for a text
///     RESULT parse(const char *text, char **end, ARGUMENTS...)  for a value from a text
///     RESULT convert(INPUT, ARGUMENTS...)                       for a value from a value
class LibraryFunction {
 public:
  /// While the function runs, `calling` is one more than the case's number. Otherwise it is 0.
  static std::expected<std::unique_ptr<LibraryFunction>, std::string> load(
      const LibraryName& name, Target target, std::atomic<std::uint64_t>& calling);

  void call(std::uint64_t number, const Case& item, Result& out);

  /// Answers a block of inputs without arguments, in the block itself. A NumberBlock must hold the
  /// target's type, and a value that is parsed must have that type.
  void call_block(std::uint64_t first, NumberBlock& block);
  /// The answer to one case of the latest block.
  void answer_in_block(std::uint64_t first, std::size_t at, const NumberBlock& block,
                       const Case& item, Result& out);

 private:
  /// What a call gave besides a value.
  struct Outcome {
    bool was_called = true;
    std::ptrdiff_t end = 0;  ///< from the start of the buffer or of the parsed text
    bool is_null = false;
    int error = 0;
    std::string text;
  };

  LibraryFunction(Target target, std::atomic<std::uint64_t>& calling);

  void enter_library() { ::fesetmode(&library_mode_); }
  void leave_library();
  void take_printed(const char* end, Outcome& outcome);
  void finish(const Case& item, Bits value, const Outcome& outcome, Result& out) const;
  template <typename Value>
  void print_block(std::uint64_t first, NumberBlock& block);
  template <typename Value>
  void parse_block(std::uint64_t first, NumberBlock& block);

  Target target_;
  std::atomic<std::uint64_t>& calling_;
  void* function_ = nullptr;
  std::span<char> buffer_;
  /// A library may round otherwise or flush subnormals to zero, which must not reach our
  /// arithmetic.
  femode_t own_mode_{};
  femode_t library_mode_{};
  Outcome outcome_;
  NumberBlock::Column<Outcome> block_outcomes_;  ///< of the rows that are marked as too long
};

}  // namespace reprdiff
