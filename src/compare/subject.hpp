#pragma once

#include <map>
#include <string>
#include <vector>

#include "compare/policy.hpp"
#include "compare/session.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// The user's implementation, as each of the selected dialects runs it.
class Subject {
 public:
  /// The policy says which hangs need not be waited out. Throws Error if the subject cannot start,
  /// does not fit a dialect, or is the oracle itself although it `is_judged`.
  Subject(Session& session, const Implementation& implementation, const Selection& selection,
          bool is_judged = true, const Policy& policy = {});
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;

  const std::string& name() const { return answerers_.name(); }
  const Answerers& answerers() const { return answerers_; }
  const Implementation& implementation_for(const Dialect& dialect) const;

  /// These two are for a report; call them after the subject's work is done.
  Provenance provenance() const;
  /// Adds it with these tallies, and says what could not be tested on it.
  void report_on(std::vector<Tally> tallies, Report& report) const;

 private:
  std::map<const Dialect*, ProbeFactory> factories_;
  std::vector<std::string> notes_;
  Answerers answerers_;
};

}  // namespace reprdiff
