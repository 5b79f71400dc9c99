#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The comments of a test file that lit and FileCheck act on.

namespace reprdiff::llvm {

/// The part of a comment that is a FileCheck pattern or a lit command.
struct Directive {
  std::string_view text;
  bool is_command = false;
  bool has_blocks = false;  ///< whether {{...}} and [[...]] are regular expressions and variables
  bool matches_machine_code = false;  ///< every command with its prefix prints assembly or a dump
};

class TestDirectives {
 public:
  /// Learns the prefixes from the RUN lines. CHECK is always one.
  explicit TestDirectives(std::string_view file);

  /// The first directive in a comment, if it has one.
  std::optional<Directive> find_in(std::string_view comment) const;

  /// Whether a command is meant to fail, as in "RUN: not llvm-as".
  bool expects_failure() const { return expects_failure_; }

 private:
  struct Prefix {
    std::string name;
    bool is_stem = false;  ///< lit fills in the rest, as in CHECK-%target
    bool matches_machine_code = false;
  };

  void add_command(std::string command);
  std::optional<Directive> directive_named(std::string_view name) const;

  std::vector<Prefix> prefixes_;
  bool expects_failure_ = false;
};

}  // namespace reprdiff::llvm
