#pragma once

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "cli/exit_code.hpp"

namespace CLI {
class App;
}

namespace reprdiff {

/// Declares a subcommand's options, keeping CLI11 out of the subcommands' files. Values arrive as
/// text, in variables that must outlive the parse.
class Options {
 public:
  explicit Options(CLI::App& app) : app_(app) {}

  /// The heading in --help for the options that follow.
  void group(const std::string& heading) { heading_ = heading; }
  void flag(const std::string& name, bool& value, const std::string& help);
  void option(const std::string& name, const std::string& placeholder, std::string& value,
              const std::string& help);
  /// May be given several times, with one value each.
  void option(const std::string& name, const std::string& placeholder,
              std::vector<std::string>& values, const std::string& help);
  void positional(const std::string& name, std::vector<std::string>& values,
                  const std::string& help, bool is_required = false);
  /// Takes every other word, even one that starts with a minus.
  void other_words(std::vector<std::string>& values);
  void examples(const std::vector<std::string>& lines);
  /// Adds something to do after the parse, and before the subcommand runs. It may throw Error.
  void prepare(std::function<void()> step) { preparations_.push_back(std::move(step)); }
  const std::vector<std::function<void()>>& preparations() const { return preparations_; }

 private:
  CLI::App& app_;
  std::string heading_ = "Options";
  std::vector<std::function<void()>> preparations_;
};

/// Runs a subcommand whose options have been parsed. It may throw Error.
using Action = std::function<ExitCode()>;

struct Subcommand {
  const char* name;
  const char* summary;
  Action (*define)(Options&);
};

/// Parses the command line and runs the subcommand, or prints help. Throws Error for bad usage.
ExitCode run_subcommand(std::span<const Subcommand> subcommands, int argc, char** argv);

}  // namespace reprdiff
