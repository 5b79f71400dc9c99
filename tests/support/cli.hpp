#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "process/child.hpp"
#include "util/files.hpp"

// For tests that run the real executable.

namespace reprdiff {

/// A finding of a JSON report. The three parts of the example are compact JSON.
struct SeenFinding {
  std::string id;
  std::string kind;
  std::string cause;
  std::uint64_t count = 0;
  std::uint64_t max_ulp = 0;
  std::uint64_t round_trip_failures = 0;
  std::vector<std::string> routes;
  std::string item;
  std::string expected;
  std::string actual;
};

struct Ran {
  int status = 0;  ///< the exit status, or 128 and the signal
  std::string output;
  std::string errors;

  // Only from run_for_report().
  std::string json;
  std::string verdict;
  std::uint64_t cases = 0;
  std::vector<SeenFinding> findings;

  std::vector<std::string> finding_ids() const;
  /// Fails the test, and gives an empty one, if there is no such finding.
  SeenFinding finding(const std::string& id) const;
  /// Part of the report as compact JSON, by a JSON pointer such as "/surfaces/0/cases".
  std::string at(const std::string& pointer) const;
};

/// Shows the status and both streams, for `EXPECT_...() << ran`.
std::ostream& operator<<(std::ostream& out, const Ran& ran);

/// The executable under test, and a path in the repository.
std::string reprdiff_program();
std::string source_path(const std::string& path);

Ran run_reprdiff(const Command& arguments, std::string_view input = {},
                 const std::string& directory = "",
                 const std::vector<std::string>& environment = {});

/// Adds --json, and reads the report if one was written.
Ran run_for_report(Command arguments, const std::string& directory = "");

/// A folder for a test's own files.
class Scratch {
 public:
  std::string path(const std::string& name = "") const { return folder_.path() / name; }
  /// These return the file's path. A script is executable.
  std::string write(const std::string& name, std::string_view content) const;
  std::string write_script(const std::string& name, std::string_view content) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace reprdiff

/// Skips the test, visibly, unless a program is on PATH.
#define REQUIRE_PROGRAM(name) \
  if (!::reprdiff::find_program(name)) GTEST_SKIP() << (name) << " is not installed"
