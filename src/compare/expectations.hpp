#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "compare/schedule.hpp"
#include "compare/session.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// Decides what should be answered: what a table says, or else the oracle, or else the reference.
/// Any number of threads may use it.
class Expectations {
 public:
  /// Without a subject it is the reference that is examined, so it does not stand in.
  Expectations(Session& session, bool has_subject) : session_(session), has_subject_(has_subject) {}

  Session& session() const { return session_; }

  /// Gives every case of the table that lacks one an expected result. Throws Error if the oracle is
  /// required and fails.
  void fill(CaseTable& table, const Tick& tick = {});

  /// Whether there is a reference, and the oracle has not contradicted it so far.
  bool trusts_reference(const Surface& surface, Type type) const;

  /// Adds the oracles, the notes on them and the types that they lack to a report.
  void report_on(const Selection& selection, Report& report) const;

 private:
  struct Occurrences {
    std::uint64_t count = 0;
    std::string example;
  };
  void settle(const Case& item, const DirectAnswerer& reference, Result& answer);
  void note(std::map<std::string, Occurrences>& by_surface, const Case& item, const Result& answer);
  void note_unmodelled(const Case& item, const Result& answer);

  Session& session_;
  bool has_subject_;
  mutable std::mutex mutex_;
  std::set<std::pair<const Surface*, Type>> contradicted_;
  std::map<std::string, Occurrences> disagreements_;
  std::map<std::string, Occurrences> failures_;
  /// What the oracle has said on surfaces without a reference.
  std::map<const Surface*, std::string> first_errors_;
  std::set<const Surface*> with_values_;
};

}  // namespace reprdiff
