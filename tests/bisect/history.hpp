#pragma once

#include <cstdlib>
#include <format>
#include <map>
#include <string>

#include "support/cli.hpp"
#include "util/text.hpp"

namespace reprdiff {

/// One version of a toy printer: what it prints for 0.1, 0.2, 0.3 and 0.5, as shell words.
struct Printer {
  std::string tenth = "0.1";
  std::string fifth = "0.2";
  std::string three_tenths = "0.3";
  std::string half = "0.5";
  bool builds = true;
};

/// A generated repository of that printer. `sh build.sh` makes the ignored filter out/print.
class History {
 public:
  History() {
    scratch_.write("repo/.gitignore", "out/\n");
    git({"init", "--quiet", "--initial-branch=main"});
  }

  std::string path(const std::string& name = "") const { return scratch_.path("repo/" + name); }
  const Scratch& scratch() const { return scratch_; }

  std::string git(Command words) const {
    words.insert(words.begin(),
                 {"git", "-c", "user.name=test", "-c", "user.email=test@example.com"});
    const Captured run = run_to_end({words, path(), {"GIT_CONFIG_GLOBAL=/dev/null"}}, Seconds(60));
    EXPECT_TRUE(run.ending.succeeded()) << format_command(words) << "\n" << run.errors;
    return std::string(trim(run.output));
  }

  /// Makes `count` commits with this printer, and gives the first.
  std::string commit(const Printer& printer, int count = 1) {
    scratch_.write("repo/print.sh",
                   std::format("#!/bin/sh\nwhile read -r bits; do case $bits in\n"
                               "3FB999999999999A) echo {};;\n3FC999999999999A) echo {};;\n"
                               "3FD3333333333333) echo {};;\n*) echo {};;\nesac; done\n",
                               printer.tenth, printer.fifth, printer.three_tenths, printer.half));
    scratch_.write("repo/build.sh", printer.builds ? "mkdir -p out && install print.sh out/print\n"
                                                   : "echo 'error: no such type'; exit 1\n");
    git({"add", "--all"});
    for (int made = 0; made < count; ++made)
      git({"commit", "--quiet", "--allow-empty", "-m", std::format("step {}", ++steps_)});
    std::string first = git({"rev-parse", std::format("HEAD~{}", count - 1)});
    if (root_.empty()) root_ = first;
    return first;
  }

  /// The words of a bisect from the first commit to HEAD. `options` replace the usual ones, and an
  /// empty value takes one away.
  Command words(std::map<std::string, std::string> options = {}, const Command& flags = {}) const {
    options.insert({{"--repo", path()},
                    {"--old", root_},
                    {"--build", "sh build.sh"},
                    {"--filter", "out/print"},
                    {"--oracle", "none"},
                    {"--table", scratch_.write("values.txt", "0.1\n0.2\n0.3\n0.5\n")}});
    Command words = {"bisect", "python.repr"};
    for (const auto& [name, value] : options) {
      if (!value.empty()) words.insert(words.end(), {name, value});
    }
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
  }

  Ran bisect(const std::map<std::string, std::string>& options = {},
             const Command& flags = {}) const {
    return run_for_report(words(options, flags));
  }

 private:
  Scratch scratch_;
  std::string root_;
  int steps_ = 0;
};

inline std::string json_text(const std::string& text) { return '"' + text + '"'; }

inline testing::AssertionResult names_commit(const Ran& ran, const std::string& commit) {
  if (ran.status == 0 && ran.at("/commit") == json_text(commit) && ran.output.contains(commit))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "expected " << commit << ", but got " << ran;
}

class WithGit : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("git");
    ::setenv("XDG_CACHE_HOME", cache_.path().c_str(), 1);
  }

 private:
  Scratch cache_;
};

}  // namespace reprdiff
