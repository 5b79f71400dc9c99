#pragma once

#include <cstddef>
#include <map>

#include "commands/bisect/trial.hpp"
#include "compare/subject.hpp"
#include "compare/table_run.hpp"

// Bisect's use of the pipeline.

namespace reprdiff {

/// The cases of a bisect with their expected answers, and what is needed to judge others.
struct BisectCases {
  Session& session;
  const Selection& selection;
  Policy policy;
  CaseTable table;

  static const Rules& rules_of(const Surface& surface);

  std::size_t size() const { return table.size(); }
  Case case_at(std::size_t place) const { return table.case_at(place); }
  Result expected_at(std::size_t place) const { return table.expected_at(place); }
};

/// The subject as one commit's build left it.
class BuiltSubject {
 public:
  /// Throws Error as Subject does.
  BuiltSubject(const BisectCases& cases, const Implementation& implementation);

  /// An answer for each place, judged as `check` would, from fresh runs of the subject.
  std::map<std::size_t, Answer> ask(const Places& places) const;
  Provenance provenance() const { return subject_.provenance(); }

 private:
  const BisectCases& cases_;
  Subject subject_;
};

}  // namespace reprdiff
