#pragma once

#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "cli/options.hpp"
#include "process/command.hpp"

namespace reprdiff {

/// The dialects and the expression that a command line describes. Reading throws Error.
class Definitions {
 public:
  void declare(Options& options, bool takes_expression);

  /// Adds each --dialect to the registry.
  void add_dialects();
  const std::vector<std::string>& dialect_names() const { return dialect_names_; }

  bool has_expression() const { return !expression_.empty(); }
  /// Adds --expr, if it was given, to the one dialect of `selectors`, and returns the surface's
  /// name. Unless it `needs_dialect`, it is added to each that can take it, and has no one name.
  std::string add_expression(const std::vector<std::string>& selectors,
                             const std::vector<std::string>& types, bool needs_dialect);

  /// Makes a config describe the same.
  void add_to_config(Json& config) const;
  Command replay_words() const;

 private:
  std::vector<std::string> folders_;
  std::vector<std::string> dialect_names_;
  std::string expression_;
  std::string returns_;
  std::string prelude_;
  std::string surface_name_;
};

}  // namespace reprdiff
