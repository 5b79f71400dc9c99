#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>

#include "compare/session.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// Decides what a subject should answer, and keeps count of where the reference is not the oracle.
/// Any number of threads may use it.
class Arbiter {
 public:
  explicit Arbiter(Session& session) : session_(session) {}

  /// Puts the reference's answer in place of each that the oracle did not give. Returns whether
  /// the two agree on all the others. Throws Error if the oracle is required and failed.
  bool settle(std::span<const Case> cases, std::span<Result> oracle_answers,
              std::span<const Result> reference_answers);

  /// Asks both, and settles.
  std::vector<Result> ask(std::span<const Case> cases);

  /// Adds the oracles and the notes on them to a report.
  void report_on(const Selection& selection, bool has_subject, Report& report);

 private:
  struct Incident {
    std::uint64_t count = 0;
    std::string example;
  };
  void note(std::map<std::string, Incident>& incidents, const Case& item, const Result& answer);

  Session& session_;
  std::mutex mutex_;
  std::map<std::string, Incident> disagreements_;  ///< by surface
  std::map<std::string, Incident> failures_;
};

}  // namespace reprdiff
